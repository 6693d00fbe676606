// What the server has said of the room: its settings, its phase, the race clock and the standings.
import { SECOND_MS, nextBeat } from "./time.js";

/** @import { Fields, Message } from "./message.js" */

const LAST_SECONDS_MS = 10000;

/**
 * Tells a race from any other.
 * @param {Fields} fields a ROOM or a RESULT
 */
export const raceKey = ({ race, commit }) => `${race} ${commit}`;

export class Room {
  #now;
  /** When the race clock read 0, or will. */
  #startedAt = 0;
  #countdownEndsAt = 0;
  /** The server counts those who were removed from a race, but no screen shows them. */
  #removed = 0;

  /** The last ROOM: the settings, the host and the commitment. @type {Fields} */
  fields = {};
  /** "lobby", "countdown" or "racing". The countdown after a pause is a countdown too. */
  phase = "lobby";
  /** The race clock at which our handicap is over. */
  ownStartMs = 0;
  /** The race clock at which those who finish after the winner must stop, or 0. */
  finishMs = 0;
  /** The last SCORES. @type {Fields} */
  counts = {};
  /** The standings, best first. @type {Fields[]} */
  rows = [];
  /** The last INVITE. @type {Fields} */
  invite = {};
  /** The last ADDRESS. @type {Fields} */
  address = {};

  /** @param {() => number} now */
  constructor(now) {
    this.#now = now;
  }

  get paused() {
    return Boolean(this.fields.paused);
  }

  /** Whether the race is paused, and not yet counting down to go on. */
  get standsStill() {
    return this.paused && this.phase === "racing";
  }

  /** Whether only the holder of the host key starts and stops races. */
  get keyed() {
    return Boolean(this.fields.keyed);
  }

  /** How many have a row, whether or not it was sent. */
  get players() {
    return Number(this.counts.players) - this.#removed;
  }

  /** The players whom the start waits for. */
  get present() {
    return Number(this.counts.present ?? 0);
  }

  get ready() {
    return Number(this.counts.ready ?? 0);
  }

  /**
   * Whether the invitation names one of the machine's addresses, and there are others. The server
   * lists those only to someone on that machine, who may choose among them.
   */
  get hasOtherAddress() {
    const { address, also, unlikely } = this.address;
    return Boolean((also || unlikely) && this.invite.url?.includes(address));
  }

  /** Whether someone has made the target, and the others are finishing. */
  get isWon() {
    return this.finishMs > 0;
  }

  /** Whoever that is, unless the host has removed them. */
  get winner() {
    return this.rows.find((row) => row.rank === "1" && row.state === "won");
  }

  /**
   * The standings, and also whoever is about to win if the server has left their row out.
   * @returns {Fields[]}
   */
  get rowsWithLead() {
    const { lead, lead_name, lead_score, lead_tile, lead_close, lead_cells } = this.counts;
    if (!lead_name) return this.rows;
    const figures = { score: lead_score, best: lead_score, tile: lead_tile, cells: lead_cells };
    const row = { id: lead, name: lead_name, rank: "…", state: "racing", close: lead_close };
    const top = this.rows.filter(({ ahead_name }) => !ahead_name);
    return [...top, { ...row, ...figures }, ...this.rows.slice(top.length)];
  }

  /** @param {Fields} row @returns {boolean} whether it is the one that is about to win */
  leads({ id }) {
    return this.phase === "racing" && id === this.counts.lead;
  }

  get clockMs() {
    return this.paused ? Number(this.fields.ms) : this.#now() - this.#startedAt;
  }

  /** The race clock at which the race ends, or Infinity. */
  get endMs() {
    const limitMs = Number(this.fields.time_limit) * 1000;
    return Math.min(limitMs || Infinity, this.finishMs || Infinity);
  }

  get inLastSeconds() {
    return this.phase === "racing" && this.endMs - this.clockMs <= LAST_SECONDS_MS;
  }

  get countdownMs() {
    return this.#countdownEndsAt - this.#now();
  }

  /**
   * When each clock that runs next shows another second.
   * @param {number} since
   */
  nextSeconds(since) {
    if (this.phase === "countdown") return [nextBeat(since, this.#countdownEndsAt, SECOND_MS)];
    if (this.phase !== "racing" || this.paused) return [];
    const zeros = [0, this.ownStartMs, this.finishMs];
    return zeros.map((ms) => nextBeat(since, this.#startedAt + ms, SECOND_MS));
  }

  /** @param {Message} message */
  hear({ verb, fields, rows }) {
    switch (verb) {
      case "ROOM":
        this.fields = fields;
        this.phase = fields.phase;
        if (this.phase !== "racing") this.finishMs = 0;
        break;
      case "COUNTDOWN":
        this.phase = "countdown";
        this.#countdownEndsAt = this.#now() + Number(fields.ms);
        break;
      case "GO":
        this.phase = "racing";
        this.#startedAt = this.#now() - Number(fields.ms);
        this.ownStartMs = fields.wait_ms ? Number(fields.ms) + Number(fields.wait_ms) : 0;
        this.finishMs = Number(fields.ends_ms ?? 0);
        break;
      case "WINNER":
        this.finishMs = Number(fields.ends_ms ?? 0);
        break;
      case "SCORES":
        this.#hearStandings(fields, rows);
        break;
      case "INVITE":
        this.invite = fields;
        break;
      case "ADDRESS":
        this.address = fields;
        break;
    }
  }

  /** @param {Fields} counts @param {Fields[]} rows */
  #hearStandings(counts, rows) {
    this.counts = counts;
    this.rows = rows.filter((row) => !row.removed);
    this.#removed = rows.length - this.rows.length;
    if (this.phase !== "racing") return;

    // Time in which the server did not run is not race time, so its clock is the true one.
    this.#startedAt = this.#now() - Number(counts.ms);
  }
}
