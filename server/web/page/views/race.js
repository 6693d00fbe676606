// A race: our own board while we play, and other people's when we watch.
import { isOffered } from "../model/actions.js";
import { ROWS_MAX } from "../model/feed.js";
import { playBoard } from "../parts/board.js";
import { drawChart } from "../parts/chart.js";
import { $, setAttribute, show, write } from "../parts/dom.js";
import { rowsThatFit } from "../parts/fit.js";
import { drawInvite } from "../parts/invite.js";
import { drawStandings } from "../parts/rows.js";
import { LEADERS, drawWall } from "../parts/wall.js";
import { capitalised } from "../words/figures.js";
import { pauseNote, raceClock, retryTime, whyOut, winnerSoFar } from "../words/race.js";
import { goal, isForScore, matchRace } from "../words/sentences.js";

/** @import { Appetite } from "../model/feed.js" */
/** @import { Model } from "../model/model.js" */

/** @param {Model} model */
function drawGauges({ me, play, room }) {
  const board = play.shown;
  const { lives, target } = room.fields;
  const players = Math.max(Number(me?.rank), Number(room.counts.players));
  const life = board?.life ?? "–";
  write($("#rank"), me && !me.next ? `${me.rank}/${players}` : "–");
  write($("#score"), String(board?.score ?? "–"));
  write($("#life"), Number(lives) ? `${life}/${lives}` : String(life));
  write($("#target"), target);
  show($("#aim-gauge"), !isForScore(room.fields));
}

/**
 * What is said over the boards, if anything.
 * @param {Model} model @returns {string[]}
 */
function headlines(model) {
  if (model.room.paused) return ["Paused", pauseNote(model)];
  if (model.role === "screen") return [];
  if (model.out) return [whyOut(model)];
  return isOffered(model, "retry") ? ["Stuck!", retryTime(model)] : [];
}

/** @param {Model} model */
export function drawRace(model) {
  const { history, play, playing, role, room } = model;
  const watching = !playing && !room.paused;
  const [headline = "", note = ""] = headlines(model);
  const { time, sense } = raceClock(model);

  setAttribute($("#stage"), "data-shows", watching ? "wall" : "board");
  show($("#board"), playing && play.shown);
  show($("#wall"), watching);
  show($("#out"), headline);
  write($("#why"), headline);
  write($("#why-note"), note);
  write($("#retry"), play.retrying ? "Dealing…" : "Retry");
  write($("#finishing"), winnerSoFar(model));
  write($("#time"), time);
  write($("#sense"), sense);

  if (playing && play.shown) playBoard($("#board"), play.shown);
  if (role === "player") {
    drawGauges(model);
  } else {
    write($("#aim"), capitalised(goal(room.fields)));
    drawChart(history.samplesOf(room.raceKey), room.rows);
    drawInvite(model);
  }
  if (watching) drawWall(model);
  else write($("#wall-page"), "");
  drawStandings(model, matchRace(room.fields) || "Standings");
  return role === "player" || room.paused ? headline || "Go!" : "";
}

/**
 * How much of the standings is on show while a race is on. Call it after drawing.
 * @param {Model} model @returns {Appetite}
 */
export function raceAppetite({ out, rights, role, view }) {
  if (role === "screen") return { rows: ROWS_MAX, boards: ROWS_MAX };
  // We may be one of the top ourselves, and the wall shows only rivals.
  const boards = out ? LEADERS + 1 : 0;
  // Any row may have a claim to answer, or be wanted under Players.
  if (rights.allow("GIVE")) return { rows: ROWS_MAX, boards };
  // Someone who waits out a handicap is shown no rows, but is told who has won.
  return { rows: view === "race" ? rowsThatFit($("#rows")) : 1, boards };
}
