// A board for whoever has none in a race. Its tiles are the browser's own chance, and the server
// hears nothing of it.
import { move } from "./game.js";

/** @import { Board } from "./game.js" */
/** @import { Store } from "./store.js" */

const SIZE = 4;
const FOUR_CHANCE = 0.1;

function shuffledCells() {
  /** @type {number[]} */
  const cells = [];
  for (let cell = 0; cell < SIZE * SIZE; cell++) {
    cells.splice(Math.floor(Math.random() * (cell + 1)), 0, cell);
  }
  return cells;
}

/** @returns {Board} */
function opening() {
  const tiles = shuffledCells().map((rank) => (rank < 2 ? 2 : 0));
  const rows = Array.from({ length: SIZE }, () => tiles.splice(0, SIZE));
  return { life: 1, moves: 0, score: 0, state: "racing", cells: rows.join("/") };
}

export class WarmUp {
  #store;

  /** Whether it takes the place of the wall of boards, in a race that we are out of. */
  chosen = false;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
    this.board = store.read("warm-up", opening());
  }

  /** @param {string} dir any starts a stuck board over */
  move(dir) {
    const draw = { tile: Math.random() < FOUR_CHANCE ? 4 : 2, order: shuffledCells() };
    this.board = this.board.state === "stuck" ? opening() : move(this.board, dir, draw, Infinity);
    this.#store.write("warm-up", this.board);
  }
}
