// Getting a seat and keeping it, and all that the server has told it. Nothing here draws.
import { Link } from "./link.js";

/** @import { Fields, Message } from "./message.js" */
/** @typedef {{end: Fields, winner?: Fields, rows: Fields[], players: number, at: number}} Result */

/** After these the server does not want us back unasked. @type {Fields} */
const FAREWELLS = {
  quit: "",
  kicked: "The host removed you from the room.",
  replaced: "Your seat is now in another tab. Join to take it back.",
  denied: "Too many wrong passwords. Wait a minute and try again.",
};

/** Reads a stored ticket, after replacing it if one is given.
 * @param {"localStorage" | "sessionStorage"} store @param {string} key @param {Fields} [ticket]
 * @returns {Fields} */
function stored(store, key, ticket) {
  try {
    if (ticket) window[store].setItem(key, JSON.stringify(ticket));
    return JSON.parse(window[store].getItem(key) ?? "{}");
  } catch {
    return {}; // With storage blocked, only a reload loses the seat.
  }
}

/** Raises an event for each verb it hears, "standings" when all their rows are in, and "change"
 * after each batch of news. */
export class Seat extends EventTarget {
  #link = new Link((messages) => this.#hear(messages), () => this.#lose());
  /** What gets us in: name, room, password, key and token. @type {Fields | undefined} */
  ticket;
  /** Empty until we have a seat; kept while the link is down. */
  id = "";
  seated = false;
  lost = false;
  notice = "";
  phase = "lobby";
  /** When the race began or will begin, by performance.now(). */
  goAt = 0;
  /** @type {Fields} */ hello = {};
  /** @type {Fields} */ room = {};
  /** @type {Fields} */ scores = {};
  /** @type {Fields[]} */ rows = [];
  /** @type {Fields | undefined} */ board;
  /** @type {Result | undefined} */ result;
  /** @type {Fields | undefined} */ #winner;
  /** @type {Fields | undefined} */ #end;
  /** @type {Fields[]} */ #arriving = [];

  /** @param {"player" | "screen"} role @param {string} room */
  constructor(role, room) {
    super();
    this.role = role;
    const ticket = stored("sessionStorage", role);
    if (ticket.room === room) this.ticket = ticket;
    else if (role === "screen") this.ticket = { room };
    this.#link.open();
  }

  get lastName() {
    return stored("localStorage", this.role).name ?? "";
  }

  get me() {
    return this.rows.find((row) => row.id === this.id);
  }

  get isHost() {
    return this.room.host === this.id;
  }

  /** The same name in the same browser is the same player, so a closed tab loses nothing.
   * @param {Fields} ticket */
  enter(ticket) {
    const last = stored("localStorage", this.role);
    const same = last.name === ticket.name && last.room === ticket.room && !ticket.key;
    this.ticket = { ...ticket, token: same ? last.token : "" };
    this.notice = "";
    this.#link.open();
  }

  /** @param {string} verb @param {Fields} [fields] */
  send(verb, fields) {
    if (this.seated) this.#link.send(verb, fields);
  }

  /** @param {string} verb @param {(fields: Fields) => void} listener */
  on(verb, listener) {
    this.addEventListener(verb, (event) => listener(/** @type {CustomEvent} */ (event).detail));
  }

  /** @param {string} name @param {Fields} [detail] */
  raise(name, detail) {
    this.dispatchEvent(new CustomEvent(name, { detail }));
  }

  /** @param {Fields} ticket */
  #knock({ token, name, room, password, key }) {
    if (token) this.#link.send("RESUME", { token, tag: "enter" });
    else this.#link.send(name ? "JOIN" : "WATCH", { name, room, password, key, tag: "enter" });
  }

  /** @param {string} notice */
  #unseat(notice) {
    this.ticket = this.result = undefined;
    this.id = "";
    this.seated = this.lost = false;
    this.notice = notice;
    stored("sessionStorage", this.role, {});
  }

  #lose() {
    this.seated = false;
    this.lost = true;
    this.raise("change");
  }

  /** @param {Message[]} messages */
  #hear(messages) {
    for (const { verb, fields } of messages) {
      this.#handlers.get(verb)?.(fields);
      this.raise(verb, fields);
    }
    this.raise("change");
  }

  /** @param {string} phase @param {number} inMs */
  #begin(phase, inMs) {
    this.phase = phase;
    this.goAt = performance.now() + inMs;
    this.result = this.#winner = undefined;
  }

  #takeStandings() {
    if (this.#arriving.length !== +this.scores.rows) return;
    this.rows = this.#arriving;
    this.raise("standings", this.scores);
    if (!this.scores.final || !this.#end) return;
    const [rows, players, at] = [this.rows, +this.scores.players, performance.now()];
    this.result = { end: this.#end, winner: this.#winner, rows, players, at };
  }

  #handlers = new Map(Object.entries(/** @type {Record<string, (fields: Fields) => void>} */ ({
    HELLO: (hello) => {
      this.hello = hello;
      if (!this.ticket) return (this.lost = false);
      const { token, password } = this.ticket;
      if (hello.locked === "1" && !token && !password) this.#unseat("This race needs a password.");
      else this.#knock(this.ticket);
    },
    WELCOME: ({ id, room, token }) => {
      this.id = id;
      this.seated = true;
      this.lost = false;
      this.ticket = { ...this.ticket, room, token };
      stored("sessionStorage", this.role, this.ticket);
      const { name } = this.ticket;
      if (name) stored("localStorage", this.role, { name, room, token });
    },
    ROOM: (room) => {
      if (this.phase === "racing" && room.race !== this.room.race && !this.result)
        this.notice ||= "That race ended while you were away.";
      if (room.phase !== "racing" || room.race !== this.room.race) this.board = undefined;
      this.room = room;
      this.phase = room.phase;
    },
    COUNTDOWN: ({ ms }) => this.#begin("countdown", +ms),
    GO: ({ ms }) => this.#begin("racing", -ms),
    BOARD: (board) => (this.board = board),
    WINNER: (winner) => (this.#winner = winner),
    END: (end) => (this.#end = end),
    SCORES: (scores) => {
      this.scores = scores;
      this.#arriving = [];
      if (this.phase === "racing") this.goAt = performance.now() - +scores.ms;
      this.#takeStandings();
    },
    ROW: (row) => {
      this.#arriving.push(row);
      this.#takeStandings();
    },
    ERR: ({ code, text, tag }) => {
      // A command with another tag sees to its own refusal.
      if (!tag) this.notice = text;
      if (tag !== "enter") return;
      if (code !== "wrong-token" || !this.ticket) return this.#unseat(text);
      if (this.id || stored("sessionStorage", this.role).token)
        this.notice = "Your old seat was gone, so you have joined afresh.";
      this.result = undefined;
      this.#knock((this.ticket = { ...this.ticket, token: "" }));
    },
    BYE: ({ code }) => {
      if (!(code in FAREWELLS)) return;
      this.#link.close();
      this.#unseat(FAREWELLS[code]);
    },
  })));
}
