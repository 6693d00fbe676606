// What the server says that this seat may do. The page has no rules of its own about that.

/** @import { Message } from "./message.js" */

export class Rights {
  /** @type {string[]} */
  #verbs = [];

  /** "host", "stand-in", "player" or "watcher". Empty until the server has said. */
  role = "";

  /** @param {string} verb */
  allow(verb) {
    return this.#verbs.includes(verb);
  }

  /** @param {Message} message */
  hear({ verb, fields }) {
    if (verb !== "MAY") return;
    this.role = fields.role;
    this.#verbs = fields.verbs.split(",");
  }
}
