// What a screen reader says of a move, and on request of the board and the standings.
import { readTiles, travels } from "../model/game.js";

/** @import { Board } from "../model/game.js" */
/** @import { Model } from "../model/model.js" */

const LEADERS = 5;

/** @param {Board} before @param {Board} after */
export function moveWords(before, { cells, dir = "", spawn = 0 }) {
  const tiles = readTiles(cells);
  const size = Math.sqrt(tiles.length);
  const merged = travels(readTiles(before.cells), dir)
    .filter(({ sources }) => sources.length === 2)
    .map(({ to }) => tiles[to]);
  const made = merged.length ? `Made ${merged.join(" and ")}. ` : "";
  const place = `row ${Math.floor(spawn / size) + 1}, column ${(spawn % size) + 1}`;
  return `${made}New ${tiles[spawn]} in ${place}.`;
}

/** @param {Board | undefined} board */
export function boardWords(board) {
  if (!board) return "You have no board now.";
  const rows = board.cells.replace(/\b0\b/g, "empty").replace(/,/g, ", ").split("/");
  return `${rows.map((row, at) => `Row ${at + 1}: ${row}.`).join(" ")} Score ${board.score}.`;
}

/** @param {Model} model */
export function standingsWords({ me, room }) {
  return room.rows
    .filter((row, at) => at < LEADERS || row.id === me?.id)
    .map((row) => `${row.rank}: ${row.id === me?.id ? "you" : row.name}, ${row.best}.`)
    .join(" ");
}
