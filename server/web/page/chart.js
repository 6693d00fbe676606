// Each player's score over time, from the standings this screen has seen.
import { $, clock, hue } from "./dom.js";

/** @import { Fields } from "./message.js" */
/** @typedef {{ms: number, scores: Map<string, number>}} Sample */

const SAMPLES_MAX = 200;
const NAMED = 3;

/** @param {string} tag @param {Record<string, string | number>} attributes */
function shape(tag, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.textContent = text;
  return element;
}

export class Chart {
  /** @type {Sample[]} */
  #samples = [];
  #stepMs = 0;
  #race = "";

  /** @param {string} race names the race; a new one clears the chart
   * @param {number} ms @param {Fields[]} rows */
  record(race, ms, rows) {
    if (race !== this.#race) [this.#race, this.#samples, this.#stepMs] = [race, [], 100];
    const samples = this.#samples;
    // The last sample is always the latest; it stays only once it is a step past the one before.
    const [before, last] = samples.slice(-2);
    if (last && last.ms - before.ms < this.#stepMs) samples.pop();
    samples.push({ ms, scores: new Map(rows.map((row) => [row.id, +row.score])) });
    if (samples.length <= SAMPLES_MAX) return;
    this.#samples = samples.filter((_, i) => i % 2 === 0);
    this.#stepMs *= 2;
  }

  /** @param {Fields[]} rows */
  draw(rows) {
    const chart = $("#chart");
    const { width, height } = chart.getBoundingClientRect();
    const em = parseFloat(getComputedStyle(chart).fontSize);
    const endMs = Math.max(1, this.#samples.at(-1)?.ms ?? 0);
    const top = Math.max(8, ...this.#samples.map(({ scores }) => Math.max(...scores.values())));
    const floor = height - 2 * em;
    const x = (/** @type {number} */ ms) => em + (ms / endMs) * (width - 7.5 * em);
    const y = (/** @type {number} */ score) => floor - (score / top) * (floor - 2.5 * em);

    let labelY = 0;
    const named = rows.slice(0, NAMED).sort((a, b) => +b.score - +a.score);
    const lines = [...named, ...rows.slice(NAMED)].map((row, place) => {
      const seen = this.#samples.filter(({ scores }) => scores.has(row.id));
      const points = seen.map(({ ms, scores }) => `${x(ms) | 0},${y(scores.get(row.id) ?? 0) | 0}`);
      const line = shape("g", { class: place < NAMED ? "named" : "" });
      line.style.setProperty("--hue", hue(row.id));
      line.append(shape("polyline", { points: points.join(" ") }));
      labelY = Math.max(labelY + 1.1 * em, Math.min(y(+row.score), y(0) - 2 * em) + em / 3);
      if (place < NAMED) line.append(shape("text", { x: x(endMs) + em / 2, y: labelY }, row.name));
      return line;
    });
    chart.replaceChildren(
      shape("path", { d: `M${em} ${y(top)}H${x(endMs)}M${em} ${y(0)}H${x(endMs)}` }),
      shape("text", { x: em, y: 1.8 * em }, `${top} points`),
      shape("text", { x: em, y: height - 0.7 * em }, "0:00"),
      shape("text", { x: x(endMs), y: height - 0.7 * em, "text-anchor": "end" }, clock(endMs)),
      ...lines.reverse(),
    );
  }
}
