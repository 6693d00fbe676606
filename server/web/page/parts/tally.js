// The evening's table, which in a match is the match's.
import { sameName } from "../model/names.js";
import { joined, plural } from "../words/figures.js";
import { $, arrange, show, write } from "./dom.js";
import { fitList } from "./fit.js";

/** @import { Fields } from "../model/message.js" */
/** @import { Model } from "../model/model.js" */

/**
 * What the table is sorted by comes last, in bold.
 * @param {Fields} entry
 */
function figuresOf({ races, wins, points, match_points, match_wins }) {
  if (match_points) return [plural(match_wins, "win"), plural(match_points, "pt")];
  return [joined(" · ", [plural(races, "race"), plural(points, "point")]), plural(wins, "win")];
}

/** @param {Model} model */
export function drawTally({ results, seat }) {
  const { tally, people } = results;
  show($("#evening"), tally.length);
  $("main").classList.toggle("with-tally", tally.length > 0);
  write($("#entries-title"), tally[0]?.match_points ? "The match" : "The evening");
  const { shown, mark } = fitList($("#entries"), tally, people);
  write($("#entries-page"), mark);

  const names = shown.map((entry) => entry.name);
  arrange($("#entries"), "#entry", names).forEach(({ item }, place) => {
    const entry = shown[place];
    const [note, points] = figuresOf(entry);
    item.classList.toggle("me", sameName(entry.name, seat.name));
    write($(".rank", item), entry.rank);
    write($(".name", item), entry.name);
    write($(".note", item), note);
    write($(".points", item), points);
  });
}
