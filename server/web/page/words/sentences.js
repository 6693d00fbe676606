// What is said about rules and results, in the words of proto/sentences.c. A test holds both to
// tests/unit/data/sentences.txt.
import { clock, plural, tenths } from "./figures.js";

/** @import { Fields } from "../model/message.js" */

export const LARGEST_TARGET = 131072;

/** Why a race ended, if not by the target. @type {Fields} */
const ENDINGS = {
  stuck: "Nobody is still playing.",
  time: "Time is up.",
  stopped: "The race was stopped.",
};

/** @param {string} seconds */
const duration = (seconds) => clock(Number(seconds) * 1000);

/**
 * Nobody makes the largest tile against a clock.
 * @param {Fields} room
 */
export function isForScore({ target, time_limit }) {
  return Number(target) === LARGEST_TARGET && Number(time_limit) > 0;
}

/** @param {Fields} room */
export function goal(room) {
  if (isForScore(room)) return `best score in ${duration(room.time_limit)}`;
  return `first to ${room.target}`;
}

/** @param {Fields} room @returns {string[]} the parts of the sentence */
export function rules(room) {
  const { size, lives, time_limit, finish, auto_handicap, closed } = room;
  const limit = Number(time_limit) && !isForScore(room) ? ` in ${duration(time_limit)}` : "";
  const parts = [`${size}×${size}`, goal(room) + limit];
  if (Number(lives)) parts.push(plural(lives, "life", "lives"));
  if (Number(finish)) parts.push(`${duration(finish)} to finish`);
  if (Number(auto_handicap)) parts.push("handicaps");
  if (Number(closed)) parts.push("no latecomers");
  return parts;
}

/** @param {Fields} race a ROOM or a RESULT @returns {string} empty outside a match */
export function matchRace({ match_race, best_of }) {
  if (!match_race) return "";
  return Number(match_race) > Number(best_of) ? "Tie-break" : `Race ${match_race} of ${best_of}`;
}

/** @param {Fields} result @param {boolean} own whether the winner is the one who reads it */
export function headline({ reason, by, name, removed }, own) {
  if (reason === "cancelled") return "Called off";
  if (!by) return "Nobody wins";
  if (removed) return "The winner was removed";
  return own ? "You win!" : `${name} wins!`;
}

/** @param {Fields} result */
export function outcome({ reason, by, name, removed, tile, score, moves, won_ms }) {
  if (reason === "cancelled") return "The race was called off. It counts for nobody.";
  if (removed) return "The winner was removed by the host.";
  if (by === "target") {
    return `${name} wins, first to ${tile}, in ${plural(moves, "move")} and ${tenths(won_ms)}.`;
  }
  if (!by) return `${ENDINGS[reason]} Nobody wins.`;
  return `${ENDINGS[reason]} ${name} wins with the best score, ${score}.`;
}

/** @param {Fields} result */
export function lastRace({ reason, by, name, removed }) {
  if (reason === "cancelled") return "The last race was called off.";
  if (removed) return "The winner of the last race was removed.";
  return `${by ? name : "Nobody"} won the last race.`;
}

/** @param {Fields} champion as in CHAMPION */
export function crowning({ name, points, wins }) {
  return `${name} is the champion, with ${plural(points, "point")} and ${plural(wins, "win")}.`;
}
