// The seconds before a race, before play goes on after a pause, or before a handicap is over.
import { $, setAttribute, write } from "../parts/dom.js";
import { capitalised } from "../words/figures.js";
import { winnerSoFar } from "../words/race.js";
import { goal, matchRace } from "../words/sentences.js";

/** @import { Model } from "../model/model.js" */

/** @param {Model} model */
function about({ handicapMs, me, room }) {
  if (handicapMs && room.endMs <= room.ownStartMs) return "The race ends before you can start.";
  if (handicapMs) return "The others are off. You have a later start.";
  if (room.paused) return "The race goes on.";
  if (me?.handicap) return `You start ${me.handicap} s after the first.`;
  return matchRace(room.fields);
}

/** @param {Model} model */
export function drawCountdown(model) {
  const count = String(model.count);
  write($("#count"), count);
  setAttribute($("#lights"), "data-count", count);
  write($("#goal"), capitalised(goal(model.room.fields)));
  write($("#about"), about(model));
  write($("#finishing"), winnerSoFar(model));
  return winnerSoFar(model) || "Get ready.";
}
