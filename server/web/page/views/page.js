// Draws the whole page from the model: what all views share, and then the view that is due.
import { isOffered, needsLink } from "../model/actions.js";
import { MAIN_ROOM, splitAtNames } from "../model/names.js";
import { knownNames } from "../model/people.js";
import { $, $$, aboutOf, changed, protectNames, setAttribute, show, write } from "../parts/dom.js";
import { turnToFirstPage } from "../parts/fit.js";
import { joined } from "../words/figures.js";
import { noticeText, slowMark } from "../words/link.js";
import { pendingText } from "../words/role.js";
import { tabTitle } from "../words/title.js";
import { drawCountdown } from "./countdown.js";
import { drawDialog, prepareDialogs } from "./dialogs.js";
import { drawJoin, prepareJoin } from "./join.js";
import { drawLobby } from "./lobby.js";
import { drawRace } from "./race.js";
import { drawResult } from "./result.js";

/** @import { Model, View } from "../model/model.js" */

const VIEWPORT = "width=device-width, initial-scale=1";

/**
 * Each draws its view, and returns what a screen reader should say of it.
 * @type {Record<View, (model: Model, opening: boolean) => string>}
 */
const VIEWS = {
  join: drawJoin,
  entering: () => "",
  lobby: drawLobby,
  countdown: drawCountdown,
  race: drawRace,
  result: drawResult,
};

/** @param {Model} model @param {string} room the one in the page's address */
export function preparePage(model, room) {
  document.documentElement.className = model.role;
  protectNames(() => knownNames(model));
  prepareJoin(model, room);
  prepareDialogs();
}

/** @param {Model} model */
function enterView({ role, view }) {
  document.body.dataset.view = view;
  for (const element of $$("[data-in]")) {
    show(element, element.matches(`[data-in~=${view}], [data-in~=${role}-${view}]`));
  }
  $("#content").scrollTop = 0;
  turnToFirstPage();

  // This undoes a zoom from the lobby, which would leave most of the board off the screen.
  const racing = role === "player" && (view === "countdown" || view === "race");
  const viewport = racing ? `${VIEWPORT}, maximum-scale=1` : VIEWPORT;
  setAttribute($("meta[name=viewport]"), "content", viewport);
}

/** @param {Model} model */
function drawHeader(model) {
  const room = model.room.fields.name;
  const roomShown = room !== MAIN_ROOM && room;
  write($("#place"), joined(" / ", [model.hello.title, roomShown]));
  write($("#slow"), slowMark(model));
  write($("#notice"), noticeText(model));
  const pending = pendingText(model);
  show($("#pending"), pending);
  write($("#pending p"), pending);
  document.body.classList.toggle("lost", Boolean(model.seat.id) && !model.seat.seated);

  // A reload, or a copy of the address, then leads to the same room.
  if (room && changed($("#place"), room)) {
    history.replaceState(null, "", roomShown ? `?room=${room}` : location.pathname);
  }
}

/** @param {Model} model */
function drawButtons(model) {
  // Reading a form is costly, and most buttons are in one that is closed.
  const closed = ":is(form, [data-dialog])[hidden] *";
  for (const element of $$(`:is([data-action], [data-offer]):not(.kick, ${closed})`)) {
    const name = String(element.dataset.action ?? element.dataset.offer);
    show(element, isOffered(model, name, aboutOf(element)));
    element.toggleAttribute("disabled", needsLink(model, name));
  }
  write($("#pause"), model.room.standsStill ? "Go on" : "Pause");
  $("#pause").classList.toggle("primary", model.room.standsStill);
}

/** @param {Model} model @param {boolean} audible */
function drawCues(model, audible) {
  const { muted } = model.cues;
  const title = tabTitle(model);
  if (changed($("title"), title)) {
    // A title is one piece of text, so with a name in it none of it is translated.
    const hasName = splitAtNames(title, knownNames(model)).length > 1;
    setAttribute($("title"), "translate", hasName ? "no" : "yes");
    document.title = title;
  }
  setAttribute($("#mute"), "aria-pressed", String(muted));
  show($("#silent"), model.role === "screen" && !muted && !audible);
}

/** @param {Model} model @param {boolean} audible whether the browser lets the page be heard */
export function drawPage(model, audible) {
  // On a phone 100vh reaches under the browser's bars, and dvh needs Safari 15.4 or Chrome 108.
  const root = document.documentElement;
  const height = `${root.clientHeight}px`;
  if (changed(root, height)) root.style.setProperty("--height", height);

  const opening = document.body.dataset.view !== model.view;
  if (opening) enterView(model);
  drawHeader(model);
  drawCues(model, audible);
  drawDialog(model);
  drawButtons(model);
  write($("#announcement"), VIEWS[model.view](model, opening));
}
