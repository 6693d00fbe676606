// Each player's score over the race, from the standings that this screen has seen.

/** @import { Fields } from "./message.js" */
/** @import { Store } from "./store.js" */

/** @typedef {{ms: number, scores: Record<string, number>}} Sample the scores are by seat id */

const SAMPLES_MAX = 200;
const FIRST_STEP_MS = 100;

/** @param {string} raceKey */
const blank = (raceKey) => ({
  raceKey,
  stepMs: FIRST_STEP_MS,
  samples: /** @type {Sample[]} */ ([]),
});

export class History {
  #store;
  #race;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
    this.#race = store.read("history", blank(""));
  }

  /** @param {string} raceKey @returns {Sample[]} */
  samplesOf(raceKey) {
    return raceKey === this.#race.raceKey ? this.#race.samples : [];
  }

  /** @param {string} raceKey @param {number} ms @param {Fields[]} rows */
  record(raceKey, ms, rows) {
    if (raceKey !== this.#race.raceKey) this.#race = blank(raceKey);
    const race = this.#race;
    // A server that was killed comes back with its clock a little earlier.
    const samples = race.samples.filter((sample) => sample.ms <= ms);

    // The last sample is always the latest. It stays only once it is a step past the one before.
    const [before, last] = samples.slice(-2);
    if (last && last.ms - before.ms < race.stepMs) samples.pop();
    const scores = Object.fromEntries(rows.map((row) => [row.id, Number(row.score)]));
    race.samples = [...samples, { ms, scores }];

    if (race.samples.length > SAMPLES_MAX) {
      race.samples = race.samples.filter((_, index) => index % 2 === 0);
      race.stepMs *= 2;
    }
  }

  /** Keeps the samples for after a reload. */
  save() {
    this.#store.write("history", this.#race);
  }
}
