// Wires the browser to the model, and the model to the views.
import { act } from "./model/actions.js";
import { BETWEEN_RACES } from "./model/feed.js";
import { Model } from "./model/model.js";
import { roomName } from "./model/names.js";
import { Store } from "./model/store.js";
import { turningMs } from "./parts/fit.js";
import { keepAwake, randomToken, saveFile } from "./system/device.js";
import { listenToKeys, listenToSwipes, listenToTaps } from "./system/input.js";
import { Link } from "./system/link.js";
import { Sound } from "./system/sound.js";
import { listenToReadingKeys, sayMove } from "./system/speech.js";
import { drawPage, preparePage } from "./views/page.js";
import { raceAppetite } from "./views/race.js";

/** @import { Fields } from "./model/message.js" */

/** Often enough for a countdown to keep time, and for a late answer to show at once. */
const TICK_MS = 100;

const role = /\/screen$/i.test(location.pathname) ? "screen" : "player";
const room = roomName(new URLSearchParams(location.search).get("room"));

const link = new Link(
  (text) => update(() => model.hear(text)),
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

/**
 * Every change is drawn at once: a move must not wait for a timer.
 * @template T @param {() => T} change
 */
function update(change) {
  const outcome = change();
  drawPage(model, sound.allowed);
  sayMove(model);
  const cue = model.cues.take(model);
  if (cue) sound.tell(cue);
  model.results.turningMs = turningMs();
  model.follow(model.room.phase === "racing" ? raceAppetite(model) : BETWEEN_RACES);
  keepAwake(role === "screen" || model.view === "countdown" || model.view === "race");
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
setInterval(tick, TICK_MS);
tick();
