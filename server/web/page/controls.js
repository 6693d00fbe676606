// The forms and buttons: what each sends, and when it shows.
import { $, answers, dialog, field, make, write } from "./dom.js";

/** @import { Seat } from "./seat.js" */

/** @param {string} question @param {() => void} action */
function ask(question, action) {
  write($("#question"), question);
  $("#yes").onclick = action;
  dialog("#confirm").showModal();
}

/** @param {Seat} seat @param {string} room */
function wireJoin(seat, room) {
  field("#join", "name").value = seat.lastName;
  field("#join", "name").disabled = seat.role === "screen";
  field("#join", "room").value = room;
  $("#join").onsubmit = (event) => {
    event.preventDefault();
    const ticket = answers("#join");
    seat.enter({ ...ticket, room: ticket.room.trim().toLowerCase() || "main" });
  };
}

/** @param {Seat} seat */
function wireSettings(seat) {
  for (let tile = 8; tile <= 131072; tile *= 2) $("#targets").append(make("option", String(tile)));
  $("#edit").onclick = () => {
    for (const key in answers("#choices")) field("#choices", key).value = seat.room[key];
    write($("#refusal"), "");
    dialog("#settings").showModal();
  };
  $("#choices").onsubmit = (event) => {
    if (event.submitter !== $("#save")) return;
    event.preventDefault();
    seat.send("SET", { ...answers("#choices"), tag: "set" });
  };
  seat.on("OK", ({ tag }) => tag === "set" && dialog("#settings").close());
  seat.on("ERR", ({ tag, text }) => tag === "set" && write($("#refusal"), text));
}

/** @param {Seat} seat @param {string} room */
export function wireControls(seat, room) {
  wireJoin(seat, room);
  wireSettings(seat);
  const toLobby = () => {
    seat.result = undefined;
    seat.raise("change");
  };
  $("#back").onclick = toLobby;
  $("#ready").onclick = () => {
    seat.send("READY", { on: seat.me?.ready ? "0" : "1" });
    toLobby();
  };
  $("#start").onclick = () => seat.send("START");
  $("#retry").onclick = () => seat.send("RETRY");
  $("#leave").onclick = () => seat.send("QUIT");
  $("#unlock").onclick = () => {
    $("#more").toggleAttribute("open", true);
    seat.send("QUIT");
  };
  $("#resign").onclick = () => ask("Give up this race?", () => seat.send("RESIGN"));
  $("#stop").onclick = () => ask("Stop the race for everyone?", () => seat.send("STOP"));
  $("#help").onclick = () => dialog("#manual").showModal();
  $("#rows").onclick = ({ target }) => {
    const item = /** @type {Element} */ (target).closest(".kick")?.parentElement;
    const id = item?.dataset.id;
    if (id) ask(`Remove ${$(".name", item).textContent}?`, () => seat.send("KICK", { id }));
  };
  // A dialog must not cover the start of a race, nor ask about one that is over.
  for (const verb of ["COUNTDOWN", "GO", "END"])
    seat.on(verb, () => dialog("dialog[open]")?.close());
}

/** @param {Seat} seat @param {string} view */
export function drawControls(seat, view) {
  const { isHost, me, scores } = seat;
  const between = view === "lobby" || view === "result";
  const inPlay = me?.state === "racing" || me?.state === "stuck";
  const majority = me?.ready && 2 * +scores.ready > +scores.players;
  $("#locked").hidden = seat.hello.locked !== "1";
  $("#ready").hidden = !between || seat.role === "screen";
  $("#start").hidden = !between || !(isHost || majority) || !+scores.players;
  $("#edit").hidden = !between || !isHost;
  $("#resign").hidden = view !== "race" || !inPlay;
  // Anyone may stop a race that the others have abandoned; the server knows when that is.
  $("#stop").hidden = between || !(isHost || (view === "race" && me && me.state !== "racing"));
  $("#unlock").hidden ||= seat.room.host !== "0";
  $("#ready").classList.toggle("primary", !me?.ready);
  $("#start").classList.toggle("primary", Boolean(me?.ready) || seat.role === "screen");
  write($("#ready"), me?.ready ? "Not ready" : view === "result" ? "Rematch" : "Ready");
}
