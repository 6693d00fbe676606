// Draws boards. Each is put in its final state at once and then animated towards it, so the next
// move never has to wait.
import { readTiles, travels } from "../model/game.js";
import { $$, make, reducedMotion } from "./dom.js";

/** @import { Board } from "../model/game.js" */

const SLIDE_MS = 90;
const POP_MS = 120;
/** From one cell to the next, in hundredths of a tile, which fills nine tenths of its cell. */
const PITCH_PERCENT = 100 / 0.9;

// The numbers grow with the board. The cqw unit would do this, but only from Safari 16.
const sizer = new ResizeObserver((entries) => {
  for (const { target, contentRect } of entries) {
    /** @type {HTMLElement} */ (target).style.setProperty("--side", `${contentRect.width}px`);
  }
});

/** @param {HTMLElement} tile @param {string} value */
export function paintTile(tile, value) {
  if (tile.dataset.tile === value) return;
  tile.dataset.tile = value;
  tile.dataset.digits = String(value.length);
  const text = value === "0" ? "" : value;
  // Changing a text node costs the layout less than a new one does.
  if (tile.firstChild instanceof Text) tile.firstChild.data = text;
  else tile.textContent = text;
}

/** @param {HTMLElement} element @param {string} cells as the protocol writes them */
export function paintBoard(element, cells) {
  if (element.dataset.cells === cells) return;
  const tiles = readTiles(cells);
  if (element.children.length !== tiles.length) {
    element.style.setProperty("--size", String(Math.sqrt(tiles.length)));
    element.replaceChildren(...tiles.map(() => make("i")));
    for (const cell of element.children) cell.append(make("b"));
    element.setAttribute("role", "img");
    element.setAttribute("translate", "no");
    sizer.observe(element);
  }
  $$("b", element).forEach((tile, cell) => paintTile(tile, String(tiles[cell])));
  element.dataset.cells = cells;
  element.setAttribute("aria-label", cells.replaceAll(",", " ").replaceAll("/", "; "));
}

/** @param {HTMLElement} tile @param {number} from @param {number} to @param {number} size */
function slide(tile, from, to, size) {
  if (from === to) return;
  const x = ((from % size) - (to % size)) * PITCH_PERCENT;
  const y = (Math.floor(from / size) - Math.floor(to / size)) * PITCH_PERCENT;
  const transform = [`translate(${x}%, ${y}%)`, "none"];
  tile.animate({ transform }, { duration: SLIDE_MS, easing: "ease-out" });
}

/**
 * Makes a tile appear once the others have slid.
 * @param {HTMLElement} tile @param {number[]} scales
 */
function pop(tile, scales) {
  const transform = scales.map((scale) => `scale(${scale})`);
  return tile.animate({ transform }, { delay: SLIDE_MS, duration: POP_MS, fill: "backwards" });
}

/**
 * @param {HTMLElement} element @param {number[]} before
 * @param {string} dir @param {number} spawn
 */
function animateMove(element, before, dir, spawn) {
  const size = Math.sqrt(before.length);
  const tiles = $$("b", element);
  for (const { to, sources } of travels(before, dir)) {
    if (sources.length === 1) {
      slide(tiles[to], sources[0], to, size);
      continue;
    }
    // The two tiles of a merge are no longer on the board, so their ghosts make the journey.
    const ghosts = sources.map((from) => {
      const ghost = make("s");
      paintTile(ghost, String(before[from]));
      tiles[to].before(ghost);
      slide(ghost, from, to, size);
      return ghost;
    });
    pop(tiles[to], [0, 1.2, 1]).onfinish = () => ghosts.forEach((ghost) => ghost.remove());
  }
  pop(tiles[spawn], [0, 1]);
}

/**
 * Shows our own board. Only a single move is animated; a correction just appears.
 * @param {HTMLElement} element @param {Board} board
 */
export function playBoard(element, { cells, moves, dir, spawn }) {
  const before = element.dataset.cells;
  const isNextMove = Number(element.dataset.moves) + 1 === moves;
  element.dataset.moves = String(moves);
  if (before === cells) return;

  for (const animation of element.getAnimations({ subtree: true })) animation.cancel();
  for (const ghost of $$("s", element)) ghost.remove();
  paintBoard(element, cells);
  if (before && isNextMove && dir && spawn !== undefined && !reducedMotion.matches) {
    animateMove(element, readTiles(before), dir, spawn);
  }
}
