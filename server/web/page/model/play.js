// Our own board in one race. A move is shown as soon as its draw is known, and otherwise when its
// answer comes. The server's word always wins.
//
// Everything that the player did is kept as a trail of steps, each with the board that it leads
// to. The server has confirmed the trail up to some step; the rest are in flight. After a new
// connection, a reload or a refusal, such as a pause brings, the server's board tells which step it
// has reached, and the later ones are sent again. So each counts exactly once, even if a killed
// server has forgotten some that it answered. Those that cannot count are owned up to.
import { move, readBoard, readDraw } from "./game.js";

/** @import { Board, Draw } from "./game.js" */
/** @import { Fields, Message, Send } from "./message.js" */
/** @import { Notice } from "./notice.js" */
/** @import { Store } from "./store.js" */

/**
 * A move, or without `dir` a retry. `board` is missing until it can be known.
 * @typedef {{dir?: string, board?: Board, sentAt?: number}} Step
 */

/**
 * What a trail is for. `seat` is the token, and the rest are as in ROOM.
 * @typedef {{seat?: string, race?: string, commit?: string, target?: string, ahead?: string}} Race
 */

/** How many confirmed steps outlive a reload, for a killed server that has forgotten them. */
const CONFIRMED_KEPT = 32;

/** @param {Board | undefined} a @param {Board} b */
function samePosition(a, b) {
  return a?.life === b.life && a.moves === b.moves && a.cells === b.cells;
}

/**
 * How many moves were shown that are later than `board`.
 * @param {Step[]} trail @param {Board | undefined} board
 */
function movesPast(trail, board) {
  const { life = 0, moves = 0 } = board ?? {};
  return trail.filter(({ dir, board: after }, index) => {
    if (!dir || !after || samePosition(trail[index - 1]?.board, after)) return false;
    return after.life > life || (after.life === life && after.moves > moves);
  }).length;
}

export class Play {
  /** Step 0 is the first board that the server gave. @type {Step[]} */
  #trail = [];
  /** The index of the last step that the server has confirmed. */
  #confirmed = 0;
  /** By life and number. @type {Map<string, Draw>} */
  #draws = new Map();
  /** Whether we know where the server is on the trail. */
  #inStep = false;
  /** The steps sent on this connection that have had no answer. */
  #unanswered = 0;
  #resignSent = false;
  /** @type {Race} */
  #race = {};
  /** A race that ended out of our sight, until its result comes. @type {Race & {trail?: Step[]}} */
  #doubtful = {};
  #send;
  #now;
  #store;
  #notice;

  /** The player has given up, though the server may not have heard yet. */
  resigned = false;
  /** A key came past the end of the window, and did not count. */
  overran = false;
  /** Until when the race waits for a retry. @type {number | undefined} */
  retryBy;

  /** @param {Send} send @param {() => number} now @param {Store} store @param {Notice} notice */
  constructor(send, now, store, notice) {
    this.#send = send;
    this.#now = now;
    this.#store = store;
    this.#notice = notice;
    const kept = store.read("play", { race: {}, trail: [], confirmed: 0, resigned: false });
    this.#race = kept.race;
    this.#trail = kept.trail;
    this.#confirmed = kept.confirmed;
    this.resigned = kept.resigned;
  }

  /**
   * Begins afresh, unless the seat and the race are the ones that we have.
   * @param {string | undefined} seat @param {Fields} room
   */
  enter(seat, { race, commit, target, ahead }) {
    const next = { seat, race, commit, target, ahead };
    if (JSON.stringify(next) === JSON.stringify(this.#race)) return;
    const unconfirmed = movesPast(this.#trail, this.confirmed);
    if (this.#inStep) {
      this.#tell(unconfirmed, "did not count: the race was over");
    } else if (this.shown) {
      this.#tell(unconfirmed, "may not have counted: the race ended meanwhile");
      this.#doubtful = { ...this.#race, trail: this.#trail };
      this.#send("RESULT", { tag: "quiet" });
    }
    this.#race = next;
    this.#trail = [];
    this.#confirmed = 0;
    this.#draws.clear();
    this.resigned = this.overran = false;
    this.retryBy = undefined;
    this.lose();
    this.#save();
  }

  /**
   * Our place in a race that ended out of our sight tells how many of our moves it had.
   * @param {Message} result @param {string} name
   */
  hearResult({ fields, rows }, name) {
    const { race, commit, trail = [] } = this.#doubtful;
    const place = rows.find((row) => row.name === name);
    if (!place || fields.race !== race || fields.commit !== commit) return;
    this.#doubtful = {};
    this.#notice.say("");
    this.#tell(movesPast(trail, readBoard(place)), "did not count: the race was over");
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

  /** Whether a new board has been asked for, and has not come. */
  get retrying() {
    return this.#inFlight.some((step) => !step.dir);
  }

  /** It names the race, since an answer can come when the next one has begun. */
  get #tag() {
    return `step${this.#race.race}`;
  }

  /** When the oldest step in flight was sent, or Infinity. */
  get waitingSince() {
    return this.#inStep ? (this.#inFlight[0]?.sentAt ?? Infinity) : Infinity;
  }

  /** Whether every draw that was dealt ahead is used up. */
  get windowFull() {
    const last = this.#trail[this.#trail.length - 1]?.board;
    const hasDraw = last && this.#drawAfter(last);
    const ahead = Number(this.#race.ahead);
    return ahead > 0 && this.#inFlight.length >= ahead && !hasDraw;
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
    if (this.shown?.state === "stuck" && !this.retrying) this.#take({});
  }

  resign() {
    this.resigned = true;
    this.#save();
  }

  /** Call it while seated. It waits for steps that are to be sent again, as those came first. */
  sendResignation() {
    if (!this.resigned || this.#resignSent || (!this.#inStep && this.#inFlight.length)) return;
    this.#send("RESIGN", { race: this.#race.race ?? "", tag: "quiet" });
    this.#resignSent = true;
  }

  lose() {
    this.#unanswered = 0;
    this.#resignSent = false;
    this.#fallOutOfStep();
  }

  /** @param {Message} message */
  hear({ verb, fields }) {
    const isAnswer = fields.tag === this.#tag && this.#unanswered > 0;
    if (isAnswer) this.#unanswered--;
    if (isAnswer && verb === "ERR") this.#fallOutOfStep();

    if (verb === "DRAW") {
      this.#draws.set(`${fields.life} ${fields.n}`, readDraw(fields));
      this.#predictInFlight();
    } else if (isAnswer && !this.#inStep) {
      // A pause refuses this too, and then the board comes unasked when play goes on.
      if (!this.#unanswered) this.#send("BOARD", { tag: "quiet" });
    } else if (verb === "BOARD" && (this.#inStep || !this.#unanswered)) {
      const board = readBoard(fields);
      if (isAnswer) this.#confirmed++;
      if (this.#inStep) this.#confirm(board);
      else this.#rejoin(board);
      this.overran = false;
      this.retryBy = fields.retry_ms ? this.#now() + Number(fields.retry_ms) : undefined;
      this.#save();
    }
  }

  #fallOutOfStep() {
    this.#inStep = false;
    // Moves that were never shown are not sent again: the player has not seen where they lead.
    this.#trail = this.#trail.filter((step) => step.board || !step.dir);
  }

  /** @param {number} count @param {string} fate */
  #tell(count, fate) {
    if (count) this.#notice.say(`${count} ${count === 1 ? "move" : "moves"} ${fate}.`);
  }

  #save() {
    const from = Math.max(0, this.#confirmed - CONFIRMED_KEPT);
    this.#store.write("play", {
      race: this.#race,
      trail: this.#trail.slice(from),
      confirmed: this.#confirmed - from,
      resigned: this.resigned,
    });
  }

  /** @param {Step} step */
  #take(step) {
    this.#trail.push(step);
    if (this.#inStep) this.#sendStep(step);
    this.#save();
  }

  /**
   * It says what it is meant for, so that a stalled link cannot deliver it into something else.
   * @param {Step} step
   */
  #sendStep(step) {
    const before = this.#trail[this.#trail.lastIndexOf(step) - 1].board;
    const meant = { race: this.#race.race ?? "", life: String((before ?? this.shown)?.life) };
    const tag = this.#tag;
    step.sentAt = this.#now();
    this.#unanswered++;
    if (!step.dir) this.#send("RETRY", { ...meant, tag });
    else this.#send("MOVE", { dir: step.dir, ...meant, moves: String(before?.moves ?? ""), tag });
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
    return draw && dir ? move(board, dir, draw, Number(this.#race.target)) : undefined;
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

  /** @param {Board} board the first since we fell out of step */
  #rejoin(board) {
    const out = board.state === "resigned";
    // A retry whose answer was lost has led to this board, if it opens the next life.
    const last = this.#trail[this.#trail.length - 1];
    if (this.retrying && !board.moves && board.life - 1 === this.shown?.life) last.board ??= board;
    const reached = this.#trail.findIndex((step) => samePosition(step.board, board));
    if (reached < 0 || out) {
      // This is our first board, or the seat has played on from somewhere else, or it cannot.
      const why = out ? "you had resigned" : "the server has another board";
      const lost =
        movesPast(this.#trail, board) || (out ? 0 : movesPast(this.#trail, this.confirmed));
      this.#tell(lost, `did not count: ${why}`);
      this.#trail = [{ board }];
    }
    this.#confirmed = out ? 0 : Math.max(0, reached);
    this.#inStep = true;
    this.#confirm(board);
    for (const step of this.#inFlight) this.#sendStep(step);
  }
}
