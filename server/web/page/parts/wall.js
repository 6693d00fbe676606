// Other people's boards: everyone's on the big screen, and the leaders' for a player who is out.
import { raceNote } from "../words/rows.js";
import { paintBoard } from "./board.js";
import { $, arrange, tint, write } from "./dom.js";
import { pageOf } from "./fit.js";

/** @import { Fields } from "../model/message.js" */
/** @import { Model } from "../model/model.js" */

/** A card's height over its width, as in the style. */
const CARD_SHAPE = 1.32;
/** Narrower cards cannot be read, so a crowd gets pages instead. */
const CARD_MIN_PX = 76;
export const LEADERS = 4;

/**
 * The widest cards of which `count` fit. Of equal layouts, that with the fewest columns has the
 * most even rows.
 * @param {HTMLElement} wall @param {number} count
 */
function bestLayout({ offsetWidth, offsetHeight }, count) {
  let best = { cardPx: 0, columns: 1 };
  for (let columns = 1; columns <= count; columns++) {
    const rows = Math.ceil(count / columns);
    const cardPx = Math.floor(Math.min(offsetWidth / columns, offsetHeight / rows / CARD_SHAPE));
    if (cardPx > best.cardPx) best = { cardPx, columns };
  }
  return best;
}

/** @param {HTMLElement} wall */
function capacity({ offsetWidth, offsetHeight }) {
  const columns = Math.floor(offsetWidth / CARD_MIN_PX);
  const rows = Math.floor(offsetHeight / CARD_MIN_PX / CARD_SHAPE);
  return Math.max(1, columns * rows);
}

/**
 * Boards keep their places, so that people can find their own.
 * @param {Fields[]} rows
 */
const bySeat = (rows) => [...rows].sort((a, b) => Number(a.id) - Number(b.id));

/** @param {Model} model */
function choose({ role, room, seat }) {
  const racers = room.rowsWithLead.filter(({ state }) => state !== "waiting");
  const fit = capacity($("#wall"));
  if (role === "screen") {
    const unsent = Number(room.counts.players) - Number(room.counts.rows);
    const added = room.rowsWithLead.length - room.rows.length;
    return pageOf(bySeat(racers), fit, racers.length - added + unsent);
  }
  const rivals = racers.filter(({ id }) => id !== seat.id);
  rivals.sort((a, b) => Number(room.leads(b)) - Number(room.leads(a)));
  const shown = bySeat(rivals.slice(0, Math.min(LEADERS, fit)));
  return { shown, mark: "", length: shown.length };
}

/** @param {Model} model */
export function drawWall(model) {
  const wall = $("#wall");
  const { shown, mark, length } = choose(model);
  const { cardPx, columns } = bestLayout(wall, length);
  // The wall's own size was rounded, perhaps upwards.
  wall.style.setProperty("--card", `${cardPx - 1}px`);
  wall.style.setProperty("--columns", String(columns));
  write($("#wall-page"), mark);

  const ids = shown.map((row) => row.id);
  arrange(wall, "#card", ids).forEach(({ item }, place) => {
    const row = shown[place];
    const note = raceNote(model, row);
    tint(item, row.id);
    item.classList.toggle("leader", model.room.leads(row));
    item.classList.toggle("idle", Boolean(note) && row.state !== "won");
    write($(".rank", item), row.rank);
    write($(".name", item), row.name);
    write($(".note", item), note || (row.close ? "close!" : ""));
    write($(".points", item), row.score);
    // Where boards are hidden, the top tile stands for the whole.
    paintBoard($(".board", item), row.cells ?? row.tile);
  });
}
