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

  /** How long the last PING has waited for its answer. */
  get waitedMs() {
    return this.#answered ? 0 : this.#now() - this.#sentAt;
  }

  tick() {
    if (!this.#answered || this.#now() - this.#sentAt < PING_EVERY_MS) return;
    this.#sentAt = this.#now();
    this.#answered = false;
    this.#send("PING", { rtt: String(this.roundTripMs ?? ""), tag: "ping" });
  }

  /** @param {Message} message */
  hear({ fields }) {
    if (fields.tag !== "ping") return;
    this.roundTripMs = Math.round(this.waitedMs);
    this.#answered = true;
  }
}
