// What the page keeps in the browser. What one release stored, every later one must read.

/** @typedef {Pick<Storage, "getItem" | "setItem">} WebStorage */

export class Store {
  #storage;

  /** @param {() => WebStorage} storage a function, as even naming it throws if it is blocked */
  constructor(storage) {
    this.#storage = storage;
  }

  /** @template T @param {string} key @param {T} otherwise @returns {T} */
  read(key, otherwise) {
    try {
      return JSON.parse(this.#storage().getItem(key) ?? "null") ?? otherwise;
    } catch {
      return otherwise;
    }
  }

  /** @param {string} key @param {unknown} value */
  write(key, value) {
    try {
      this.#storage().setItem(key, JSON.stringify(value));
    } catch {
      // With storage blocked or full, the page still works until it is reloaded.
    }
  }
}
