// Our ready mark. Going away clears the server's, so the tab remembers what it was ready for.

/** @import { Message, Send } from "./message.js" */
/** @import { Room } from "./room.js" */
/** @import { Store } from "./store.js" */

export class ReadyMark {
  #store;
  #send;
  #room;
  #unanswered = 0;

  /** Whether the standings are yet to show the last press. */
  pending = false;

  /** @param {Store} store @param {Send} send @param {Room} room */
  constructor(store, send, room) {
    this.#store = store;
    this.#send = send;
    this.#room = room;
  }

  /** Whether the player wants to be ready, whatever the server has heard. */
  get meant() {
    return this.#store.read("ready", "") === this.#nextRace;
  }

  /** Being ready for one race is not being ready for another, or for other rules. */
  get #nextRace() {
    const { name, race, size, target, lives, time_limit } = this.#room.fields;
    return [name, race, size, target, lives, time_limit].join(" ");
  }

  /** @param {boolean} on */
  set(on) {
    this.#store.write("ready", on ? this.#nextRace : "");
    this.#send("READY", { on: on ? "1" : "0", race: this.#room.fields.race, tag: "ready" });
    this.#unanswered++;
    this.pending = true;
  }

  /** @param {Message} message */
  hear({ verb, fields }) {
    if (verb === "WELCOME" && fields.tag === "enter") this.#unanswered = 0;
    else if (fields.tag === "ready") this.#unanswered--;
    else if (verb === "SCORES" && !this.#unanswered) this.pending = false;
  }

  /** A countdown has used it up, or its seat is given up. */
  forget() {
    this.#store.write("ready", "");
  }
}
