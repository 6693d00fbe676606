// How well the link is doing: a steady PING measures the round trip, and tells the server of it.

/** @import { Message, Send } from "./message.js" */

const PING_EVERY_MS = 1500;

export class Pulse {
  #sentAt = -Infinity;
  #answered = true;
  #send;
  #now;

  /** @type {number | undefined} */
  roundTripMs;

  /** @param {Send} send @param {() => number} now */
  constructor(send, now) {
    this.#send = send;
    this.#now = now;
  }

  /** When the PING that has no answer yet was sent, or Infinity. */
  get waitingSince() {
    return this.#answered ? Infinity : this.#sentAt;
  }

  /** When the next PING is to be sent. */
  get dueAt() {
    return this.#answered ? this.#sentAt + PING_EVERY_MS : Infinity;
  }

  tick() {
    if (this.#now() < this.dueAt) return;
    this.#sentAt = this.#now();
    this.#answered = false;
    this.#send("PING", { rtt: String(this.roundTripMs ?? ""), tag: "ping" });
  }

  /** @param {Message} message */
  hear({ fields }) {
    if (fields.tag !== "ping") return;
    this.roundTripMs = Math.round(this.#now() - this.#sentAt);
    this.#answered = true;
  }
}
