// Other people's boards: everyone's on the big screen, and the leaders' for a player who is out.
import { raceNote } from "../words/rows.js";
import { paintBoard } from "./board.js";
import { $, arrange, changed, tint, write } from "./dom.js";
import { pageOf } from "./fit.js";

/** @import { Fields } from "../model/message.js" */
/** @import { Model } from "../model/model.js" */

/** A card's height over its width, as in the style. */
const CARD_SHAPE = 1.32;
/** Narrower cards cannot be read, so a crowd gets pages instead. */
const CARD_MIN_PX = 76;
/** A narrower card has room for a note or a score, but not both. */
const CARD_TIGHT_PX = 130;
/** So many letters of a name always show. */
const HEAD_LETTERS = 5;
/** So many are kept before the letter that tells two names apart. */
const CONTEXT_LETTERS = 3;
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

/**
 * Parts a name just before it differs from the one most like it. The style cuts the head first.
 * @param {string} name @param {string[]} names @returns {string[]} its head and its tail
 */
function partName(name, names) {
  const letters = [...name];
  const others = names.filter((other) => other !== name);
  const isShared = (/** @type {number} */ count) =>
    others.some((other) => other.startsWith(letters.slice(0, count).join("")));
  let shared = 0;
  while (shared < letters.length && isShared(shared + 1)) shared++;
  const wordStart = letters.slice(0, shared).lastIndexOf(" ") + 1;
  const at = Math.max(wordStart, shared - CONTEXT_LETTERS);
  if (at < HEAD_LETTERS) return [name, ""];
  return [letters.slice(0, at).join(""), letters.slice(at).join("")];
}

/** @param {Model} model */
export function drawWall(model) {
  const wall = $("#wall");
  const { shown, mark, length } = choose(model);
  const { cardPx, columns } = bestLayout(wall, length);
  // The wall's own size was rounded, perhaps upwards.
  wall.style.setProperty("--card", `${cardPx - 1}px`);
  wall.style.setProperty("--columns", String(columns));
  wall.classList.toggle("tight", cardPx < CARD_TIGHT_PX);
  write($("#wall-page"), mark);

  const ids = shown.map((row) => row.id);
  const names = shown.map((row) => row.name);
  const renamed = changed(wall, ids, names);
  arrange(wall, "#card", ids).forEach((item, place) => {
    const row = shown[place];
    const note = raceNote(model, row);
    tint(item, row.id);
    item.classList.toggle("leader", model.room.leads(row));
    item.classList.toggle("idle", Boolean(note) && row.state !== "won");
    write($(".rank", item), row.rank);
    if (renamed) {
      const [head, tail] = partName(row.name, names);
      write($(".head", item), head);
      write($(".tail", item), tail);
    }
    write($(".note", item), note || (row.close ? "close!" : ""));
    write($(".points", item), row.score);
    // Where boards are hidden, the top tile stands for the whole.
    paintBoard($(".board", item), row.cells ?? row.tile);
  });
}
