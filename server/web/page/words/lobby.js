// What is said between races: the rules, and what everyone is waiting for.
import { playerName } from "../model/names.js";
import { clock, plural } from "./figures.js";

/** @import { Fields } from "../model/message.js" */
/** @import { Model } from "../model/model.js" */

const LARGEST_TARGET = "131072";

/**
 * Nobody makes the largest tile against a clock.
 * @param {Fields} settings
 */
export function isForScore({ target, time_limit }) {
  return target === LARGEST_TARGET && Number(time_limit) > 0;
}

/** @param {Fields} settings */
export function goal(settings) {
  const limit = clock(Number(settings.time_limit) * 1000);
  return isForScore(settings) ? `Best score in ${limit}` : `First to ${settings.target}`;
}

/** @param {Fields} race a ROOM or a RESULT @returns {string} empty outside a match */
export function matchRace({ match_race, best_of }) {
  if (!match_race) return "";
  return Number(match_race) > Number(best_of) ? "Tie-break" : `Race ${match_race} of ${best_of}`;
}

/** @param {Fields} settings @returns {string[]} */
export function rules(settings) {
  const { size, lives, time_limit, finish, auto_handicap, closed } = settings;
  const all = [goal(settings), `${size}×${size}`];
  if (Number(lives)) all.push(plural(lives, "life", "lives"));
  if (Number(time_limit) && !isForScore(settings)) {
    all.push(`${clock(Number(time_limit) * 1000)} limit`);
  }
  if (Number(finish)) all.push(`${clock(Number(finish) * 1000)} to finish after the winner`);
  if (Number(auto_handicap)) all.push("Handicaps");
  if (Number(closed)) all.push("No latecomers");
  if (matchRace(settings)) all.push(matchRace(settings));
  return all;
}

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
    if (isHost) return "You hold the host key, so only you can start the race.";
    if (room.fields.host === "0") return "Waiting for the host to arrive.";
    return host ? `Waiting for the host, ${host}, to start.` : "Waiting for the host to start.";
  }
  const missing = Number(room.fields.min_players) - room.present;
  let wait = "The race starts when everyone is ready.";
  if (missing === 1 && room.present === 1) wait = "Waiting for a second player.";
  else if (missing > 0) wait = `Waiting for ${plural(missing, "more player")}.`;
  return host ? `${wait} Host: ${host}.` : wait;
}
