// The form that asks for a seat.
import { MAIN_ROOM, roomName } from "../model/names.js";
import { paintBoard } from "../parts/board.js";
import { $, changed, field, make, setAttribute, show, write } from "../parts/dom.js";

/** @import { HeldSeat } from "../model/held.js" */
/** @import { Model } from "../model/model.js" */

const POSTER = "2,8,16/64,2048,256/32,512,1024";

/** @param {Model} model @param {string} room */
export function prepareJoin({ role, seat }, room) {
  paintBoard($("#poster"), POSTER);
  field("#join", "name").value = seat.held.lastName;
  field("#join", "name").disabled = role === "screen";
  field("#join", "room").value = room;
}

/** @param {HeldSeat} seat */
function wayBack({ name, room, token }) {
  const where = room === MAIN_ROOM ? "" : ` in ${room}`;
  const button = make("button");
  write(button, `Back to your seat as ${name}${where}`);
  button.setAttribute("type", "button");
  button.dataset.action = "goBack";
  button.dataset.token = token;
  return button;
}

/** @param {Model} model @param {boolean} opening */
export function drawJoin({ hello, role, room, seat }, opening) {
  show($("#locked"), hello.locked === "1");
  const held = seat.held.all.filter(({ doubtful }) => !doubtful);
  if (changed($("#held"), held)) $("#held").replaceChildren(...held.map(wayBack));

  const typed = roomName(field("#join", "room").value);
  const query = typed === MAIN_ROOM ? "" : `?${new URLSearchParams({ room: typed })}`;
  setAttribute($("#watch"), "href", `screen${query}`);

  // A big screen that has been inside comes back here to give the host key.
  if (opening && role === "screen" && room.keyed) {
    $("#more").toggleAttribute("open", true);
    field("#join", "password").value ||= seat.left?.password ?? "";
    field("#join", "key").focus();
  }
  return "";
}
