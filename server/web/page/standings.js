// The players, drawn from ROW messages: as a list of lanes, and as the big screen's wall of boards.
import { paintBoard, paintTile } from "./board.js";
import { $, calm, hue, plural, write } from "./dom.js";

/** @import { Fields } from "./message.js" */
/** @import { Seat } from "./seat.js" */

/** A card's height over its width. */
const CARD_SHAPE = 1.32;

/** Gives each row an element, in order. They are reused, so that focus and taps survive.
 * @param {HTMLElement} list @param {string} template @param {Fields[]} rows */
function arrange(list, template, rows) {
  const { content } = /** @type {HTMLTemplateElement} */ ($(template));
  const old = /** @type {HTMLElement[]} */ ([...list.children]);
  for (const item of old) if (!rows.some(({ id }) => id === item.dataset.id)) item.remove();
  return rows.map((row, place) => {
    const was = old.findIndex((item) => item.dataset.id === row.id);
    const item = old[was] ?? content.children[0].cloneNode(true);
    if (list.children[place] !== item) list.insertBefore(item, list.children[place]);
    item.dataset.id = row.id;
    item.dataset.state = row.away ? "away" : row.state;
    item.style.setProperty("--hue", hue(row.id));
    write($(".rank", item), row.rank);
    write($(".name", item), row.name);
    return { item, row, rise: was < 0 ? 0 : was - place };
  });
}

/** @param {Fields} row */
function trouble({ state, away }) {
  if (["stuck", "resigned", "left"].includes(state)) return state;
  return away ? "away" : "";
}

/** @param {Seat} seat @param {string} view */
export function drawStandings(seat, view) {
  const list = $("#rows");
  const lobby = view === "lobby";
  let rows = (view === "result" && seat.result?.rows) || seat.rows;
  if (view === "race" && rows.length) {
    // Nothing scrolls in a race: show the rows that fit, our own among them.
    const rowHeight = parseFloat(getComputedStyle(list).gridAutoRows);
    const fit = Math.max(2, Math.floor(list.offsetHeight / rowHeight));
    rows = rows.slice(0, fit);
    if (seat.me && !rows.includes(seat.me)) rows[fit - 1] = seat.me;
  }
  list.classList.toggle("crowd", rows.length > 12);
  // About the score it takes to build the target from twos.
  const finish = +seat.room.target * (Math.log2(+seat.room.target) - 1);

  for (const { item, row, rise } of arrange(list, "#row", rows)) {
    const host = row.id === seat.room.host;
    const about = [host && "host", row.bot && "bot", +row.wins && plural(row.wins, "win")];
    const run = row.state === "won" ? 1 : Math.min(0.96, +row.best / finish);
    write($(".note", item), [...(lobby ? about : []), trouble(row)].filter(Boolean).join(" · "));
    write($(".points", item), !lobby ? row.best : row.ready ? "Ready" : "");
    paintTile($(".top", item), row.tile);
    item.classList.toggle("me", row.id === seat.id);
    item.style.setProperty("--run", String(run));
    $(".kick", item).hidden = !seat.isHost || row.state === "left";
    $(".kick", item).setAttribute("aria-label", `Remove ${row.name}`);
    if (rise && view === "race" && !calm.matches)
      item.animate({ translate: [`0 ${rise * 100}%`, "0 0"], easing: "ease-out" }, 250);
  }
}

/** Boards keep their places, so that people can find their own. @param {Fields[]} standings */
export function drawWall(standings) {
  const wall = $("#wall");
  const rows = standings.filter(({ state }) => state !== "waiting").sort((a, b) => +a.id - +b.id);
  const { offsetWidth, offsetHeight } = wall;
  const widths = rows.map((_, i) =>
    Math.min(offsetWidth / (i + 1), offsetHeight / Math.ceil(rows.length / (i + 1)) / CARD_SHAPE));
  wall.style.setProperty("--card", `${Math.floor(Math.max(0, ...widths)) - 1}px`);

  for (const { item, row } of arrange(wall, "#card", rows)) {
    write($(".points", item), row.score);
    write($(".note", item), trouble(row));
    item.classList.toggle("leader", row.rank === "1" && row.best !== "0");
    paintBoard($(".board", item), row.cells ?? row.tile);
  }
}
