// What the page adds to the sentences about a result: our own place, and the podium.
import { ordinal, plural, tenths } from "./figures.js";

/** @import { Fields } from "../model/message.js" */
/** @import { Model } from "../model/model.js" */
/** @import { Result } from "../model/results.js" */

const STEPS = 3;
/** More names than these would leave the steps no room. */
const LEVEL_NAMES_MAX = 4;

/** @param {Result} result @param {Fields | undefined} mine our row in it */
export function ownPlace({ fields, racers }, mine) {
  if (!mine || fields.reason === "cancelled" || mine.name === fields.name) return "";
  const time = mine.won_ms ? ` in ${tenths(mine.won_ms)}` : "";
  return `You placed ${ordinal(mine.place)} of ${Math.max(Number(mine.place), racers)}${time}.`;
}

/**
 * One true thing about our own race: the most cheering that holds.
 * @param {Model} model @param {Result} result
 */
export function ownRace({ myPlace: mine, results }, { fields, rows, climbed }) {
  if (!mine || fields.reason === "cancelled") return "";
  const best = Number(mine.best);
  const entry = results.tally.rows.find(({ name }) => name === mine.name);
  if (best > 0 && best >= Number(entry?.best) && Number(entry?.races) >= 2) {
    return `Your best score of the evening: ${best}.`;
  }
  if (climbed) return `Up ${plural(climbed, "place")} from the last race.`;
  const above = rows.slice(0, rows.indexOf(mine)).reverse();
  const ahead = above.find((row) => Number(row.best) > best);
  if (ahead) return `${plural(Number(ahead.best) - best, "point")} behind ${ahead.name}.`;
  const moves = Number(mine.best_moves ?? mine.moves);
  return moves ? `You reached ${mine.best_tile ?? mine.tile} in ${plural(moves, "move")}.` : "";
}

/**
 * Who stands on the steps, and a line for those who are level with the last of them.
 * @param {Fields} champion @param {Fields[]} contenders the entries of those who raced in the match
 */
export function podiumOf({ name, points, wins }, contenders) {
  const first = { name, place: "1", match_points: points, match_wins: wins };
  const people = [first, ...contenders.filter((entry) => entry.name !== name)];
  const level = people.slice(STEPS).filter(({ place }) => place === people[STEPS - 1].place);
  return { steps: people.slice(0, STEPS), also: level.length ? alsoPlaced(level) : "" };
}

/** @param {Fields[]} level entries with the same place */
function alsoPlaced(level) {
  const names = level.slice(0, LEVEL_NAMES_MAX).map(({ name }) => name);
  const rest = level.length > names.length ? " and others in the table" : "";
  return `Also ${ordinal(level[0].place)}: ${names.join(", ")}${rest}.`;
}

/**
 * On a narrow step it may break between the two, and nowhere else.
 * @param {Fields} entry
 */
export function haul({ match_points, match_wins }) {
  const figures = [`${plural(match_points, "point")},`, plural(match_wins, "win")];
  return figures.map((figure) => figure.replace(" ", "\u00a0")).join(" ");
}
