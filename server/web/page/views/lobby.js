// Between races: who is here, the rules, and how to invite more.
import { $, $$, setAttribute, write } from "../parts/dom.js";
import { drawInvite } from "../parts/invite.js";
import { drawNextRace } from "../parts/next.js";
import { drawProof } from "../parts/proof.js";
import { drawStandings } from "../parts/rows.js";
import { drawTally } from "../parts/tally.js";
import { joined } from "../words/figures.js";
import { readyCount } from "../words/lobby.js";
import { crowning, lastRace } from "../words/sentences.js";

/** @import { Model } from "../model/model.js" */

/** @param {Model} model */
export function drawLobby(model) {
  const { room } = model;
  const { champion, fields: race } = model.results.last ?? {};
  write($("#tally"), readyCount(model));
  for (const button of $$("[data-preset]")) {
    setAttribute(button, "aria-pressed", String(button.dataset.preset === room.fields.preset));
  }
  write($("#last"), joined(" ", [race && lastRace(race), champion && crowning(champion)]));
  drawProof(room.fields);

  drawNextRace(model);
  drawInvite(model);
  drawTally(model);
  drawStandings(model, "Players");
  return "";
}
