// Draws boards. Each is put in its final state at once and then animated towards it, so the
// next move never has to wait.
import { calm, make, write } from "./dom.js";

const SLIDE_MS = 90;

/** @param {HTMLElement} tile @param {string} value */
export function paintTile(tile, value) {
  if (tile.dataset.tile === value) return;
  tile.dataset.tile = value;
  tile.style.setProperty("--digits", String(value.length));
  write(tile, value === "0" ? "" : value);
}

/** @param {HTMLElement} board @param {string} cells as the protocol writes them */
export function paintBoard(board, cells) {
  if (board.dataset.cells === cells) return;
  const values = cells.split(/[,/]/);
  if (board.children.length !== values.length) {
    board.style.setProperty("--size", String(Math.sqrt(values.length)));
    board.replaceChildren(...values.map(() => make("i")));
    for (const cell of board.children) cell.append(make("b"));
  }
  board.querySelectorAll("b").forEach((tile, i) => paintTile(tile, values[i]));
  board.dataset.cells = cells;
  board.setAttribute("role", "img");
  board.setAttribute("aria-label", cells.replaceAll(",", " ").replaceAll("/", "; "));
}

/** The cells of each row or column, from the wall that the tiles slide to.
 * @param {number} size @param {string} dir */
function lanes(size, dir) {
  const steps = [...Array(size).keys()];
  const order = dir === "left" || dir === "up" ? steps : [...steps].reverse();
  const across = dir === "left" || dir === "right";
  return steps.map((lane) => order.map((step) => across ? lane * size + step : step * size + lane));
}

/** Where each tile came from is read off the two boards; the rules stay with the server.
 * @param {HTMLElement} board @param {Record<string, string>} answer a BOARD message */
export function playBoard(board, { cells, dir, moved, spawn }) {
  if (moved === "0") return;
  const before = board.dataset.cells?.split(/[,/]/);
  for (const animation of board.getAnimations({ subtree: true })) animation.cancel();
  for (const ghost of board.querySelectorAll("s")) ghost.remove();
  paintBoard(board, cells);
  if (!before || !moved || calm.matches) return;

  const size = Math.sqrt(before.length);
  const tiles = board.querySelectorAll("b");
  /** @param {HTMLElement} tile @param {number} from @param {number} to */
  const slide = (tile, from, to) => {
    const x = (from % size) - (to % size);
    const y = Math.floor(from / size) - Math.floor(to / size);
    const translate = [`calc(${x} * var(--pitch)) calc(${y} * var(--pitch))`, "0 0"];
    return tile.animate({ translate }, { duration: SLIDE_MS, easing: "ease-out" });
  };
  /** @param {number} cell @param {number[]} scale */
  const pop = (cell, scale) =>
    tiles[cell].animate({ scale }, { delay: SLIDE_MS, duration: 120, fill: "backwards" });

  for (const lane of lanes(size, dir)) {
    const sources = lane.filter((cell) => before[cell] !== "0");
    for (const to of lane) {
      if (!sources.length) break;
      if (tiles[to].dataset.tile === before[sources[0]]) {
        slide(tiles[to], sources.splice(0, 1)[0], to);
        continue;
      }
      for (const from of sources.splice(0, 2)) {
        const ghost = make("s");
        paintTile(ghost, before[from]);
        tiles[to].before(ghost);
        slide(ghost, from, to);
        ghost.animate({}, 2 * SLIDE_MS).onfinish = () => ghost.remove();
      }
      pop(to, [0, 1.2, 1]);
    }
  }
  pop(+spawn, [0, 1]);
}
