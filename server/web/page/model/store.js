// What the page keeps in the browser. What one release stored, every later one must read.

/** @typedef {Pick<Storage, "getItem" | "setItem">} Shelf */

export class Store {
  #shelf;

  /** @param {() => Shelf} shelf a function, as even naming the storage throws if it is blocked */
  constructor(shelf) {
    this.#shelf = shelf;
  }

  /** @template T @param {string} key @param {T} otherwise @returns {T} */
  read(key, otherwise) {
    try {
      return JSON.parse(this.#shelf().getItem(key) ?? "null") ?? otherwise;
    } catch {
      return otherwise;
    }
  }

  /** @param {string} key @param {unknown} value */
  write(key, value) {
    try {
      this.#shelf().setItem(key, JSON.stringify(value));
    } catch {
      // With storage blocked or full, the page still works until it is reloaded.
    }
  }
}
