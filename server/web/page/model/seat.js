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

/** What JOIN or WATCH takes besides the text that was typed. */
const ENTRY_BYTES = 64;

export class Seat {
  #edges;
  #role;
  #notice;
  #hasBoard;

  /**
   * What gets us in: name, room, password, key and token. It has `joining` while the token is one
   * to join with, and not yet one to resume with.
   * @type {Fields | undefined}
   */
  ticket;
  /** The ticket that we last left with. @type {Fields | undefined} */
  left;
  /** Empty until we have a seat; kept while the link is down. */
  id = "";
  /** Whether the present connection has the seat. */
  seated = false;

  /**
   * @param {Edges} edges @param {Role} role @param {string} room @param {Notice} notice
   * @param {() => boolean} hasBoard whether there is a board that would go with the seat
   */
  constructor(edges, role, room, notice, hasBoard) {
    this.#hasBoard = hasBoard;
    this.#edges = edges;
    this.#role = role;
    this.#notice = notice;
    this.held = new HeldSeats(edges.browserStore);

    /** @type {Fields} */
    const stored = edges.tabStore.read(role, {});
    if (stored.room === room) this.ticket = stored;
    else if (role === "screen") this.ticket = { room };
  }

  get name() {
    return this.ticket?.name ?? "";
  }

  /**
   * The same name in the same browser is the same player, so a closed tab loses nothing.
   * @param {Fields} form the name, room, password and key, as typed
   * @param {HeldSeat} [held] the seat to go back to
   */
  enter(form, held = this.held.find(form.name ?? "", roomName(form.room))) {
    /** @type {Fields} */
    const ticket = { ...form, name: form.name?.trim() ?? "", room: roomName(form.room) };
    if (this.#role === "player" && !ticket.name) {
      this.stop("Type a name, so that the others know who you are.");
      return;
    }
    // The server would hang up on such a message rather than say what is wrong with it.
    const line = format("WATCH", ticket);
    if (new TextEncoder().encode(line).length + ENTRY_BYTES > MESSAGE_BYTES_MAX) {
      this.stop(overlongEntry(ticket));
      return;
    }
    if (held) {
      ticket.name = held.name;
      ticket.token = held.token;
      ticket.password ||= held.password ?? "";
      // RESUME takes no host key, but a JOIN with the seat's token does.
      if (ticket.key && !held.keyed) ticket.joining = "1";
    }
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

  /** On a bad link the QUIT is lost. The same name must then find the seat, not sit beside it. */
  leave() {
    const { name, room, token } = this.ticket ?? {};
    this.left = this.ticket;
    this.#edges.link.send("QUIT");
    if (name && token) this.held.keep({ name, room, token, doubtful: true });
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
    this.lose();
  }

  lose() {
    this.seated = false;
  }

  /** @param {Message} message */
  hear({ verb, fields }) {
    if (verb === "HELLO") this.#hearHello(fields);
    else if (verb === "WELCOME") this.#hearWelcome(fields);
    else if (verb === "ERR" && fields.tag === "enter") this.#hearRefusal(fields);
    else if (verb === "BYE" && fields.code in FAREWELLS) this.#hearFarewell(fields);
  }

  /** @param {Fields} ticket */
  #connect(ticket) {
    this.ticket = ticket;
    this.#notice.say("");
    this.#edges.link.open(ticket.room);
  }

  /**
   * The token is our own and is stored first, so asking twice gets the same seat, even if the link
   * or the tab did not last until the answer.
   * @param {Fields} ticket
   */
  #join(ticket) {
    const { name, room, password = "", key = "" } = ticket;
    if (!ticket.token) {
      ticket.token = `${room}.${this.#edges.randomToken()}`;
      ticket.joining = "1";
      if (name) this.held.keep({ name, room, token: ticket.token, doubtful: true });
    }
    this.#edges.tabStore.write(this.#role, ticket);

    const token = ticket.token.slice(room.length + 1);
    const entry = { room, password, key, token, tag: "enter" };
    if (name) this.#edges.link.send("JOIN", { name, wait: "1", ...entry });
    else this.#edges.link.send("WATCH", { display: "1", ...entry });
  }

  /** @param {Fields} hello */
  #hearHello(hello) {
    if (!this.ticket) return;
    const { token, joining, password } = this.ticket;
    if (token && !joining) this.#edges.link.send("RESUME", { token, tag: "enter" });
    else if (hello.locked === "1" && !password) this.stop("This race needs a password.");
    else this.#join(this.ticket);
  }

  /** @param {Fields} welcome also the answer to NAME, and unasked when a seat is given */
  #hearWelcome({ id, name, room, role, token, wanted, tag }) {
    const before = this.ticket ?? {};
    if (!tag) {
      this.held.forget(before.token);
      this.#notice.say(`The host gave you the seat of ${name}.`);
    } else if (wanted) {
      this.#notice.say(`The name ${wanted} is taken, so you are ${name}.`);
    }
    this.id = id;
    this.seated = true;
    this.ticket = { ...before, room, token, joining: "" };
    if (role === "player") {
      const known = this.held.all.find((seat) => seat.token === token);
      const keyed = Boolean(before.key || known?.keyed);
      const { password } = before;
      this.ticket.name = name;
      this.held.keep({ name, room, token, password, keyed, wanted: wanted ?? known?.wanted });
    }
    this.#edges.tabStore.write(this.#role, this.ticket);
  }

  /** @param {Fields} error */
  #hearRefusal(error) {
    if (error.code === "wrong-token" && error.removed) {
      this.#hearFarewell({ code: "kicked" });
    } else if (error.code === "wrong-token" && this.ticket) {
      if (this.held.find(this.name, this.ticket.room)?.keyed && !this.ticket.key) {
        this.#notice.say("Your old seat was gone. To be host, leave and join with the host key.");
      } else if (this.#hasBoard()) {
        this.#notice.say("Your old seat was gone, so you have joined afresh.");
      }
      this.held.forget(this.ticket.token);
      this.ticket.token = "";
      this.#join(this.ticket);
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
