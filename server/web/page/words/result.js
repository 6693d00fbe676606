// What is said of a race that has ended.
import { sameName } from "../model/names.js";
import { joined, ordinal, plural, tenths } from "./figures.js";

/** @import { Fields } from "../model/message.js" */
/** @import { Result } from "../model/results.js" */

/** @type {Fields} */
const ENDINGS = {
  stuck: "Nobody could go on.",
  time: "Time is up.",
  stopped: "Race stopped.",
  cancelled: "It counts for nobody.",
};

/** @param {Result} result @param {string} myName @returns {{who: string, did: string}} */
export function verdict({ fields, winnerRemoved }, myName) {
  if (fields.reason === "cancelled") return { who: "Race", did: "called off" };
  if (!fields.by) return { who: "No", did: "winner" };
  if (winnerRemoved) return { who: "The winner", did: "was removed" };
  if (sameName(fields.name, myName)) return { who: "You", did: "win!" };
  return { who: fields.name ?? "Someone", did: "wins!" };
}

/** @param {Result} result @param {Fields | undefined} mine our row in it */
export function figures({ fields, racers }, mine) {
  const byTarget = fields.by === "target";
  const placed = mine && fields.reason !== "cancelled" && !sameName(mine.name, fields.name);
  const time = mine?.won_ms ? ` in ${tenths(mine.won_ms)}` : "";
  return joined("\n", [
    !byTarget && ENDINGS[fields.reason],
    byTarget && `${fields.tile} in ${tenths(fields.won_ms)} and ${plural(fields.moves, "move")}.`,
    fields.by === "score" && `Best score: ${fields.score}.`,
    placed && `You placed ${ordinal(mine.rank)} of ${Math.max(Number(mine.rank), racers)}${time}.`,
  ]);
}

/** @param {Result} result */
export function lastWinner({ fields, winnerRemoved }) {
  if (winnerRemoved) return "The winner of the last race was removed.";
  return `${fields.name ?? "Nobody"} won the last race.`;
}

/**
 * One line on it, for the lobby.
 * @param {Result} result
 */
export function lastRace(result) {
  const { fields } = result;
  if (fields.champion) return `${fields.champion} is the champion.`;
  if (fields.reason === "cancelled") return "The last race was called off.";
  return lastWinner(result);
}

/**
 * On a narrow step it may break between the two, and nowhere else.
 * @param {string} points @param {string} wins
 */
export function haul(points, wins) {
  const figures = [`${plural(points, "point")},`, plural(wins, "win")];
  return figures.map((figure) => figure.replace(" ", "\u00a0")).join(" ");
}
