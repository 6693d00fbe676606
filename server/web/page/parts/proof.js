// The warning for a race whose tiles someone may know.
import { $, write } from "./dom.js";

/** @import { Fields } from "../model/message.js" */

const KNOWN = "Known tiles: whoever chose the seed can rehearse this race.";

/** @param {Fields} race a ROOM or a RESULT */
export function drawProof({ fixed_seed }) {
  write($("#proof"), fixed_seed ? KNOWN : "");
}
