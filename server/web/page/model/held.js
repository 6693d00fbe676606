// The seats that this browser holds. They outlive the tab, so closing it loses no board.
import { fold } from "./names.js";

/** @import { Store } from "./store.js" */

/**
 * @typedef {object} HeldSeat
 * @property {string} name
 * @property {string} room
 * @property {string} token
 * @property {string} [wanted] the name that was typed, if the server changed it
 * @property {string} [password] for joining afresh, should the seat be gone
 * @property {boolean} [keyed] it gave the host key
 * @property {boolean} [doubtful] we asked for it or left it, and the server may not have heard
 */

const HELD_MAX = 3;

export class HeldSeats {
  #store;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
  }

  /**
   * The latest seat, with the earlier ones inside it. Its name stays when it has ended.
   * @returns {HeldSeat & {earlier?: HeldSeat[]}}
   */
  #read() {
    return this.#store.read("player", { name: "", room: "", token: "" });
  }

  get lastName() {
    return this.#read().name;
  }

  /** The latest first. @returns {HeldSeat[]} */
  get all() {
    const { earlier = [], ...latest } = this.#read();
    return [latest, ...earlier].filter((seat) => seat.token);
  }

  /** @param {string} typed @param {string} room */
  find(typed, room) {
    const isMeant = (name = "") => Boolean(name) && fold(name) === fold(typed);
    return this.all.find(
      (seat) => seat.room === room && (isMeant(seat.name) || isMeant(seat.wanted)),
    );
  }

  /** @param {HeldSeat} seat */
  keep(seat) {
    const others = this.all.filter(({ token }) => token !== seat.token);
    this.#store.write("player", { ...seat, earlier: others.slice(0, HELD_MAX - 1) });
  }

  /** @param {string | undefined} token */
  forget(token) {
    const { earlier = [], ...latest } = this.#read();
    const kept = latest.token === token ? { name: latest.name, room: "", token: "" } : latest;
    const others = earlier.filter((seat) => seat.token !== token);
    this.#store.write("player", { ...kept, earlier: others });
  }
}
