// All that the page knows. The link feeds it, actions change it, and views only read it. Nothing in
// this folder touches the DOM, a socket or a clock, so all of it runs under node.
import { Cues } from "./cues.js";
import { Download, RECORD, TABLE } from "./downloads.js";
import { BETWEEN_RACES, Feed } from "./feed.js";
import { History } from "./history.js";
import { Reader } from "./message.js";
import { playerName } from "./names.js";
import { Notice } from "./notice.js";
import { Play } from "./play.js";
import { Pulse } from "./pulse.js";
import { ReadyMark } from "./ready.js";
import { refusal } from "./refusals.js";
import { Results } from "./results.js";
import { Rights } from "./rights.js";
import { Room, raceKey } from "./room.js";
import { Seat } from "./seat.js";
import { SECOND_MS, nextBeat } from "./time.js";
import { WarmUp } from "./warmup.js";

/** @import { Edges, Role } from "./edges.js" */
/** @import { Appetite } from "./feed.js" */
/** @import { Fields, Message, Send } from "./message.js" */

/** @typedef {"join" | "entering" | "lobby" | "countdown" | "race" | "result"} View */

/**
 * What covers the page. A question has a `text`, and the commands that its answers send.
 * @typedef {object} Dialog
 * @property {"help" | "details" | "settings" | "players" | "rename" | "download" | "question"} name
 * @property {string} [text]
 * @property {() => void} [yes]
 * @property {() => void} [callOff]
 * @property {boolean} [offline] its Yes needs no link
 * @property {Dialog} [over] the one that comes back when this is closed
 * @property {string} [refusal]
 */

/** An answer that has taken this long is late. */
const LATE_MS = 300;
/** How late it is, is shown in tenths of a second. */
const LATE_STEP_MS = 100;
/** An outage that lasts this long is no blip, and gets advice. */
export const ADVICE_AFTER_MS = 4000;
/** How long a board that has ended stays in sight, while the keys meant for it die down. */
const LAST_LOOK_MS = 3000;
/** A race can come with no countdown. A move this soon after one in the warm-up was not for it. */
const CHANGE_OVER_MS = 700;

export class Model {
  #edges;
  #reader = new Reader();
  #feed;
  /** Whether the next ROOM is the first since a WELCOME. */
  #arriving = false;
  #boardEndedAt = -Infinity;
  #warmedUpAt = -Infinity;

  /** The server's greeting. @type {Fields} */
  hello = {};
  /** Since when there has been no working link, and why if that is known. */
  outage = /** @type {{since: number, why: string} | undefined} */ (undefined);
  /** @type {Dialog | undefined} */
  dialog;
  /** Those of our seat; kept while the link is down. */
  rights = new Rights();

  /** @param {Edges} edges @param {Role} role @param {string} room the one in the page's address */
  constructor(edges, role, room) {
    this.#edges = edges;
    this.role = role;
    this.now = edges.now;
    /** @type {Send} */
    this.send = (verb, fields) => {
      if (this.seat.seated) edges.link.send(verb, fields);
    };
    this.notice = new Notice(this.now);
    /** Unlike `notice`, it outlasts the phase: the next race may begin at once. */
    this.lostMoves = new Notice(this.now);
    this.play = new Play(this.send, this.now, edges.tabStore, this.lostMoves);
    const link = {
      send: edges.link.send,
      open: (/** @type {string} */ name) => this.#open(name),
      close: () => this.#close(),
    };
    this.seat = new Seat({ ...edges, link }, role, room, this.notice, () =>
      Boolean(this.play.shown),
    );
    this.room = new Room(this.now);
    this.readyMark = new ReadyMark(edges.tabStore, this.send, this.room);
    this.results = new Results(this.send, this.room, edges.tabStore, this.now);
    this.pulse = new Pulse(edges.link.send, this.now);
    this.#feed = new Feed(edges.link.send, role);
    this.history = new History(edges.tabStore);
    this.warmUp = new WarmUp(edges.tabStore);
    this.cues = new Cues(edges.browserStore);
    this.record = new Download(RECORD, edges, this.notice);
    this.csv = new Download(TABLE, edges, this.notice);
    this.#open(room);
  }

  /** @returns {View} */
  get view() {
    const { seat, rights, room } = this;
    if (!rights.role) return seat.ticket ? "entering" : "join";
    if (room.phase === "countdown" || this.handicapMs > 0) return "countdown";
    if (room.phase === "racing") return "race";
    const concernsUs = this.role === "screen" || Boolean(this.myPlace);
    return this.results.isShown(concernsUs) ? "result" : "lobby";
  }

  /** Our row in the standings. */
  get me() {
    return this.room.rows.find((row) => row.id === this.seat.id);
  }

  /** Our row in the last result, if we raced. The name finds it, as the seat may be a new one. */
  get myPlace() {
    const rows = this.results.last?.rows;
    return rows?.find(({ name, place }) => name === this.seat.name && place !== "0");
  }

  /** Whether we are the host, or stand in. */
  get isHost() {
    return this.rights.role === "host" || this.rights.role === "stand-in";
  }

  /** How long our handicap still holds us back. */
  get handicapMs() {
    const { room } = this;
    const waits = room.phase === "racing" && !room.paused && room.ownStartMs && !this.play.shown;
    return waits && !this.out ? Math.max(1, room.ownStartMs - room.clockMs) : 0;
  }

  /** The second that a countdown shows. */
  get count() {
    return Math.max(1, Math.ceil((this.handicapMs || this.room.countdownMs) / 1000));
  }

  /** Why we only watch this race: "waiting", "resigned", "won" or "spent". Empty while we race. */
  get out() {
    const board = this.play.confirmed;
    if (this.role === "screen" || this.me?.next) return "waiting";
    if (this.play.resigned || this.me?.state === "resigned") return "resigned";
    if (board?.state === "won") return "won";
    const lastLife = board?.life === Number(this.room.fields.lives);
    return board?.state === "stuck" && lastLife ? "spent" : "";
  }

  /** Whether our own board is on the screen. */
  get playing() {
    return this.view === "race" && !this.out && !this.room.paused;
  }

  /** Whether our board has just ended, and is still shown. */
  get lastLook() {
    return this.view === "race" && this.now() - this.#boardEndedAt < LAST_LOOK_MS;
  }

  /** The board that we can play just now: "race", "warm-up" or none. */
  get movable() {
    const { role, room, view } = this;
    if (this.playing) return "race";
    const sitsOut = view === "race" && !room.paused && !this.lastLook;
    return role === "player" && (view === "lobby" || sitsOut) ? "warm-up" : "";
  }

  /** The board that keys and swipes move, if any. */
  get steering() {
    return this.dialog ? "" : this.movable;
  }

  /** When the oldest unanswered message is late, or was. */
  get #lateAt() {
    if (this.outage) return Infinity;
    return Math.min(this.play.waitingSince, this.pulse.waitingSince) + LATE_MS;
  }

  /** How long that message has waited, if it is late; else 0. */
  get lateMs() {
    const overMs = this.now() - this.#lateAt;
    return overMs > 0 ? LATE_MS + overMs : 0;
  }

  /** When `tick` next has a PING to send, which changes nothing on show. */
  get pingAt() {
    return this.outage ? Infinity : this.pulse.dueAt;
  }

  /**
   * When time alone next changes what is shown or told, or Infinity. The page sleeps until then, so
   * whatever depends on the clock must be listed here.
   * @param {number} since when the page was last drawn
   */
  nextChange(since) {
    const { cues, lostMoves, notice, outage, play, results, room } = this;
    const lateAt = this.#lateAt;
    const moments = [
      notice.until,
      lostMoves.until,
      lateAt < since ? nextBeat(since, lateAt, LATE_STEP_MS) : lateAt,
      this.#boardEndedAt + LAST_LOOK_MS,
      ...room.nextSeconds(since),
    ];
    if (outage) moments.push(outage.since + ADVICE_AFTER_MS);
    if (play.retryBy) moments.push(nextBeat(since, play.retryBy, SECOND_MS));
    if (this.role === "screen") moments.push(results.heldUntil, ...cues.quietEnds);
    return Math.min(...moments.filter((moment) => moment >= since));
  }

  get ready() {
    const { seat, readyMark } = this;
    return seat.seated && !readyMark.pending ? Boolean(this.me?.ready) : readyMark.meant;
  }

  /** @param {string} dir */
  move(dir) {
    if (this.steering === "warm-up") {
      this.#warmedUpAt = this.now();
      this.warmUp.chosen = this.view === "race";
      this.warmUp.move(dir);
    } else if (this.steering && this.now() - this.#warmedUpAt > CHANGE_OVER_MS) {
      this.play.move(dir);
    }
  }

  /** @param {string} text why something was not done, for where the user is looking */
  explain(text) {
    if (this.dialog) this.dialog.refusal = text;
    else this.notice.say(text);
  }

  /** @param {Appetite} appetite what the page has room for */
  follow(appetite) {
    if (this.seat.seated && this.#feed.ask(appetite)) this.send("SCORES", { tag: "quiet" });
  }

  /**
   * @param {string} text one or more lines from the server
   * @returns {boolean} whether anything on show may have changed
   */
  hear(text) {
    // The answer to a PING shows only if it was late, and in the help.
    let isNews = this.lateMs > 0 || this.dialog?.name === "help";
    for (const line of text.split("\n")) {
      const message = this.#reader.read(line);
      if (!message) continue;
      this.#hearMessage(message);
      isNews ||= message.fields.tag !== "ping";
    }
    this.tick();
    return isNews;
  }

  /** @param {string} why the link is down, if that is known */
  lose(why) {
    this.outage = { since: this.outage?.since ?? this.now(), why };
    this.#reader = new Reader();
    this.seat.lose();
    this.play.lose();
  }

  /** Does what has become due. Call it at `pingAt` and `nextChange`, and after each action. */
  tick() {
    if (!this.outage) this.pulse.tick();
    if (!this.seat.seated) return;
    if (this.room.phase === "racing") this.play.sendResignation();

    // Nobody is at the big screen to leave a result, so it does once someone is ready for more.
    const unattended = this.role === "screen" && this.view === "result";
    const hasHadItsTime = this.now() > this.results.heldUntil;
    if (unattended && this.room.ready && hasHadItsTime) this.results.show(false);
  }

  /**
   * A new connection is an outage until the server greets us.
   * @param {string} room
   */
  #open(room) {
    this.outage = undefined;
    this.lose("");
    this.#edges.link.open(room);
  }

  #close() {
    this.outage = undefined;
    this.dialog = undefined;
    this.rights = new Rights();
    this.readyMark.forget();
    this.#edges.link.close();
  }

  /** @param {Message} message */
  #hearMessage(message) {
    const { verb, fields } = message;
    if (verb === "HELLO") this.#hearHello(fields);

    const before = { phase: this.room.phase, fields: this.room.fields };
    const wasPlaying = this.playing;
    const { seat, rights, results, room, play, pulse, record, csv } = this;
    for (const part of [seat, rights, results, room, play, pulse, record, csv]) part.hear(message);
    this.readyMark.hear(message);
    this.cues.hear(message);
    if (verb === "BOARD" && wasPlaying && this.out) this.#boardEndedAt = this.now();
    if (verb === "RESULT" || fields.final) results.notePlace(this.myPlace);
    // What was said in one phase would mislead in the next.
    if (this.room.phase !== before.phase && !this.#arriving) this.notice.say("");
    if (verb === "ROOM") this.#explainChange(before);
    if (fields.tag === "dialog" && verb !== "ERR") this.dialog = undefined;

    if (verb === "WELCOME") this.#hearWelcome();
    else if (verb === "ROOM") this.#hearRoom();
    else if (verb === "RESULT") play.hearResult(message, seat.name);
    else if (verb === "SCORES") this.#hearStandings(fields);
    else if (verb === "NOTICE" || (verb === "MAY" && fields.text)) this.notice.say(fields.text);
    else if (verb === "ERR") this.#hearRefusal(fields);
    else if (verb === "COUNTDOWN" || verb === "GO" || verb === "END") this.#hearPhase(verb);
  }

  /** @param {Fields} hello */
  #hearHello(hello) {
    const { link } = this.#edges;
    this.hello = hello;
    this.outage = undefined;
    this.pulse = new Pulse(link.send, this.now);
    this.#feed = new Feed(link.send, this.role);
    // Both are asked for before the seat, so that its first standings and board are complete.
    this.#feed.ask(BETWEEN_RACES);
    if (this.role === "player") link.send("DRAWS", { tag: "quiet" });
  }

  #hearWelcome() {
    this.#arriving = true;
    this.send("MAY", { tag: "quiet" });
    this.send("INVITE", { tag: "quiet" });
    this.send("ADDRESS", { tag: "quiet" });
  }

  /**
   * Says why the race or the countdown that we knew of is gone.
   * @param {{phase: string, fields: Fields}} before the room, until the ROOM that has just come
   */
  #explainChange({ phase, fields }) {
    const next = this.room.fields;
    if (this.#arriving) {
      if (next.race === fields.race && next.name === fields.name) return;
      // The result that we hold is no longer the last one.
      this.results.last = undefined;
      const missed = phase === "racing" && next.name === fields.name;
      if (missed && !this.notice.text) this.notice.say("That race ended while you were away.");
    } else if (phase === "countdown" && next.phase === "lobby" && next.race === fields.race) {
      const stopped = `${playerName(next.stopped_by) || "The host"} stopped the countdown.`;
      this.notice.say(next.stopped_by ? stopped : "The countdown stopped: no player is left.");
    }
  }

  #hearRoom() {
    const { room, seat } = this;
    this.play.enter(seat.ticket?.token, room.fields);

    if (room.phase === "lobby") {
      // The feed comes first, since it also limits the rows of a result and of the tally.
      this.follow(BETWEEN_RACES);
      // The room is described again after all that can change these two, such as a removal.
      this.results.ask();
      if (this.#arriving && this.role === "player" && this.readyMark.meant)
        this.readyMark.set(true);
    }
    this.#arriving = false;
  }

  /** @param {string} verb */
  #hearPhase(verb) {
    // A dialog must not cover the start of a race, nor ask about one that is over. But whoever
    // was about to stop the countdown still means to stop the race.
    if (verb !== "GO" || !this.dialog?.callOff) this.dialog = undefined;
    if (verb === "END") {
      this.warmUp.chosen = false;
      this.#boardEndedAt = -Infinity;
      return;
    }
    this.results.show(false);
    this.readyMark.forget();
  }

  /** @param {Fields} counts */
  #hearStandings(counts) {
    const { room } = this;
    if (this.role === "screen" && room.phase === "racing") {
      this.history.record(raceKey(room.fields), Number(counts.ms), room.rows);
    }
  }

  /** @param {Fields} error one with any other tag is for the part that asked, or for nobody */
  #hearRefusal(error) {
    if (error.tag === "dialog" || error.tag === "why") this.explain(refusal(error));
    else if (!error.tag) this.notice.say(refusal(error));
  }
}
