// Our own board in one race. A move is shown as soon as its draw is known, and otherwise when its
// answer comes. The server's word always wins.
//
// Everything that the player did is kept as a trail of steps, each with the board that it leads
// to. The server has confirmed the trail up to some step; the rest are in flight. After a new
// connection the server's board tells which step it has reached, and the later ones are sent
// again. So each counts exactly once, even if a killed server has forgotten some that it answered.
import { move, readBoard, readDraw } from "./game.js";

/** @import { Board, Draw } from "./game.js" */
/** @import { Fields, Message, Send } from "./message.js" */

/**
 * A move, or without `dir` a retry. `board` is missing until it can be known.
 * @typedef {{dir?: string, board?: Board, sentAt?: number}} Step
 */

/** @param {Board | undefined} a @param {Board} b */
function samePosition(a, b) {
  return a?.life === b.life && a.moves === b.moves && a.cells === b.cells;
}

export class Play {
  /** Step 0 is the first board that the server gave. @type {Step[]} */
  #trail = [];
  /** The index of the last step that the server has confirmed. */
  #confirmed = 0;
  /** By life and number. @type {Map<string, Draw>} */
  #draws = new Map();
  /** Whether this connection has told us where the server is on the trail. */
  #inStep = false;
  #resignSent = false;
  #send;
  #now;
  #target;
  #ahead;

  /** The player has given up, though the server may not have heard yet. */
  resigned = false;
  /** A key came past the end of the window, and did not count. */
  overran = false;
  /** Until when the race waits for a retry. @type {number | undefined} */
  retryBy;

  /** @param {Fields} settings @param {Send} send @param {() => number} now */
  constructor(settings, send, now) {
    this.#send = send;
    this.#now = now;
    this.#target = Number(settings.target);
    this.#ahead = Number(settings.ahead ?? 0);
  }

  /** @returns {Board | undefined} */
  get confirmed() {
    return this.#trail[this.#confirmed]?.board;
  }

  /** The last confirmed board, plus the moves in flight whose draws are known. */
  get shown() {
    let index = this.#confirmed;
    while (this.#trail[index + 1]?.board) index++;
    return this.#trail[index]?.board;
  }

  get #inFlight() {
    return this.#trail.slice(this.#confirmed + 1);
  }

  /** How long the oldest step in flight has waited for its answer. */
  get waitedMs() {
    const now = this.#now();
    return now - (this.#inFlight[0]?.sentAt ?? now);
  }

  /** Whether every draw that was dealt ahead is used up. */
  get windowFull() {
    const last = this.#trail[this.#trail.length - 1]?.board;
    const hasDraw = last && this.#drawAfter(last);
    return this.#ahead > 0 && this.#inFlight.length >= this.#ahead && !hasDraw;
  }

  /** @param {string} dir */
  move(dir) {
    if (this.shown?.state !== "racing" || this.resigned) return;
    if (this.windowFull) {
      this.overran = true;
      return;
    }
    const before = this.#trail[this.#trail.length - 1].board;
    const board = this.#predict(before, dir);
    const blocked = board && board === before;
    // A move that can be neither shown nor sent would land blind, seconds later.
    const stale = !board && !this.#inStep;
    if (!blocked && !stale) this.#take({ dir, board });
  }

  retry() {
    const asked = this.#inFlight.some((step) => !step.dir);
    if (this.shown?.state === "stuck" && !asked) this.#take({});
  }

  resign() {
    this.resigned = true;
  }

  /** Call it while seated, after any moves have been sent again, since those came first. */
  sendResignation() {
    if (this.resigned && !this.#resignSent) this.#send("RESIGN", { tag: "quiet" });
    this.#resignSent = this.resigned;
  }

  lose() {
    this.#inStep = false;
    this.#resignSent = false;
    // Moves that were never shown are not sent again: the player has not seen where they lead.
    this.#trail = this.#trail.filter((step) => step.board || !step.dir);
  }

  /** @param {Message} message */
  hear({ verb, fields }) {
    const isAnswer = fields.tag === "step" && this.#inFlight.length > 0;
    if (verb === "DRAW") {
      this.#draws.set(`${fields.life} ${fields.n}`, readDraw(fields));
      this.#predictInFlight();
    } else if (verb === "BOARD") {
      const board = readBoard(fields);
      if (isAnswer) this.#confirmed++;
      if (this.#inStep) this.#confirm(board);
      else this.#rejoin(board);
      this.overran = false;
      this.retryBy = fields.retry_ms ? this.#now() + Number(fields.retry_ms) : undefined;
    } else if (verb === "ERR" && isAnswer) {
      this.#trail.splice(this.#confirmed + 1, 1);
      this.#forgetPredictions();
    }
  }

  /** @param {Step} step */
  #take(step) {
    this.#trail.push(step);
    if (this.#inStep) this.#sendStep(step);
  }

  /** @param {Step} step */
  #sendStep(step) {
    step.sentAt = this.#now();
    if (step.dir) this.#send("MOVE", { dir: step.dir, tag: "step" });
    else this.#send("RETRY", { tag: "step" });
  }

  /**
   * Move m takes draw m + 1, since draws 0 and 1 open a life.
   * @param {Board} board
   */
  #drawAfter(board) {
    return this.#draws.get(`${board.life} ${board.moves + 2}`);
  }

  /** @param {Board | undefined} board @param {string | undefined} dir */
  #predict(board, dir) {
    const draw = board && this.#drawAfter(board);
    return draw && dir ? move(board, dir, draw, this.#target) : undefined;
  }

  #predictInFlight() {
    let board = this.confirmed;
    for (const step of this.#inFlight) {
      step.board ??= this.#predict(board, step.dir);
      board = step.board;
    }
  }

  /** The steps in flight will now meet another board than the one that they were made on. */
  #forgetPredictions() {
    for (const step of this.#inFlight) step.board = undefined;
    this.#predictInFlight();
  }

  /** @param {Board} board the server's, for the confirmed step */
  #confirm(board) {
    const step = this.#trail[this.#confirmed];
    const foreseen = samePosition(step.board, board) && step.board?.state === board.state;
    step.board = board;
    if (!foreseen) this.#forgetPredictions();
  }

  /** @param {Board} board the first on this connection */
  #rejoin(board) {
    this.#confirmed = this.#trail.findIndex((step) => samePosition(step.board, board));
    if (this.#confirmed < 0) {
      // This is our first board, or the seat has played on from somewhere else.
      this.#trail = [{ board }];
      this.#confirmed = 0;
    }
    this.#inStep = true;
    this.#confirm(board);
    for (const step of this.#inFlight) this.#sendStep(step);
  }
}
