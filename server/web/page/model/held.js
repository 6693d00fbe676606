// The seats that this browser holds. They outlive the tab, so closing it loses no board.
import { sameName } from "./names.js";

/** @import { Store } from "./store.js" */

/**
 * `wanted` is the name that was typed, if the server changed it. `keyed` gave the host key.
 * @typedef {{name: string, room: string, token: string, wanted?: string, keyed?: boolean}} HeldSeat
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

  /** @param {string} name @param {string} room */
  find(name, room) {
    return this.all.find(
      (seat) => seat.room === room && (sameName(seat.name, name) || sameName(seat.wanted, name)),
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
    if (latest.token === token) latest.token = "";
    const others = earlier.filter((seat) => seat.token !== token);
    this.#store.write("player", { ...latest, earlier: others });
  }
}
