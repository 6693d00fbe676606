// The standings, as a list of lanes.
import { isOffered } from "../model/actions.js";
import { CROWD, ROWS_MAX } from "../model/feed.js";
import { standingsLines } from "../words/rows.js";
import { isForScore } from "../words/sentences.js";
import { paintTile } from "./board.js";
import { $, arrange, setAttribute, show, tint, write } from "./dom.js";
import { fitList, rowsThatFit } from "./fit.js";

/** @import { Model } from "../model/model.js" */
/** @import { Line } from "../words/rows.js" */

/** Only a winner's lane reaches the line. */
const LONGEST_RUN = 0.96;

/**
 * The score at which a lane is full.
 * @param {Model} model @param {Line[]} lines
 */
function finishScore({ room }, lines) {
  if (isForScore(room.fields)) return Math.max(1, ...lines.map(({ row }) => Number(row.best)));
  // About the score that it takes to build the target from twos.
  const target = Number(room.fields.target);
  return target * (Math.log2(target) - 1);
}

/**
 * Nothing scrolls or turns in a race: it shows our own row, whoever is about to win, and as many of
 * the top as then fit.
 * @param {Model} model @param {HTMLElement} list @param {Line[]} lines @param {number} total
 */
function leaders({ room }, list, lines, total) {
  const mine = lines.filter((line) => line.mine);
  const lead = lines.filter(({ row }) => room.leads(row));
  const chosen = [...new Set([...mine, ...lead, ...lines])].slice(0, rowsThatFit(list));
  const shown = lines.filter((line) => chosen.includes(line));
  return { shown, mark: shown.length < total ? `top ${shown.length} of ${total}` : "" };
}

/** @param {Model} model @param {HTMLElement} item @param {Line} line @param {number} finish */
function drawLine(model, item, { row, place, mine, note, points, tile }, finish) {
  const run = row.state === "won" ? 1 : Math.min(LONGEST_RUN, Number(row.best) / finish);
  tint(item, row.id);
  item.style.setProperty("--run", String(run));
  item.classList.toggle("me", mine);
  item.classList.toggle("leader", model.room.leads(row));
  write($(".rank", item), place);
  write($(".name", item), row.name);
  write($(".note", item), note);
  write($(".points", item), points);
  paintTile($(".top", item), tile);

  const kick = $(".kick", item);
  show(kick, model.view === "lobby" && isOffered(model, "kick", { name: row.name }));
  setAttribute(kick, "data-name", row.name);
  setAttribute(kick, "aria-label", `Remove ${row.name}`);
}

/** @param {Model} model @param {string} title */
export function drawStandings(model, title) {
  const list = $("#rows");
  const racing = model.view === "race";
  const lines = standingsLines(model);
  const players = model.room.players;
  const total = lines.length >= ROWS_MAX || racing ? players : lines.length;
  // The big screen gives a crowd's rows less height, and more of its width.
  $("main").classList.toggle("crowd", lines.length > CROWD);
  write($("#rows-title"), title);
  const { shown, mark } = racing ? leaders(model, list, lines, total) : fitList(list, lines, total);
  write($("#rows-page"), mark);

  // A result may be older than the room, so one id may stand for two people.
  const keys = shown.map(({ row }) => `${row.id} ${row.name}`);
  const finish = finishScore(model, lines);
  // Rows change places at once. In a crowd, rows that slid would always be lying on each other.
  arrange(list, "#row", keys).forEach((item, place) => {
    drawLine(model, item, shown[place], finish);
  });
}
