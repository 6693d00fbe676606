// Between races: who is here, the rules, and how to invite more.
import { playBoard } from "../parts/board.js";
import { $, $$, setAttribute, write } from "../parts/dom.js";
import { drawInvite } from "../parts/invite.js";
import { drawNextRace } from "../parts/next.js";
import { drawStandings } from "../parts/rows.js";
import { drawTally } from "../parts/tally.js";
import { joined } from "../words/figures.js";
import { knownTiles, readyCount } from "../words/lobby.js";
import { warmUpScore } from "../words/race.js";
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
  for (const button of $$("[data-races]")) {
    setAttribute(button, "aria-pressed", String(button.dataset.races === room.fields.best_of));
  }
  if (model.role === "player") playBoard($("#warm-up .board"), model.warmUp.board);
  write($("#warm-up-score"), warmUpScore(model));
  write($("#last"), joined(" ", [race && lastRace(race), champion && crowning(champion)]));
  write($("#proof"), knownTiles(room.fields));

  drawNextRace(model);
  drawInvite(model);
  drawTally(model);
  drawStandings(model, "Players");
  return "";
}
