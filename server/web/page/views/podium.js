// The champion of a match, between the next two.
import { $, arrange, changed, setAttribute, show, write } from "../parts/dom.js";
import { shrinkToFit } from "../parts/fit.js";
import { plural } from "../words/figures.js";
import { haul, podiumOf } from "../words/result.js";
import { crowning, lastRace } from "../words/sentences.js";

/** @import { Fields } from "../model/message.js" */
/** @import { Model } from "../model/model.js" */

/** @param {Model} model @param {Fields} champion @param {Fields} race the last one's RESULT */
export function drawPodium({ results, seat }, champion, race) {
  const podium = $("#podium");
  const { steps, also } = podiumOf(champion, results.contenders);
  const title = champion.name === seat.name ? "You are the champion!" : "The champion";
  write($("#crowning"), title);
  show($("#level"), also);
  write($("#level"), also);
  write($("#decider"), `After ${plural(champion.races, "race")}. ${lastRace(race)}`);

  const names = steps.map(({ name }) => name);
  const items = arrange($("#steps"), "#step", names);
  items.forEach((item, index) => {
    const entry = steps[index];
    write($(".name", item), entry.name);
    write($(".haul", item), haul(entry));
    write($(".block", item), entry.place);
    setAttribute($(".block", item), "data-place", entry.place);
  });
  if (changed(podium, podium.textContent, podium.offsetWidth, podium.offsetHeight)) {
    for (const item of items) shrinkToFit($(".name", item), item);
  }
  return crowning(champion);
}
