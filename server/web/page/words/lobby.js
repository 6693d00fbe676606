// What is said between races about what everyone is waiting for.
import { playerName } from "../model/names.js";
import { plural } from "./figures.js";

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
