// The evening's table, or the match's.
import { plural } from "../words/figures.js";
import { $, arrange, show, write } from "./dom.js";
import { fitList } from "./fit.js";

/** @import { Fields } from "../model/message.js" */
/** @import { Model } from "../model/model.js" */

/**
 * What the table is sorted by: first the figure in bold, and then those beneath the name.
 * @param {Fields} entry @param {boolean} ofMatch
 */
function figuresOf({ wins, points, best, match_races, match_points, match_wins }, ofMatch) {
  if (!ofMatch) return [plural(wins, "win"), `${plural(points, "point")} · best ${best}`];
  if (!Number(match_races)) return ["", "no race in this match"];
  return [plural(match_points, "pt"), plural(match_wins, "win")];
}

/** @param {Model} model */
export function drawTally({ results, seat }) {
  const { fields, rows } = results.table;
  const ofMatch = fields.table === "match";
  show($("#evening"), rows.length);
  $("main").classList.toggle("with-tally", rows.length > 0);
  write($("#entries-title"), ofMatch ? "The match" : "The evening");
  write($("#other-table"), ofMatch ? "Show the evening's table" : "Show the match's table");
  const { shown, mark } = fitList($("#entries"), rows, Number(fields.people));
  write($("#entries-page"), mark);

  const names = shown.map((entry) => entry.name);
  arrange($("#entries"), "#entry", names).forEach((item, index) => {
    const entry = shown[index];
    const [points, note] = figuresOf(entry, ofMatch);
    item.classList.toggle("me", entry.name === seat.name);
    write($(".rank", item), entry.place);
    write($(".name", item), entry.name);
    write($(".note", item), note);
    write($(".points", item), points);
  });
}
