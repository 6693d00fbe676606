// A WebSocket to the server that notices when it has died, and comes back.
import { format, parse } from "./message.js";

/** @import { Fields, Message } from "./message.js" */

const BEAT_MS = 1500;
const SILENT_BEATS_MAX = 4;

export class Link {
  /** @type {WebSocket | undefined} */
  #socket;
  #wanted = false;
  #silentBeats = 0;

  /** @param {(messages: Message[]) => void} onMessages @param {() => void} onLost */
  constructor(onMessages, onLost) {
    this.onMessages = onMessages;
    this.onLost = onLost;
    setInterval(() => this.#beat(), BEAT_MS);
    document.addEventListener("visibilitychange", () => this.#beat());
  }

  /** Connects afresh, and again whenever the link is lost, until close(). */
  open() {
    this.close();
    this.#wanted = true;
    this.#silentBeats = 0;
    this.#socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws`);
    this.#socket.onclose = () => this.#lose();
    this.#socket.onmessage = ({ data }) => {
      this.#silentBeats = 0;
      this.onMessages(String(data).split("\n").map(parse));
    };
  }

  close() {
    this.#wanted = false;
    if (!this.#socket) return;
    this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = undefined;
  }

  /** Nothing is kept for later: a stale move would spoil a board.
   * @param {string} verb @param {Fields} fields */
  send(verb, fields = {}) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(format(verb, fields));
  }

  #lose() {
    this.close();
    this.#wanted = true;
    this.onLost();
  }

  // Beats are counted, not timed, because a sleeping phone stops its timers.
  #beat() {
    if (!this.#socket) {
      // A hidden tab waits, so that it never takes the seat from the one in use.
      if (this.#wanted && !document.hidden) this.open();
    } else if (++this.#silentBeats > SILENT_BEATS_MAX) this.#lose();
    else if (this.#silentBeats === 2) this.send("PING");
  }
}
