// The last race's result, and the tally of the evening.

/** @import { Fields, Message } from "./message.js" */
/** @import { Room } from "./room.js" */

/**
 * @typedef {object} Result
 * @property {string} key tells it from any other result
 * @property {Fields} fields as in RESULT
 * @property {Fields[]} rows the final standings
 * @property {number} racers how many rows there are in all
 * @property {number} heardAt
 */

/** The server sends no more rows than this at once. */
export const ROWS_MAX = 100;

export class Results {
  #room;
  #now;
  /** @type {Fields} */
  #winner = {};
  /** What END and WINNER said, until the final standings are in. @type {Fields | undefined} */
  #ending;

  /** @type {Result | undefined} */
  last;
  /** Everyone who has raced in the room, best first. @type {Fields[]} */
  tally = [];
  /** How many people that is, of whom `tally` has only the top. */
  people = 0;

  /** @param {Room} room @param {() => number} now */
  constructor(room, now) {
    this.#room = room;
    this.#now = now;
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
    this.last = {
      key,
      fields,
      rows: rows.filter((row) => !row.removed),
      racers,
      heardAt: known?.heardAt ?? this.#now(),
    };
  }

  /** @param {Fields} champion */
  #crown({ name, points, wins }) {
    if (!this.last) return;
    const champion = { champion: name, champion_points: points, champion_wins: wins };
    this.last.fields = { ...this.last.fields, ...champion };
  }
}
