// The next race: its rules, and what it is waiting for.
import { rules, waitingFor } from "../words/lobby.js";
import { $, changed, make, write } from "./dom.js";

/** @import { Model } from "../model/model.js" */

/** @param {Model} model */
export function drawNextRace(model) {
  const all = rules(model.room.fields);
  if (changed($("#rules"), all)) {
    $("#rules").replaceChildren(...all.map((rule) => make("li", rule)));
  }
  write($("#waiting"), waitingFor(model));

  const midMatch = Number(model.room.fields.match_race) > 1;
  const rematch = model.view === "result" && !midMatch ? "Rematch" : "Ready";
  write($("#ready"), model.ready ? "Not ready" : rematch);
  $("#ready").classList.toggle("primary", !model.ready);
  $("#start").classList.toggle("primary", model.ready || !model.seat.isPlayer);
}
