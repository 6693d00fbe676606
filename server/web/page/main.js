// Wires the browser to the model, and the model to the views.
import { act } from "./model/actions.js";
import { BETWEEN_RACES } from "./model/feed.js";
import { Model } from "./model/model.js";
import { roomName } from "./model/names.js";
import { Store } from "./model/store.js";
import { $$ } from "./parts/dom.js";
import { nextTurn, turningMs } from "./parts/fit.js";
import { keepAwake, randomToken, saveFile } from "./system/device.js";
import { listenToKeys, listenToSwipes, listenToTaps } from "./system/input.js";
import { Link } from "./system/link.js";
import { Sound } from "./system/sound.js";
import { listenToReadingKeys, sayMove } from "./system/speech.js";
import { drawPage, preparePage } from "./views/page.js";
import { raceAppetite } from "./views/race.js";

/** @import { Fields } from "./model/message.js" */

const role = /\/screen$/i.test(location.pathname) ? "screen" : "player";
const room = roomName(new URLSearchParams(location.search).get("room"));

const link = new Link(
  (text) => (model.hear(text) ? draw() : sleep()),
  (why) => update(() => model.lose(why)),
);
const edges = {
  link: { open: link.open.bind(link), close: link.close.bind(link), send: link.send.bind(link) },
  now: () => performance.now(),
  randomToken,
  tabStore: new Store(() => sessionStorage),
  browserStore: new Store(() => localStorage),
  saveFile,
};
const model = new Model(edges, role, room);
const sound = new Sound(role, () => tick());

let drawnAt = 0;
let alarm = 0;

/** Sets the one timer, for the next thing that is due. */
function sleep() {
  const changeAt = Math.min(model.nextChange(drawnAt), nextTurn(drawnAt));
  const wakeAt = Math.min(changeAt, model.pingAt);
  clearTimeout(alarm);
  if (wakeAt === Infinity) return;
  // A timer that was set for a PING may ring late, when more has become due.
  const wake = () => (model.now() < changeAt ? ping() : tick());
  // A timer drops fractions, and must ring after the moment rather than just before it.
  alarm = setTimeout(wake, Math.max(0, wakeAt - model.now()) + 1);
}

function ping() {
  model.tick();
  sleep();
}

function draw() {
  drawnAt = model.now();
  drawPage(model, sound.allowed);
  sayMove(model);
  const cue = model.cues.take(model);
  if (cue) sound.tell(cue);
  model.results.turningMs = turningMs();
  model.follow(model.room.phase === "racing" ? raceAppetite(model) : BETWEEN_RACES);
  keepAwake(role === "screen" || model.view === "countdown" || model.view === "race");
  sleep();
}

/**
 * Every change is drawn at once: a move must not wait for a timer.
 * @template T @param {() => T} change
 */
function update(change) {
  const outcome = change();
  draw();
  return outcome;
}

const controls = {
  steering: () => model.steering,
  move: (/** @type {string} */ dir) => update(() => model.move(dir)),
  act: (/** @type {string} */ name, /** @type {Fields} */ about = {}) =>
    update(() => act(model, name, about)),
};

const tick = () => update(() => model.tick());

preparePage(model, room);
listenToKeys(controls);
listenToReadingKeys(model);
listenToSwipes(controls);
listenToTaps(controls);
addEventListener("resize", tick);
// What a form offers depends on what is chosen in it.
addEventListener("input", tick);
addEventListener("pagehide", () => model.history.save());
// A hidden page loses its wake lock.
document.addEventListener("visibilitychange", tick);
// What is fitted into a box is fitted again if a later part, or a translator, changes that box.
const boxes = new ResizeObserver(() => setTimeout(tick));
for (const box of $$(".list, #wall, #result, #podium")) boxes.observe(box);
tick();
