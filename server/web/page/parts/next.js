// The next race: its rules, and what it is waiting for.
import { capitalised } from "../words/figures.js";
import { startsTooLate, waitingFor } from "../words/lobby.js";
import { matchRace, rules } from "../words/sentences.js";
import { $, changed, make, write } from "./dom.js";

/** @import { Model } from "../model/model.js" */

/** @param {Model} model */
export function drawNextRace(model) {
  const { fields } = model.room;
  const all = [...rules(fields), matchRace(fields)].filter(Boolean).map(capitalised);
  if (changed($("#rules"), all)) {
    $("#rules").replaceChildren(...all.map((rule) => make("li", rule)));
  }
  write($("#waiting"), waitingFor(model));
  const warnings = model.room.rows.map(({ name, handicap }) =>
    startsTooLate(model, name, handicap),
  );
  write($("#too-late"), (model.isHost && warnings.find(Boolean)) || "");

  const midMatch = Number(fields.match_race) > 1;
  const rematch = model.view === "result" && !midMatch ? "Rematch" : "Ready";
  write($("#ready"), model.ready ? "Not ready" : rematch);
  $("#ready").classList.toggle("primary", !model.ready);
  $("#start").classList.toggle("primary", model.ready || model.role === "screen");
}
