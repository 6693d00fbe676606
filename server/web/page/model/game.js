// The rules of 2048, as core/board.c and core/game.c have them. The page uses them only to show a
// move before the server has answered it.

/** @import { Fields } from "./message.js" */

/**
 * One player's game at one moment. `cells` is written as the protocol writes it. `dir` and `spawn`
 * are the move that led here and the cell of its new tile.
 * @typedef {object} Board
 * @property {number} life
 * @property {number} moves
 * @property {number} score
 * @property {string} state
 * @property {string} cells
 * @property {string} [dir]
 * @property {number} [spawn]
 */

/** @typedef {{tile: number, order: number[]}} Draw a tile, and every cell from best to worst */

export const DIRECTIONS = ["left", "right", "up", "down"];

/** @param {Fields} fields of a BOARD @returns {Board} */
export function readBoard({ life, moves, score, state, cells, dir, spawn }) {
  const board = { life: Number(life), moves: Number(moves), score: Number(score), state, cells };
  return spawn ? { ...board, dir, spawn: Number(spawn) } : board;
}

/** @param {Fields} fields of a DRAW @returns {Draw} */
export function readDraw({ tile, order }) {
  return { tile: Number(tile), order: order.split(",").map(Number) };
}

/** @param {string} cells */
export function readTiles(cells) {
  return cells.split(/[,/]/).map(Number);
}

/** @param {number[]} tiles */
function writeTiles(tiles) {
  const rows = lanes(Math.sqrt(tiles.length), "left");
  return rows.map((row) => row.map((cell) => tiles[cell]).join(",")).join("/");
}

/**
 * The cells of each row or column, beginning at the wall that the tiles slide to.
 * @param {number} size @param {string} dir
 */
function lanes(size, dir) {
  const steps = [...Array(size).keys()];
  const fromWall = dir === "left" || dir === "up" ? steps : [...steps].reverse();
  const across = dir === "left" || dir === "right";
  return steps.map((lane) =>
    fromWall.map((step) => (across ? lane * size + step : step * size + lane)),
  );
}

/**
 * Where the tiles go: each cell that ends up with a tile, and the one or two cells it comes from.
 * @param {number[]} tiles @param {string} dir
 */
export function travels(tiles, dir) {
  const all = [];
  for (const lane of lanes(Math.sqrt(tiles.length), dir)) {
    const waiting = lane.filter((cell) => tiles[cell]);
    for (const to of lane) {
      if (!waiting.length) break;
      const merges = tiles[waiting[0]] === tiles[waiting[1]];
      all.push({ to, sources: waiting.splice(0, merges ? 2 : 1) });
    }
  }
  return all;
}

/** @param {number[]} before @param {string} dir */
function slide(before, dir) {
  const tiles = before.map(() => 0);
  let gain = 0;
  for (const { to, sources } of travels(before, dir)) {
    tiles[to] = before[sources[0]] * sources.length;
    if (sources.length === 2) gain += tiles[to];
  }
  const moved = tiles.some((tile, cell) => tile !== before[cell]);
  return { tiles, gain, moved };
}

/** @param {number[]} tiles @param {number} target */
function stateOf(tiles, target) {
  if (Math.max(...tiles) >= target) return "won";
  return DIRECTIONS.some((dir) => slide(tiles, dir).moved) ? "racing" : "stuck";
}

/**
 * @param {Board} board @param {string} dir @param {Draw} draw @param {number} target
 * @returns {Board} the next board, or this very one if nothing moves
 */
export function move(board, dir, draw, target) {
  const { tiles, gain, moved } = slide(readTiles(board.cells), dir);
  if (!moved || board.state !== "racing") return board;

  // A slide that moves anything leaves a cell free.
  const [spawn] = draw.order.filter((cell) => !tiles[cell]);
  tiles[spawn] = draw.tile;
  return {
    life: board.life,
    moves: board.moves + 1,
    score: board.score + gain,
    state: stateOf(tiles, target),
    cells: writeTiles(tiles),
    dir,
    spawn,
  };
}
