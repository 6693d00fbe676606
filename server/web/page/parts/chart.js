// Each player's score over time.
import { clock } from "../words/figures.js";
import { $, changed, make, show, tint, write } from "./dom.js";

/** @import { Sample } from "../model/history.js" */
/** @import { Fields } from "../model/message.js" */

/** The side of the drawing, which the style stretches to fill its place. */
const SIDE = 1000;
const NAMED = 3;

/** @param {Sample[]} samples @param {string} id @param {number} endMs @param {number} peak */
function line(samples, id, endMs, peak) {
  const points = samples
    .filter(({ scores }) => id in scores)
    .map(({ ms, scores }) => [(SIDE * ms) / endMs, SIDE - (SIDE * scores[id]) / peak]);
  const polyline = document.createElementNS("http://www.w3.org/2000/svg", "polyline");
  polyline.setAttribute("points", points.map((point) => point.map(Math.round)).join(" "));
  tint(polyline, id);
  return polyline;
}

/** @param {Fields} row */
function legendEntry({ id, name }) {
  const entry = make("li");
  entry.append(make("bdi", name));
  entry.setAttribute("translate", "no");
  tint(entry, id);
  return entry;
}

/**
 * @param {Sample[]} samples @param {Fields[]} rows best first
 * @param {string} [time] the race clock. Every line is made anew, so in a race that waits for it
 */
export function drawChart(samples, rows, time) {
  const endMs = Math.max(1, samples[samples.length - 1]?.ms ?? 0);
  const names = rows.map(({ name }) => name);
  const progress = time ?? [endMs, samples.length];
  show($("#chart"), samples.length);
  const peak = Math.max(0, ...samples.map(({ scores }) => Math.max(...Object.values(scores))));
  if (!changed($("#chart"), progress, peak > 0, [...names].sort())) return;

  const lines = rows.map(({ id }) => line(samples, id, endMs, peak || 1));
  for (const leader of lines.slice(0, NAMED)) leader.classList.add("named");
  // The last to be drawn lies on top.
  $("#lines").replaceChildren(...lines.reverse());
  $("#legend").replaceChildren(...rows.slice(0, NAMED).map(legendEntry));
  write($("#peak"), peak ? `${peak} points` : "No points yet");
  write($("#span"), clock(endMs));
}
