// The tab's title, for someone who is looking at another.
import { joined, ordinal } from "./figures.js";
import { readyCount } from "./lobby.js";
import { raceClock } from "./race.js";
import { headline } from "./sentences.js";

/** @import { Model } from "../model/model.js" */

/** @param {Model} model */
function inRace(model) {
  const { me, play, playing, room } = model;
  if (room.paused) return "Paused";
  if (room.inLastSeconds) return `${raceClock(model).time} left`;
  if (!playing) return "Race on";
  if (play.shown?.state === "stuck") return "Stuck!";
  return me && play.shown?.moves ? `You are ${ordinal(me.rank)}` : "Go!";
}

/** @param {Model} model */
function state(model) {
  const { results, seat, view } = model;
  if (view === "lobby") return readyCount(model);
  if (view === "countdown") return `Starts in ${model.count}`;
  if (view === "race") return inRace(model);
  if (view !== "result" || !results.last) return "";
  const { champion, fields, onPodium } = results.last;
  if (onPodium) return `Champion: ${champion?.name}`;
  return headline(fields, fields.name === seat.name);
}

/** @param {Model} model */
export function tabTitle(model) {
  return joined(" · ", [state(model), "race2048"]);
}
