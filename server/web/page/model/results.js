// The last race's result, the champion, and the tables of the match and the evening.
import { raceKey } from "./room.js";

/** @import { Fields, Message, Send } from "./message.js" */
/** @import { Room } from "./room.js" */
/** @import { Store } from "./store.js" */

/**
 * @typedef {object} Result
 * @property {string} key tells it from any other result
 * @property {Fields} fields as in RESULT
 * @property {Fields[]} rows the final standings
 * @property {Fields | undefined} champion as in CHAMPION, while there is one
 * @property {boolean} onPodium whether the champion is shown, rather than the race's winner
 * @property {number} racers how many had a board
 * @property {number} [climbed] how many places better we did than in the race before
 * @property {number} shownAt
 * @property {Set<string>} unfolded the lists that the user has asked to see whole
 */

/** @typedef {{fields: Fields, rows: Fields[]}} Table a TALLY and its entries */

/** Long enough to be read, and for a photograph of the podium. */
const RESULT_HELD_MS = 20000;
const PODIUM_HELD_MS = 60000;

/** @param {Fields} result @returns {Fields | undefined} */
function championOf({ champion, champion_points, champion_wins, champion_races }) {
  if (!champion) return undefined;
  return { name: champion, points: champion_points, wins: champion_wins, races: champion_races };
}

export class Results {
  #send;
  #room;
  #store;
  #now;
  /** @type {Fields} */
  #winner = {};
  /** What END and WINNER said, until the final standings are in. @type {Fields | undefined} */
  #ending;
  /** The key of the result that the user has left for the lobby; "none" if they asked for it. */
  #dismissed;
  /** Whether the user has asked for the evening's table in place of the match's. */
  #wantsEvening = false;
  /** @type {Table | undefined} */
  #evening;

  /** @type {Result | undefined} */
  last;
  /** The table that the server chooses: the match's, if one is on show. @type {Table} */
  tally = { fields: {}, rows: [] };
  /** The entries of those who have raced in the match, best first. @type {Fields[]} */
  contenders = [];
  /** How long the page takes to turn through all the places and the tally. */
  turningMs = 0;

  /** @param {Send} send @param {Room} room @param {Store} store @param {() => number} now */
  constructor(send, room, store, now) {
    this.#send = send;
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

  /** @param {Fields | undefined} mine our row in the last result, if we raced */
  notePlace(mine) {
    const { last } = this;
    if (!last || last.fields.reason === "cancelled") return;
    const seen = this.#store.read("places", { key: "", place: 0, before: 0 });
    const before = seen.key === last.key ? seen.before : seen.place;
    const place = Number(mine?.place ?? 0);
    this.#store.write("places", { key: last.key, place, before });
    last.climbed = Math.max(0, before - place);
  }

  showPodium() {
    if (this.last) this.last.onPodium = true;
    this.show(true);
  }

  /** The table on show. */
  get table() {
    return this.#evening ?? this.tally;
  }

  /** Goes from the match's table to the evening's, or back. */
  switchTable() {
    this.#wantsEvening = !this.#evening;
    this.#evening = undefined;
    this.#askForEvening();
  }

  /** Asks for all of it afresh. */
  ask() {
    this.#send("RESULT", { tag: "quiet" });
    this.#send("TALLY", { tag: "quiet" });
    this.#askForEvening();
  }

  /** When the result has had its time on the big screen. */
  get heldUntil() {
    const { onPodium, shownAt = 0 } = this.last ?? {};
    const heldMs = onPodium ? PODIUM_HELD_MS : RESULT_HELD_MS;
    return shownAt + Math.max(heldMs, this.turningMs);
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
        if (fields.final && this.#ending) {
          // The host may have removed the winner since WINNER, while the others finished.
          if (this.#ending.by && rows[0]?.removed) this.#ending.removed = "1";
          this.#take(this.#ending, rows, Number(fields.players));
        }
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
        this.#hearTable({ fields, rows });
        break;
    }
  }

  #askForEvening() {
    if (this.#wantsEvening) this.#send("TALLY", { table: "evening", tag: "evening" });
  }

  /** @param {Table} table */
  #hearTable(table) {
    if (table.fields.tag !== "evening") {
      this.tally = table;
      this.contenders = table.rows.filter((entry) => Number(entry.match_races) > 0);
    } else if (this.#wantsEvening) {
      this.#evening = table;
    }
  }

  #raceSettings() {
    const { commit, target, fixed_seed, best_of, match_race } = this.#room.fields;
    return { commit, target, fixed_seed, best_of, match_race };
  }

  /** @param {Fields} fields @param {Fields[]} rows @param {number} players */
  #take(fields, rows, players) {
    const key = `${raceKey(fields)} ${fields.ms}`;
    const known = this.last?.key === key ? this.last : undefined;
    const champion = championOf(fields);
    // A race that was run after the crowning is the news, until the podium is asked for.
    const podiumFirst = !fields.champion_earlier || known?.onPodium;
    this.last = {
      key,
      fields: fields.removed ? { ...fields, name: "" } : fields,
      champion,
      onPodium: Boolean(champion && podiumFirst),
      rows: rows.filter((row) => !row.removed),
      racers: players - rows.filter(({ place }) => place === "0").length,
      shownAt: known?.shownAt ?? this.#now(),
      unfolded: known?.unfolded ?? new Set(),
    };
  }

  /** @param {Fields} champion */
  #crown(champion) {
    if (!this.last) return;
    this.last.champion = champion;
    // The table that we hold is from before the decision, and the new one is on its way.
    this.contenders = [];
    // A change in the lobby can decide a match too, after everyone has left the result.
    this.showPodium();
  }
}
