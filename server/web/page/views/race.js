// A race: our own board while we play, and other people's when we watch.
import { isOffered } from "../model/actions.js";
import { CROWD, ROWS_MAX } from "../model/feed.js";
import { raceKey } from "../model/room.js";
import { playBoard } from "../parts/board.js";
import { drawChart } from "../parts/chart.js";
import { $, setAttribute, show, write } from "../parts/dom.js";
import { rowsThatFit } from "../parts/fit.js";
import { drawInvite } from "../parts/invite.js";
import { drawStandings } from "../parts/rows.js";
import { LEADERS, drawWall } from "../parts/wall.js";
import { capitalised } from "../words/figures.js";
import {
  pauseWords,
  raceClock,
  retryTime,
  warmUpScore,
  whyOut,
  winnerSoFar,
} from "../words/race.js";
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

/** @param {Model} model */
function stageShows({ lastLook, playing, room, warmUp }) {
  if (playing || room.paused) return "board";
  if (lastLook) return "ending";
  return warmUp.chosen ? "warm-up" : "wall";
}

/**
 * What is said over the boards, if anything.
 * @param {Model} model @param {string} shows @returns {string[]}
 */
function headlines(model, shows) {
  if (model.room.paused) return pauseWords(model);
  if (model.role === "screen") return [];
  if (shows === "ending") return [whyOut(model)];
  if (shows === "warm-up") return ["Warm-up: does not count", warmUpScore(model)];
  if (shows === "wall") return [whyOut(model), "Swipe to play a warm-up board."];
  return isOffered(model, "retry") ? ["Stuck!", retryTime(model)] : [];
}

/** @param {Model} model */
export function drawRace(model) {
  const { history, play, role, room, warmUp } = model;
  const shows = stageShows(model);
  const watching = shows === "wall";
  const board = shows === "warm-up" ? warmUp.board : !watching && !room.paused && play.shown;
  const [headline = "", note = ""] = headlines(model, shows);
  const { time, sense } = raceClock(model);

  setAttribute($("#stage"), "data-shows", shows);
  show($("#board"), board);
  show($("#wall"), watching);
  show($("#out"), headline);
  write($("#why"), headline);
  write($("#why-note"), note);
  write($("#retry"), play.retrying ? "Dealing…" : "Retry");
  write($("#finishing"), winnerSoFar(model));
  write($("#time"), time);
  write($("#sense"), sense);
  $("#clock").classList.toggle("hurry", room.inLastSeconds);

  if (board) playBoard($("#board"), board);
  if (role === "player") {
    drawGauges(model);
  } else {
    write($("#aim"), capitalised(goal(room.fields)));
    drawChart(history.samplesOf(raceKey(room.fields)), room.rows, time);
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
export function raceAppetite({ out, rights, role, room, view }) {
  if (role === "screen") return { rows: ROWS_MAX, boards: ROWS_MAX, crowd: room.players > CROWD };
  // We may be one of the top ourselves, and the wall shows only rivals.
  const top = LEADERS + 1;
  // Whoever is about to win may have a row beneath those, and is on the wall too.
  const leadRank = Number(room.rows.find((row) => room.leads(row))?.rank ?? 0);
  const boards = out ? Math.max(top, leadRank) : 0;
  // Any row may have a claim to answer, or be wanted under Players.
  if (rights.allow("GIVE")) return { rows: ROWS_MAX, boards };
  // Someone who waits out a handicap is shown no rows, but is told who has won.
  return { rows: view === "race" ? rowsThatFit($("#rows")) : 1, boards };
}
