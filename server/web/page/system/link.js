// A WebSocket to the server that notices when it has died, and comes back.
//
// Firefox delays each WebSocket after a failed one, by up to a minute. So while the server is away
// it is probed with plain requests, and a WebSocket is opened only when one is answered.
import { format } from "../model/message.js";
import { randomToken } from "./device.js";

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
  /** Marks the last WebSocket, so that the server can tell a probe whether a proxy spoilt it. */
  #try = "";
  #probesWaiting = 0;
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
    this.#try = randomToken();
    this.#socket = new WebSocket(this.#address().replace(/^http/, "ws"));
    this.#socket.onclose = () => this.#lose();
    this.#socket.onmessage = ({ data }) => {
      this.#silentBeats = 0;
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
    return `${page}ws?${new URLSearchParams({ room: this.#room, page, try: this.#try })}`;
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
    this.#onLost(this.#why);
  }

  /** A browser never tells a page why a WebSocket failed, but the answer to this may. */
  async #probe() {
    const asked = this.#try;
    const patience = new AbortController();
    setTimeout(() => patience.abort(), SILENT_BEATS_MAX * BEAT_MS);
    let why = "";
    let answered = false;
    this.#probesWaiting++;
    try {
      const response = await fetch(this.#address(), { cache: "no-store", signal: patience.signal });
      const plain = response.headers.get("Content-Type")?.startsWith("text/plain");
      if (plain && REFUSALS.includes(response.status)) why = (await response.text()).trim();
      // A proxy answers for a server that is down.
      answered = response.status < 500;
    } catch {
      // The next beat tries again.
    }
    this.#probesWaiting--;
    if (asked !== this.#try || !this.#room) return;
    this.#why = why;
    this.#onLost(why);
    if (answered) this.open(this.#room);
  }

  // Beats are counted, not timed, because a sleeping phone stops its timers.
  #beat() {
    this.#silentBeats++;
    if (this.#socket) {
      if (this.#silentBeats > SILENT_BEATS_MAX) this.#lose();
      return;
    }
    // A hidden tab waits, so that it never takes the seat from the one in use.
    if (!this.#room || document.hidden) return;
    // Probes that hang must not use up the six connections that a browser allows.
    if (!this.#probesWaiting || this.#silentBeats % 2) this.#probe();
  }
}
