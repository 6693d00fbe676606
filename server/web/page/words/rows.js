// What a player's row says, in each view.
import { joined, plural, tenths } from "./figures.js";

/** @import { Fields } from "../model/message.js" */
/** @import { Model } from "../model/model.js" */

/**
 * @typedef {object} Line
 * @property {Fields} row
 * @property {string} place
 * @property {boolean} mine
 * @property {string} note beneath the name
 * @property {string} points
 * @property {string} tile
 */

/**
 * What keeps a player from racing, if anything.
 * @param {Fields} row
 */
function trouble({ state, away, next }) {
  if (state === "stuck" || state === "resigned" || state === "left") return state;
  if (away) return "away";
  return next ? "in the next race" : "";
}

/** @param {Model} model @param {Fields} row */
export function raceNote({ room }, row) {
  const waitMs = Number(row.handicap ?? 0) * 1000 - room.clockMs;
  if (row.won_ms) return tenths(row.won_ms);
  return trouble(row) || (waitMs > 0 ? `starts in ${Math.ceil(waitMs / 1000)}` : "");
}

/** @param {Model} model @param {Fields} row */
function leadNote({ room }, row) {
  if (room.isWon) return "";
  if (row.close) return "close to winning";
  return room.leads(row) ? "leads" : "";
}

/** @param {Model} model @param {Fields} row our own */
function gap({ room }, row) {
  const above = room.rows.find(({ rank }) => Number(rank) === Number(row.rank) - 1);
  const points = Number(row.ahead_best ?? above?.best) - Number(row.best);
  const name = row.ahead_name ?? above?.name;
  return points > 0 && !row.won_ms ? `${plural(points, "point")} behind ${name}` : "";
}

/** @param {Model} model @param {Fields} row of the present standings */
function marks({ room, isHost }, row) {
  const { host, standin_for } = room.fields;
  return [
    row.id === (standin_for ?? host) && "host",
    standin_for && row.id === host && "stands in",
    isHost && row.lag && "bad link",
    row.handicap && `+${row.handicap} s`,
  ];
}

/** @param {Model} model @param {Fields} row @returns {Line} */
function lobbyLine(model, row) {
  const wins = Number(row.wins) && plural(row.wins, "win");
  return {
    row,
    place: row.rank,
    mine: row.id === model.seat.id,
    note: joined(" · ", [...marks(model, row), trouble(row), row.bot && "bot", wins]),
    points: row.ready ? "Ready" : "",
    tile: "0",
  };
}

/** @param {Model} model @param {Fields} row @returns {Line} */
function raceLine(model, row) {
  // The ranking goes by the best life, which after a retry is not the one on the board.
  const fromEarlierLife = Number(row.best) > Number(row.score);
  if (row.next) return { ...lobbyLine(model, row), place: "+" };
  const mine = row.id === model.seat.id;
  const news = [raceNote(model, row), leadNote(model, row), mine && gap(model, row)];
  return {
    row,
    place: row.rank,
    mine,
    note: joined(" · ", [...news, ...marks(model, row)]),
    points: fromEarlierLife ? `best ${row.best}` : row.best,
    tile: row.tile,
  };
}

/**
 * The final standings, with what has become of each player since, and then those who did not race.
 * @param {Model} model @param {Fields[]} finalRows @returns {Line[]}
 */
function resultLines(model, finalRows) {
  const present = model.room.rows;
  const places = finalRows.filter(({ place }) => place !== "0");
  const lines = places.map((row) => {
    const now = present.find(({ name }) => name === row.name);
    const ending = row.won_ms ? tenths(row.won_ms) : row.state === "resigned" && row.state;
    const since = now ? [now.ready && "ready", lobbyLine(model, now).note] : ["left"];
    return {
      row,
      place: row.place,
      mine: row === model.myPlace,
      note: joined(" · ", [ending, ...since]),
      points: row.best,
      tile: row.best_tile ?? row.tile,
    };
  });
  for (const row of present) {
    if (places.some(({ name }) => name === row.name)) continue;
    const line = lobbyLine(model, row);
    const note = joined(" · ", ["did not race", row.ready && "ready", line.note]);
    lines.push({ ...line, row: { ...row, best: "0" }, place: "+", note, points: "" });
  }
  return lines;
}

/** @param {Model} model @returns {Line[]} */
export function standingsLines(model) {
  const { view, room, results } = model;
  if (view === "result" && results.last) return resultLines(model, results.last.rows);
  if (view === "race") return room.rowsWithLead.map((row) => raceLine(model, row));
  return room.rows.map((row) => lobbyLine(model, row));
}
