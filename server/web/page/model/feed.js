// Asks for the standings that the page shows and no more, which leaves the Wi-Fi to the moves.

/** @import { Send } from "./message.js" */

/**
 * How many of each, from the top, and whether so many are on show that no eye follows each move.
 * @typedef {{rows: number, boards: number, crowd?: boolean}} Appetite
 */

/** More players than this are a crowd. */
export const CROWD = 12;

/** The server sends no more rows than this at once, of the standings, a result or the tally. */
export const ROWS_MAX = 100;

/** Between races every row can be seen, and the only board is the winner's. */
export const BETWEEN_RACES = { rows: ROWS_MAX, boards: 1 };

/** A phone is held by someone who is looking at their own board. */
const EVERY_MS = { player: 250, screen: 100, crowd: 250 };

export class Feed {
  #asked = "";
  #send;
  #everyMs;

  /** @param {Send} send @param {"player" | "screen"} role */
  constructor(send, role) {
    this.#send = send;
    this.#everyMs = EVERY_MS[role];
  }

  /** @param {Appetite} appetite @returns {boolean} whether that is news to the server */
  ask({ rows, boards, crowd }) {
    const fields = {
      every: String(crowd ? EVERY_MS.crowd : this.#everyMs),
      rows: String(Math.min(Math.max(rows, boards), ROWS_MAX)),
      cells: String(boards),
    };
    const asked = JSON.stringify(fields);
    if (asked === this.#asked) return false;
    this.#asked = asked;
    this.#send("FEED", fields);
    return true;
  }
}
