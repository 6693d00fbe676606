// The moments that a page sounds or vibrates for. Each is told once, and none on arriving.

/** @import { Message } from "./message.js" */
/** @import { Model } from "./model.js" */
/** @import { Store } from "./store.js" */

/** @typedef {"champion" | "winner" | "end" | "start" | "count" | "hurry" | "close" | "lead"} Cue */

/** A longer countdown is told when it begins, and then from this second on. */
const COUNTED = 3;
/** The quiet that a crowd's news waits for. The lead changes with most moves early in a race. */
const CLOSE_AFTER_MS = 1000;
const LEAD_AFTER_MS = 5000;

/** Of those that come together, the first is told. @type {Cue[]} */
const URGENT = ["champion", "winner", "end", "start", "count", "hurry"];

export class Cues {
  #store;
  /** What the server has announced since the last look. @type {Set<string>} */
  #heard = new Set();
  /** What held at the last look, if we had a seat. @type {Record<string, unknown> | undefined} */
  #before;
  #toldAt = -Infinity;
  #lead = "";
  /** The seats that were told as close in this race. @type {Set<string>} */
  #close = new Set();

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
    /** @type {boolean} */
    this.muted = store.read("muted", false);
  }

  toggleMute() {
    this.muted = !this.muted;
    this.#store.write("muted", this.muted);
  }

  /** @param {Message} message */
  hear({ verb }) {
    if (verb === "WINNER" || verb === "END" || verb === "CHAMPION") {
      this.#heard.add(verb.toLowerCase());
    }
    if (verb === "END") {
      this.#lead = "";
      this.#close.clear();
    }
  }

  /**
   * Call it after each change.
   * @param {Model} model @returns {Cue | undefined} what to tell now
   */
  take(model) {
    const { role, room, view } = model;
    const running = role === "screen" ? view === "race" && !room.paused : model.playing;
    /** @type {Record<string, unknown>} */
    const holds = {
      start: running,
      count: view === "countdown" && Math.min(model.count, COUNTED + 1),
      hurry: running && room.inLastSeconds,
    };
    const before = this.#before ?? holds;
    this.#before = model.rights.role ? holds : undefined;

    let cue = URGENT.find(
      (name) => this.#heard.has(name) || (holds[name] && holds[name] !== before[name]),
    );
    this.#heard.clear();
    if (role === "screen" && running && !room.isWon) cue ??= this.#crowdNews(model);
    if (cue) this.#toldAt = model.now();
    return this.muted ? undefined : cue;
  }

  /** When news that had to wait may be told. */
  get quietEnds() {
    return [this.#toldAt + CLOSE_AFTER_MS, this.#toldAt + LEAD_AFTER_MS];
  }

  /** @param {Model} model @returns {Cue | undefined} */
  #crowdNews({ room, now }) {
    const quietMs = now() - this.#toldAt;
    const close = room.rowsWithLead.filter((row) => row.close && !this.#close.has(row.id));
    if (close.length && quietMs >= CLOSE_AFTER_MS) {
      for (const { id } of close) this.#close.add(id);
      return "close";
    }
    const lead = room.counts.lead;
    this.#lead ||= lead;
    if (!lead || lead === this.#lead || quietMs < LEAD_AFTER_MS) return undefined;
    this.#lead = lead;
    return "lead";
  }
}
