// Getting a seat, and getting it back after a lost link, a reload or a closed tab.
import { HeldSeats } from "./held.js";
import { MESSAGE_BYTES_MAX, format } from "./message.js";
import { roomName } from "./names.js";
import { entryRefusal, overlongEntry } from "./refusals.js";

/** @import { Fields, Message } from "./message.js" */
/** @import { Edges, Role } from "./edges.js" */
/** @import { HeldSeat } from "./held.js" */
/** @import { Notice } from "./notice.js" */

/** After these the server does not want us back unasked. @type {Fields} */
const FAREWELLS = {
  kicked: "The host removed you from the room.",
  replaced: "Your seat is now in another tab. Join to take it back.",
  denied: "Too many wrong passwords. Wait a minute and try again.",
};

export class Seat {
  #edges;
  #role;
  #notice;
  /** Whether this tab had the seat that it is asking for, and would miss it. */
  #hadSeat = false;
  /** Whether a JOIN is on its way for the seat that we are watching from. */
  #joining = false;

  /** What gets us in: name, room, password, key and token. @type {Fields | undefined} */
  ticket;
  /** Empty until we have a seat; kept while the link is down. */
  id = "";
  /** Whether the present connection has the seat. */
  seated = false;
  isPlayer = false;
  /** Whether the host key was given for this seat. */
  keyed = false;

  /** @param {Edges} edges @param {Role} role @param {string} room @param {Notice} notice */
  constructor(edges, role, room, notice) {
    this.#edges = edges;
    this.#role = role;
    this.#notice = notice;
    this.held = new HeldSeats(edges.browserStore);

    /** @type {Fields} */
    const stored = edges.tabStore.read(role, {});
    if (stored.room === room) this.ticket = stored;
    else if (role === "screen") this.ticket = { room };
    this.#hadSeat = Boolean(this.ticket?.token);
  }

  get name() {
    return this.ticket?.name ?? "";
  }

  /** Whether we came to play, and watch only because this race admits no latecomers. */
  get awaitsNextRace() {
    return Boolean(this.id && this.name) && !this.isPlayer;
  }

  /**
   * The same name in the same browser is the same player, so a closed tab loses nothing.
   * @param {Fields} form the name, room, password and key, as typed
   * @param {HeldSeat} [held] the seat to go back to
   */
  enter(form, held = this.held.find(form.name, roomName(form.room))) {
    /** @type {Fields} */
    const ticket = { ...form, name: form.name?.trim() ?? "", room: roomName(form.room) };
    if (this.#role === "player" && !ticket.name) {
      this.stop("Type a name, so that the others know who you are.");
      return;
    }
    // The server would hang up on such a message rather than say what is wrong with it.
    const line = format("WATCH", { ...ticket, display: "1", tag: "enter" });
    if (new TextEncoder().encode(line).length > MESSAGE_BYTES_MAX) {
      this.stop(overlongEntry(ticket));
      return;
    }
    // A seat cannot be given the host key later, so bringing one means a new seat.
    if (held && (held.keyed || !ticket.key)) ticket.token = held.token;
    this.#connect(ticket);
  }

  /** @param {Fields} form the token of a held seat, and the secrets that were typed */
  goBack({ token, password, key }) {
    const held = this.held.all.find((seat) => seat.token === token);
    if (held) this.enter({ name: held.name, room: held.room, password, key }, held);
  }

  /**
   * Leaves what was typed where the big screen, opened next in this tab, will find it.
   * @param {Fields} form
   */
  passToScreen({ room, password, key }) {
    this.#edges.tabStore.write("screen", { room: roomName(room), password, key });
  }

  leave() {
    this.#edges.link.send("QUIT");
    this.held.forget(this.ticket?.token);
    this.stop("");
  }

  /**
   * Back to the form, until the user asks again.
   * @param {string} why
   */
  stop(why) {
    this.#edges.link.close();
    this.#edges.tabStore.write(this.#role, {});
    this.#notice.say(why, Infinity);
    this.ticket = undefined;
    this.id = "";
    this.#hadSeat = false;
    this.lose();
  }

  lose() {
    this.seated = false;
    this.#joining = false;
  }

  /** @param {Message} message */
  hear({ verb, fields }) {
    if (verb === "HELLO") this.#hearHello(fields);
    else if (verb === "WELCOME") this.#hearWelcome(fields);
    else if (verb === "ROOM") this.#hearRoom(fields);
    else if (verb === "ERR" && fields.tag === "enter") this.#hearRefusal(fields);
    else if (verb === "BYE" && fields.code in FAREWELLS) this.#hearFarewell(fields);
  }

  /** @param {Fields} ticket */
  #connect(ticket) {
    this.ticket = ticket;
    this.#notice.say("");
    this.#edges.link.open(ticket.room);
  }

  /** @param {string} verb @param {Fields} fields */
  #ask(verb, fields) {
    const { room = "", password = "", key = "" } = this.ticket ?? {};
    this.#edges.link.send(verb, { ...fields, room, password, key, tag: "enter" });
  }

  #askAfresh() {
    if (this.name) this.#ask("JOIN", { name: this.name });
    else this.#ask("WATCH", { display: "1" });
  }

  /** @param {Fields} hello */
  #hearHello(hello) {
    if (!this.ticket) return;
    const { token, password } = this.ticket;
    if (token) this.#edges.link.send("RESUME", { token, tag: "enter" });
    else if (hello.locked === "1" && !password) this.stop("This race needs a password.");
    else this.#askAfresh();
  }

  /** @param {Fields} welcome which comes unasked too, when the host gives us another seat */
  #hearWelcome({ id, name, room, role, token, wanted, tag }) {
    const before = this.ticket ?? {};
    if (!tag) {
      this.held.forget(before.token);
      this.#notice.say(`The host gave you the seat of ${name}.`);
    } else if (wanted) {
      const remedy = "If that was you, the host can give you your old seat back.";
      this.#notice.say(`The name ${wanted} is taken, so you are ${name}. ${remedy}`);
    }
    this.id = id;
    this.seated = true;
    this.isPlayer = role === "player";
    this.#hadSeat = true;
    this.#joining = false;
    this.ticket = { ...before, room, token };
    const known = this.isPlayer ? this.held.find(name, room) : undefined;
    this.keyed = Boolean(before.key || known?.keyed);
    if (this.isPlayer) {
      this.ticket.name = name;
      this.held.keep({ name, room, token, keyed: this.keyed, wanted: wanted ?? known?.wanted });
    }
    this.#edges.tabStore.write(this.#role, this.ticket);
  }

  /** @param {Fields} room */
  #hearRoom(room) {
    if (!this.awaitsNextRace || this.#joining || room.phase === "racing") return;
    this.#joining = true;
    this.#askAfresh();
  }

  /** @param {Fields} error */
  #hearRefusal(error) {
    this.#joining = false;
    if (error.code === "closed") {
      if (!this.seated) this.#ask("WATCH", {});
    } else if (error.code === "wrong-token" && error.removed) {
      this.#hearFarewell({ code: "kicked" });
    } else if (error.code === "wrong-token" && this.ticket) {
      if (this.held.find(this.name, this.ticket.room)?.keyed && !this.ticket.key) {
        this.#notice.say("Your old seat was gone. To be host, leave and join with the host key.");
      } else if (this.#hadSeat && this.name) {
        this.#notice.say("Your old seat was gone, so you have joined afresh.");
      }
      this.held.forget(this.ticket.token);
      this.ticket.token = "";
      this.#askAfresh();
    } else {
      this.stop(entryRefusal(error, this.ticket ?? {}));
    }
  }

  /** @param {Fields} bye */
  #hearFarewell({ code }) {
    if (code === "kicked") this.held.forget(this.ticket?.token);
    this.stop(FAREWELLS[code]);
  }
}
