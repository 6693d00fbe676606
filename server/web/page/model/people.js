// The people whom a host can decide about. They go by name, since not all of them have a seat.

/** @import { Model } from "./model.js" */

/**
 * The row of someone's seat, unless they have left.
 * @param {Model} model @param {string} name
 */
export function seatOf({ room }, name) {
  return room.rows.find((row) => row.name === name && row.state !== "left");
}

/**
 * A stand-in decides nothing about the host whom it stands in for.
 * @param {Model} model @param {string} name
 */
export function isAwaitedHost(model, name) {
  const row = seatOf(model, name);
  return Boolean(row) && row?.id === model.room.fields.standin_for;
}

/**
 * Every name that a screen can show just now. The podium's are all in the table.
 * @param {Model} model
 */
export function namesOnShow({ room, results }) {
  const past = room.phase === "lobby" ? [...(results.last?.rows ?? []), ...results.tally.rows] : [];
  return [...new Set([...room.rows, ...past].map(({ name }) => name))];
}

/**
 * Every name or address that a sentence can hold just now.
 * @param {Model} model @returns {string[]}
 */
export function knownNames({ hello, results, room, seat }) {
  const { last, tally } = results;
  const rows = [...room.rowsWithLead, ...(last?.rows ?? []), ...tally.rows];
  const { name, host_name, stopped_by } = room.fields;
  const others = [seat.name, last?.fields.name, last?.champion?.name, host_name, stopped_by];
  const people = rows.flatMap((row) => [row.name, row.ahead_name, row.claims]);
  const held = seat.id ? [] : seat.held.all.flatMap((old) => [old.name, old.room]);
  const places = [hello.title, name, room.invite.screen?.replace("http://", "")];
  return [...places, ...others, ...people, ...held].map((known) => known ?? "");
}

/**
 * The rows of those who could be given someone's seat. A stand-in gives nothing to itself.
 * @param {Model} model
 */
export function takers({ room, rights, seat }) {
  const here = room.rows.filter(({ state, away, bot }) => state !== "left" && !away && !bot);
  return rights.role === "stand-in" ? here.filter(({ id }) => id !== seat.id) : here;
}

/**
 * The row whose claim we are to answer. It goes by the age of the seat, so that the question does
 * not change under the host's finger in a race.
 * @param {Model} model
 */
export function openClaim(model) {
  if (!model.rights.allow("GIVE")) return undefined;
  return takers(model)
    .filter(({ claims }) => claims && !isAwaitedHost(model, claims))
    .sort((a, b) => Number(a.id) - Number(b.id))[0];
}

/**
 * Another length could end the match that is on, which is not for a stand-in.
 * @param {Model} model
 */
export function maySetMatch({ results, rights }) {
  return results.tally.fields.table !== "match" || rights.role !== "stand-in";
}

/**
 * Whether taking another seat would cost this player a board.
 * @param {Model} model @param {string} name
 */
export function hasBoard(model, name) {
  const { phase, paused } = model.room;
  return (phase === "racing" || paused) && seatOf(model, name)?.state !== "waiting";
}
