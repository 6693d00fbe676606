// The champion of a match, between the second and the third.
import { sameName } from "../model/names.js";
import { $, arrange, changed, write } from "../parts/dom.js";
import { shrinkToFit } from "../parts/fit.js";
import { plural } from "../words/figures.js";
import { haul, lastRace, lastWinner } from "../words/result.js";

/** @import { Model } from "../model/model.js" */
/** @import { Result } from "../model/results.js" */

/** @param {Model} model @param {Result} result */
function topThree({ results }, { fields }) {
  const champion = {
    name: fields.champion,
    match_points: fields.champion_points,
    match_wins: fields.champion_wins,
  };
  const others = results.tally.filter(({ name, match_points }) => {
    return match_points && !sameName(name, champion.name);
  });
  return [champion, ...others.slice(0, 2)];
}

/** @param {Model} model @param {Result} result */
export function drawPodium(model, result) {
  const { champion, match_race } = result.fields;
  const podium = $("#podium");
  const people = topThree(model, result);
  const title = sameName(champion, model.seat.name) ? "You are the champion!" : "The champion";
  write($("#crowning"), title);
  write($("#decider"), `After ${plural(match_race, "race")}. ${lastWinner(result)}`);

  const names = people.map((person) => person.name);
  const steps = arrange($("#steps"), "#step", names).map(({ item }) => item);
  steps.forEach((step, place) => {
    write($(".name", step), people[place].name);
    write($(".haul", step), haul(people[place].match_points, people[place].match_wins));
    write($(".block", step), String(place + 1));
  });
  if (changed(podium, names, podium.offsetWidth, podium.offsetHeight)) {
    for (const step of steps) shrinkToFit($(".name", step), step);
  }
  return lastRace(result);
}
