// A WebSocket to the server that notices when it has died, and comes back.
import { format } from "../model/message.js";

/** @import { Fields } from "../model/message.js" */

const BEAT_MS = 500;
/** The model sends a PING every few beats, so a link that is this silent is dead. */
const SILENT_BEATS_MAX = 12;
/** With these the server says, in plain text, why it would not open a WebSocket. */
const REFUSALS = [400, 403, 421];

export class Link {
  /** @type {WebSocket | undefined} */
  #socket;
  /** The room that we want to be connected for; empty if we want no connection. */
  #room = "";
  #silentBeats = 0;
  /** Attempts since the server last said anything. */
  #attempts = 0;
  #why = "";
  #onText;
  #onLost;

  /** @param {(text: string) => void} onText @param {(why: string) => void} onLost */
  constructor(onText, onLost) {
    this.#onText = onText;
    this.#onLost = onLost;
    setInterval(() => this.#beat(), BEAT_MS);
    document.addEventListener("visibilitychange", () => this.#beat());
  }

  /**
   * Connects afresh, and again whenever the link is lost, until close().
   * @param {string} room
   */
  open(room) {
    this.#hangUp();
    this.#room = room;
    this.#silentBeats = 0;
    this.#attempts++;
    this.#socket = new WebSocket(this.#address().replace(/^http/, "ws"));
    this.#socket.onclose = () => this.#lose();
    this.#socket.onmessage = ({ data }) => {
      this.#silentBeats = 0;
      this.#attempts = 0;
      this.#why = "";
      this.#onText(String(data));
    };
  }

  close() {
    this.#hangUp();
    this.#room = "";
  }

  /**
   * Nothing is kept for later: the model knows what is worth sending again.
   * @param {string} verb @param {Fields} fields
   */
  send(verb, fields = {}) {
    const socket = this.#socket;
    if (socket && socket.readyState === socket.OPEN) socket.send(format(verb, fields));
  }

  /** A proxy picks the server by `room`, and the server invites others to `page`. */
  #address() {
    const page = new URL(".", location.href).href;
    return `${page}ws?${new URLSearchParams({ room: this.#room, page })}`;
  }

  #hangUp() {
    if (!this.#socket) return;
    this.#socket.onclose = null;
    this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = undefined;
  }

  #lose() {
    this.#hangUp();
    // A server that was only restarting gets no such question, and none is asked at every beat.
    if (this.#attempts % 8 === 2) this.#askWhy();
    this.#onLost(this.#why);
  }

  /** A browser never tells a page why a WebSocket failed, but a plain request may find out. */
  async #askWhy() {
    try {
      const response = await fetch(this.#address());
      const plain = response.headers.get("Content-Type")?.startsWith("text/plain");
      const why = plain && REFUSALS.includes(response.status) ? await response.text() : "";
      if (this.#attempts) this.#why = why.trim();
    } catch {
      this.#why = "";
    }
  }

  // Beats are counted, not timed, because a sleeping phone stops its timers.
  #beat() {
    if (this.#socket) {
      this.#silentBeats++;
      if (this.#silentBeats > SILENT_BEATS_MAX) this.#lose();
    } else if (this.#room && !document.hidden) {
      // A hidden tab waits, so that it never takes the seat from the one in use.
      this.open(this.#room);
    }
  }
}
