// The one sentence that the page has for its user just now.

const SHOWN_MS = 6000;
/** A long sentence stays until a slow reader is through it. */
const CHARACTER_MS = 120;

export class Notice {
  #text = "";
  #now;

  until = 0;

  /** @param {() => number} now */
  constructor(now) {
    this.#now = now;
  }

  get text() {
    return this.#now() < this.until ? this.#text : "";
  }

  /** @param {string} text @param {number} [forMs] */
  say(text, forMs = Math.max(SHOWN_MS, text.length * CHARACTER_MS)) {
    this.#text = text;
    this.until = text ? this.#now() + forMs : 0;
  }
}
