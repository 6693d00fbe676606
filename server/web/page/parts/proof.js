// What a race promises about its tiles.
import { $, write } from "./dom.js";

/** @import { Fields } from "../model/message.js" */

const KNOWN = "Known tiles: whoever chose the seed can rehearse this race.";

/** @param {Fields} race a ROOM or a RESULT */
export function drawProof({ commit, fixed_seed }) {
  $("#proof").classList.toggle("warns", Boolean(fixed_seed));
  write($("#known"), fixed_seed ? KNOWN : "");
  write($("#commit"), `Commitment ${commit}`);
}
