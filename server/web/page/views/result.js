// The end of a race: the winner's moment, or the champion's, and the final standings.
import { isOffered } from "../model/actions.js";
import { raceKey } from "../model/room.js";
import { paintBoard } from "../parts/board.js";
import { drawChart } from "../parts/chart.js";
import { throwConfetti } from "../parts/confetti.js";
import { $, $$, changed, show, write } from "../parts/dom.js";
import { shrinkToFit } from "../parts/fit.js";
import { drawInvite } from "../parts/invite.js";
import { drawNextRace } from "../parts/next.js";
import { drawStandings } from "../parts/rows.js";
import { drawTally } from "../parts/tally.js";
import { joined } from "../words/figures.js";
import { knownTiles, readyCount } from "../words/lobby.js";
import { ownPlace, ownRace } from "../words/result.js";
import { headline, matchRace, outcome } from "../words/sentences.js";
import { drawPodium } from "./podium.js";

/** @import { Fields } from "../model/message.js" */
/** @import { Model } from "../model/model.js" */
/** @import { Result } from "../model/results.js" */

/** So many rows take no more room than the top three, our own and a button. */
const SHORT_LIST = 5;

/** @param {Model} model @param {Result} result */
function drawBanner({ seat, myPlace }, result) {
  const { fields, rows } = result;
  const title = headline(fields, fields.name === seat.name);
  const figures = joined("\n", [outcome(fields), ownPlace(result, myPlace)]);
  const banner = $("#result");
  write($("#winner"), title);
  write($("#figures"), figures);

  // The board that won may be of an earlier life than the one that the winner ended on.
  const row = rows.find(({ id }) => id === fields.id);
  const cells = row?.best_life ? row.best_cells : row?.cells;
  show($("#winning"), fields.tile);
  if (fields.tile) paintBoard($("#winning"), cells ?? fields.tile);

  if (changed(banner, banner.textContent, banner.offsetWidth, banner.offsetHeight)) {
    shrinkToFit($("#winner"), banner);
  }
  return figures;
}

/**
 * Confetti is for the winner, and for those who only watched.
 * @param {Model} model @param {Result} result @param {Fields | undefined} crowned
 */
function celebrate({ seat, myPlace }, { key, fields }, crowned) {
  const hero = crowned?.name ?? fields.name;
  const isNews = changed($("#confetti"), key, crowned?.name);
  if (isNews && hero && (!myPlace || hero === seat.name)) throwConfetti();
}

/**
 * Marks the lists that would bury what is beneath them, which the style then cuts short.
 * @param {Model} model
 */
function foldLongLists(model) {
  for (const list of $$(".list")) {
    const isLong = list.children.length > SHORT_LIST;
    list.classList.toggle("folded", isLong && isOffered(model, "unfold", { list: list.id }));
  }
}

/** @param {Model} model */
export function drawResult(model) {
  const result = /** @type {Result} */ (model.results.last);
  const { fields, rows } = result;
  const crowned = result.onPodium ? result.champion : undefined;
  $("main").classList.toggle("crowned", Boolean(crowned));
  show($("#result"), !crowned);
  show($("#podium"), crowned);

  write($("#own-race"), ownRace(model, result));
  write($("#proof"), knownTiles(fields));
  write($("#rematch"), `Next race: ${readyCount(model).toLowerCase()}`);
  drawNextRace(model);
  if (model.role === "screen") {
    drawChart(model.history.samplesOf(raceKey(fields)), rows);
    drawInvite(model);
  }
  drawTally(model);
  drawStandings(model, matchRace(fields) || "This race");
  foldLongLists(model);
  celebrate(model, result, crowned);
  return crowned ? drawPodium(model, crowned, fields) : drawBanner(model, result);
}
