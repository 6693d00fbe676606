// The last race's result, and the tally of the evening.

/** @import { Fields, Message } from "./message.js" */
/** @import { Room } from "./room.js" */
/** @import { Store } from "./store.js" */

/**
 * @typedef {object} Result
 * @property {string} key tells it from any other result
 * @property {Fields} fields as in RESULT
 * @property {Fields[]} rows the final standings
 * @property {boolean} winnerRemoved in which case `fields` has no name
 * @property {number} racers how many rows there are in all
 * @property {number} shownAt
 * @property {Set<string>} unfolded the lists that the user has asked to see whole
 */

/** Long enough to be read, and for a photograph of the podium. */
const RESULT_HELD_MS = 20000;
const PODIUM_HELD_MS = 60000;

export class Results {
  #room;
  #store;
  #now;
  /** @type {Fields} */
  #winner = {};
  /** What END and WINNER said, until the final standings are in. @type {Fields | undefined} */
  #ending;
  /** The key of the result that the user has left for the lobby; "none" if they asked for it. */
  #dismissed;

  /** @type {Result | undefined} */
  last;
  /** Everyone who has raced in the room, best first. @type {Fields[]} */
  tally = [];
  /** How many people that is, of whom `tally` has only the top. */
  people = 0;
  /** How long the page takes to turn through all the places and the tally. */
  turningMs = 0;

  /** @param {Room} room @param {Store} store @param {() => number} now */
  constructor(room, store, now) {
    this.#room = room;
    this.#store = store;
    this.#now = now;
    this.#dismissed = store.read("dismissed", "");
  }

  /**
   * Someone who has just come is not greeted by other people's result, but can ask for it.
   * @param {boolean} concernsUs
   */
  isShown(concernsUs) {
    if (!this.last || this.last.key === this.#dismissed) return false;
    return concernsUs || this.#dismissed === "none";
  }

  /** @param {boolean} shown */
  show(shown) {
    if (!this.last) return;
    this.last.shownAt = this.#now();
    this.#dismissed = shown ? "none" : this.last.key;
    this.#store.write("dismissed", this.#dismissed);
  }

  get hasHadItsTime() {
    const { fields, shownAt = 0 } = this.last ?? {};
    const heldMs = fields?.champion ? PODIUM_HELD_MS : RESULT_HELD_MS;
    return this.#now() - shownAt > Math.max(heldMs, this.turningMs);
  }

  /** @param {Message} message */
  hear({ verb, fields, rows }) {
    switch (verb) {
      case "WELCOME":
      case "GO":
        this.#winner = {};
        break;
      case "WINNER":
        this.#winner = { ...fields, won_ms: fields.ms };
        break;
      case "END":
        // The room still describes the race that has just ended.
        this.#ending = { ...this.#winner, ...this.#raceSettings(), ...fields };
        // Whoever saw the race end sees its result, even if they only watched.
        this.#dismissed = "none";
        break;
      case "SCORES":
        if (fields.final && this.#ending) this.#take(this.#ending, rows, Number(fields.players));
        this.#ending = undefined;
        break;
      case "CHAMPION":
        this.#crown(fields);
        break;
      case "RESULT":
        if (fields.race === "0") this.last = undefined;
        else this.#take(fields, rows, Number(fields.players));
        break;
      case "TALLY":
        this.tally = rows;
        this.people = Number(fields.people);
        break;
    }
  }

  #raceSettings() {
    const { commit, target, fixed_seed, best_of, match_race } = this.#room.fields;
    return { commit, target, fixed_seed, best_of, match_race };
  }

  /** @param {Fields} fields @param {Fields[]} rows @param {number} racers */
  #take(fields, rows, racers) {
    const key = `${fields.race} ${fields.commit} ${fields.ms}`;
    const known = this.last?.key === key ? this.last : undefined;
    const winnerRemoved = Boolean(fields.by && rows[0]?.removed);
    this.last = {
      key,
      fields: winnerRemoved ? { ...fields, name: "" } : fields,
      winnerRemoved,
      rows: rows.filter((row) => !row.removed),
      racers,
      shownAt: known?.shownAt ?? this.#now(),
      unfolded: known?.unfolded ?? new Set(),
    };
  }

  /** @param {Fields} champion */
  #crown({ name, points, wins }) {
    if (!this.last) return;
    const champion = { champion: name, champion_points: points, champion_wins: wins };
    this.last.fields = { ...this.last.fields, ...champion };
  }
}
