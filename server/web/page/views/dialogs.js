// What covers the page: the settings, the players, a new name, the downloads, a question, the help
// and the details of a race.
import { isOffered } from "../model/actions.js";
import { isAwaitedHost, maySetMatch, namesOnShow, seatOf, takers } from "../model/people.js";
import { $, $$, changed, field, make, setAttribute, show, write } from "../parts/dom.js";
import { joined } from "../words/figures.js";
import { roundTrip } from "../words/link.js";
import { startsTooLate } from "../words/lobby.js";
import { LARGEST_TARGET } from "../words/sentences.js";

/** @import { Model } from "../model/model.js" */

const SMALLEST_TARGET = 8;
const FINISH_SECONDS = [0, 10, 15, 30, 60, 120, 300, 600];

/** By the action that each is for. */
const KEYS = {
  ready: "Space: ready, or not",
  start: "Enter: start the race",
  retry: "R: a new board",
  pause: "P: pause, or go on",
  mute: "M: sound and vibration off, or on",
};

/** Where the focus was before the dialog opened. @type {Element | null} */
let opener = null;
/** The dialog for which the settings were last filled in. @type {Model["dialog"]} */
let filledFor;

/** All that the open dialog lets one tab to. */
function controls() {
  return $$("#veil :is(button, input, select)").filter((control) => control.offsetParent);
}

/**
 * Keeps the focus from wandering to what the dialog covers.
 * @param {KeyboardEvent} event
 */
function trapTab(event) {
  if (event.key !== "Tab" || $("#veil").hidden) return;
  const all = controls();
  const index = all.findIndex((control) => control === document.activeElement);
  const next = event.shiftKey ? Math.max(index, 0) - 1 : index + 1;
  all[(next + all.length) % all.length].focus();
  event.preventDefault();
}

function returnFocus() {
  // A field that is hidden would keep the focus, and the next key, until the next frame.
  for (const focused of $$("#veil :focus")) focused.blur();
  if (opener instanceof HTMLElement) opener.focus();
}

export function prepareDialogs() {
  for (let tile = SMALLEST_TARGET; tile <= LARGEST_TARGET; tile *= 2) {
    $("#targets").append(make("option", String(tile)));
  }
  addEventListener("keydown", trapTab);
}

/** @param {Model} model */
function drawSettings(model) {
  // A question may have come between, and the edits outlast it.
  if (filledFor === model.dialog) return;
  filledFor = model.dialog;
  const { room } = model;
  field("#choices", "best_of").disabled = !maySetMatch(model);
  const times = [...new Set([...FINISH_SECONDS, Number(room.fields.finish)])].sort((a, b) => a - b);
  field("#choices", "finish").replaceChildren(
    ...times.map((s) => new Option(s ? `others play on ${s} s` : "the race ends", String(s))),
  );
  for (const control of $$("#choices [name]")) {
    const input = /** @type {HTMLInputElement} */ (control);
    input.value = room.fields[input.name];
  }
}

/**
 * Nobody is chosen until the host chooses. The order is by name, so that it does not change under
 * their finger in a race.
 * @param {HTMLInputElement} select @param {string[][]} options each one's text and value
 */
function offerPlayers(select, options) {
  options.sort(([a], [b]) => a.localeCompare(b));
  if (!changed(select, options)) return;
  const chosen = select.value;
  select.replaceChildren(
    new Option("Choose a player", ""),
    ...options.map(([text, value]) => new Option(text, value, false, value === chosen)),
  );
  for (const name of $$("option + option", select)) name.setAttribute("translate", "no");
}

/** @param {Model} model @param {string} name */
function withPresence(model, name) {
  const row = seatOf(model, name);
  if (!row) return `${name} (left)`;
  return row.away ? `${name} (away)` : name;
}

/** @param {Model} model @param {boolean} opening */
function drawPlayers(model, opening) {
  const [player, taker, seconds] = ["name", "to", "seconds"].map((name) => field("#seats", name));
  const names = namesOnShow(model).filter((name) => !isAwaitedHost(model, name));
  offerPlayers(
    player,
    names.map((name) => [withPresence(model, name), name]),
  );
  offerPlayers(
    taker,
    takers(model).map(({ name, id }) => [name, id]),
  );

  if (opening) player.value = "";
  if (changed(seconds, player.value)) {
    seconds.value = seatOf(model, player.value)?.handicap ?? "0";
    taker.value = "";
  }
  write($("#seats .warning"), startsTooLate(model, player.value, seconds.value));
}

/** @param {Model} model @param {boolean} opening */
function drawRename({ seat }, opening) {
  if (opening) field("#renaming", "text").value = seat.name;
}

/** @param {Model} model */
function drawDownload({ csv, record, results }) {
  const { record: name, record_error } = results.last?.fields ?? {};
  let note = "race2048 verify checks a record, and race2048 replay plays it again.";
  if (record.active) note = "Fetching the record…";
  else if (record_error) note = `This race has no record: ${record_error}`;
  else if (!name) note = "The server kept no record of this race.";
  write($("#record-note"), note);
  write($("#table-note"), csv.active ? "Fetching the table…" : "");
}

/** @param {Model} model */
function drawHelp(model) {
  const offered = Object.entries(KEYS).filter(([action]) => isOffered(model, action));
  const moves = model.movable && "Arrows, WASD or HJKL, as on an English keyboard: move";
  const reading = model.movable && "B, T: a screen reader reads the board, the standings";
  write($("#keys"), joined("\n", [moves, reading, ...offered.map(([, text]) => text)]));
  write($("#mute-in-help"), model.cues.muted ? "Unmute" : "Mute");
  write($("#round-trip"), roundTrip(model));
}

/** @param {Model} model */
function drawDetails({ results, room, view }) {
  const { commit, record } = (view === "result" && results.last?.fields) || room.fields;
  write($("#commit"), commit);
  write($("#record"), record ? `The server keeps every move in the record ${record}.` : "");
}

/** @type {Record<string, (model: Model, opening: boolean) => void>} */
const DIALOGS = {
  settings: drawSettings,
  players: drawPlayers,
  rename: drawRename,
  download: drawDownload,
  question: ({ dialog }) => write($("#question"), dialog?.text ?? ""),
  help: drawHelp,
  details: drawDetails,
};

/** @param {Model} model */
export function drawDialog(model) {
  const { dialog } = model;
  const veil = $("#veil");
  const turning = changed(veil, dialog?.name);
  if (turning && veil.hidden) opener = document.activeElement;
  show(veil, dialog);
  for (const panel of $$("[data-dialog]")) show(panel, panel.dataset.dialog === dialog?.name);

  if (!dialog) {
    if (turning) returnFocus();
    return;
  }
  const panel = $(`[data-dialog=${dialog.name}]`);
  DIALOGS[dialog.name](model, turning);
  for (const refusal of $$(".refusal", panel)) write(refusal, dialog.refusal ?? "");
  setAttribute(veil, "aria-label", $("h2", panel).textContent ?? "");
  // The answer that changes nothing gets the focus. A field would bring up a phone's keyboard.
  if (turning) $("[data-action=close]", panel).focus();
}
