// What is said while a race is on.
import { clock, clockLeft, ordinal, tenths } from "./figures.js";

/** @import { Model } from "../model/model.js" */

/** @param {Model} model @returns {{time: string, sense: string}} */
export function raceClock({ room }) {
  const down = room.endMs < Infinity;
  const time = down ? clockLeft(room.endMs - room.clockMs) : clock(room.clockMs);
  if (room.paused) return { time, sense: "paused" };
  return { time, sense: down ? "left" : "so far" };
}

/** @param {Model} model */
export function retryTime({ play, now, room }) {
  if (play.retryBy === undefined) return "";
  const leftMs = Math.min(play.retryBy - now(), room.endMs - room.clockMs);
  if (leftMs <= 0) return "The race may end without you now.";
  return `Retry within ${clockLeft(leftMs)}, or the race may end without you.`;
}

/**
 * The headline for someone who only watches.
 * @param {Model} model
 */
export function whyOut({ out, me }) {
  if (out === "waiting") return "You race in the next one";
  if (out === "resigned") return "You resigned";
  if (out === "spent") return "No lives left";
  return me?.won_ms ? `You placed ${ordinal(me.rank)} in ${tenths(me.won_ms)}` : "You made it!";
}

/**
 * While the others finish.
 * @param {Model} model
 */
export function winnerSoFar({ room, seat }) {
  const { winner } = room;
  if (!room.isWon) return "";
  if (!winner) return "The race is won. The rest race for places.";
  const name = winner.id === seat.id ? "You" : winner.name;
  return `${name} won in ${tenths(winner.won_ms)}. The rest race for places.`;
}

/** @param {Model} model @returns {string[]} a headline and a note */
export function pauseWords({ isHost, out }) {
  const headline = isHost ? "Paused" : "Paused by the host";
  return [headline, isHost || out ? "The clock stands still." : "Your board is safe."];
}

/** @param {Model} model */
export function warmUpScore({ warmUp: { board } }) {
  return board.state === "stuck" ? "Stuck. Move to start over." : `Score ${board.score}`;
}
