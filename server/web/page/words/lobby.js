// What is said between races about what everyone is waiting for.
import { playerName } from "../model/names.js";
import { clock, plural } from "./figures.js";

/** @import { Fields } from "../model/message.js" */
/** @import { Model } from "../model/model.js" */

/** @param {Model} model */
export function readyCount({ room }) {
  return room.present ? `${room.ready} of ${room.present} ready` : "Waiting for players";
}

/** @param {Model} model */
function hostName({ isHost, role, room }) {
  if (!isHost) return playerName(room.fields.host_name);
  return role === "screen" ? "this screen" : "you";
}

/** @param {Model} model */
export function waitingFor(model) {
  const { room, isHost } = model;
  const host = hostName(model);
  if (room.keyed) {
    if (isHost) return "Only you can start the race.";
    if (room.fields.host === "0") return "Waiting for the host to arrive.";
    return host ? `Waiting for the host, ${host}, to start.` : "Waiting for the host to start.";
  }
  const missing = Number(room.fields.min_players) - room.present;
  let wait = "The race starts when everyone is ready.";
  if (missing === 1 && room.present === 1) wait = "Waiting for a second player.";
  else if (missing > 0) wait = `Waiting for ${plural(missing, "more player")}.`;
  const title = room.fields.standin_for ? "Stand-in" : "Host";
  return host ? `${wait} ${title}: ${host}.` : wait;
}

/** @param {Fields} race a ROOM or a RESULT */
export function knownTiles({ fixed_seed }) {
  return fixed_seed ? "Known tiles: whoever chose the seed can rehearse this race." : "";
}

/**
 * Warns of a later start that may leave someone no race. Without a time limit, the last race to
 * the same target is the measure.
 * @param {Model} model @param {string} name @param {string | undefined} seconds
 */
export function startsTooLate({ room, results }, name, seconds) {
  const { target, time_limit } = room.fields;
  const last = results.last?.fields;
  const waitMs = Number(seconds ?? 0) * 1000;
  const limitMs = Number(time_limit) * 1000;
  const late = `${name} starts ${clock(waitMs)} late, but the`;
  if (limitMs && waitMs >= limitMs) return `${late} race lasts only ${clock(limitMs)}.`;
  const tookMs = last?.reason === "target" && last.target === target ? Number(last.ms) : Infinity;
  return waitMs > tookMs ? `${late} last race took only ${clock(tookMs)}.` : "";
}
