// How others get in: the page's address, as text and as a QR code.
import { $, changed, show, write } from "./dom.js";

/** @import { Model } from "../model/model.js" */

/** The blank modules that a scanner needs around the code. */
const QUIET_ZONE = 4;

/** @param {string} qr a row of hex digits for each row of modules, the highest bit leftmost */
function drawCode(qr) {
  const rows = qr.split("/");
  let path = "";
  rows.forEach((row, y) => {
    const bits = [...row].map((digit) => parseInt(digit, 16).toString(2).padStart(4, "0")).join("");
    for (let x = 0; x < rows.length; x++) {
      if (bits[x] === "1") path += `M${x} ${y}h1v1h-1z`;
    }
  });
  const side = rows.length + 2 * QUIET_ZONE;
  $("#qr").setAttribute("viewBox", `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`);
  $("#modules").setAttribute("d", path);
}

/**
 * Leaves out what a browser adds by itself.
 * @param {string} url
 */
const asTyped = (url) => url.replace(/^http:\/\/|\/$/g, "");

/** @param {Model} model */
export function drawInvite({ room, hello, role, view }) {
  const { url = "", screen, qr, fetch = "" } = room.invite;
  if (qr && changed($("#qr"), qr)) drawCode(qr);
  write($("#url"), asTyped(url));
  write($("#screen-url"), screen ? `For a projector: ${asTyped(screen)}` : "");
  show($("#fetch"), fetch && view === "lobby");
  write($("#fetch-line"), fetch);
  // A second person may have come through a proxy on this machine, which is a way in too.
  const unreached = room.address.unreached && room.present < 2;
  show($("#unreached"), unreached && role === "screen" && view === "lobby");
  show($("#needs-password"), hello.locked === "1");
}
