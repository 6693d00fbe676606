// Keys, swipes and taps, turned into moves and actions.
import { aboutOf, answersOf } from "../parts/dom.js";

/** @import { Fields } from "../model/message.js" */

/**
 * @typedef {object} Controls
 * @property {() => string} steering the board that keys and swipes move, if any
 * @property {(dir: string) => void} move
 * @property {(name: string, about?: Fields) => boolean} act says whether it was done
 */

const SWIPE_PX = 24;
const PINCH_MS = 150;
/** Two taps this close in time and place are one slip of the finger. */
const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PX = 24;

// Keys are named by their place, which is the same on AZERTY and in Russian.
const MOVE_KEYS = {
  left: ["ArrowLeft", "KeyA", "KeyH"],
  right: ["ArrowRight", "KeyD", "KeyL"],
  up: ["ArrowUp", "KeyW", "KeyK"],
  down: ["ArrowDown", "KeyS", "KeyJ"],
};

/** @type {Fields} */
const SHORTCUTS = {
  Space: "ready",
  Enter: "start",
  NumpadEnter: "start",
  KeyR: "retry",
  KeyP: "pause",
  KeyM: "mute",
};

/** The board that each key was last pressed for. @type {Fields} */
const pressedFor = {};

/**
 * A key that is held, or a swipe that is under way, stays with the board that it began on.
 * @param {string} began @param {Controls} controls
 */
const stillSteers = (began, { steering }) => steering() && (!began || began === steering());

/** @param {KeyboardEvent} event @param {Controls} controls @returns {boolean} whether it is ours */
function takeKey(event, controls) {
  const focus = /** @type {Element} */ (event.target);
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  if (event.key === "Escape") return controls.act("close");
  if (focus.closest("form, [role=dialog]")) return false;

  // The number pad's arrows have their own places, but the usual meaning.
  const place = event.key.startsWith("Arrow") ? event.key : event.code;
  const [dir] = Object.entries(MOVE_KEYS).find(([, places]) => places.includes(place)) ?? [];
  // eslint-disable-next-line tscompat/tscompat -- its data mistakes this for a method
  if (dir && !event.repeat) pressedFor[place] = controls.steering();
  if (dir && controls.steering()) {
    if (stillSteers(pressedFor[place], controls)) controls.move(dir);
    return true;
  }
  // Someone who has tabbed to a button presses it with these.
  const pressesButton = focus.closest("button") && (event.key === " " || event.key === "Enter");
  if (event.repeat || pressesButton) return false;
  if (event.key === "?") return controls.act("help");
  return place in SHORTCUTS && controls.act(SHORTCUTS[place]);
}

/** @param {Controls} controls */
export function listenToKeys(controls) {
  addEventListener("keydown", (event) => {
    if (takeKey(event, controls)) event.preventDefault();
  });
}

/**
 * The lobby scrolls, so there only the warm-up board takes swipes.
 * @param {Event} event
 */
const takesSwipes = ({ target }) =>
  document.body.dataset.view !== "lobby" || /** @type {Element} */ (target).closest("#warm-up");

/**
 * Each finger makes one swipe at most. Two that land together are a pinch, and are left to the
 * browser; one that was there before is only resting on the glass.
 * @param {Controls} controls
 */
export function listenToSwipes(controls) {
  /** Those that may yet swipe. @type {Map<number, {start: PointerEvent, began: string}>} */
  const fingers = new Map();
  let pinching = false;

  addEventListener("pointerdown", (start) => {
    if (start.isPrimary) fingers.clear();
    pinching = [...fingers.values()].some(
      (other) => start.timeStamp - other.start.timeStamp < PINCH_MS,
    );
    if (pinching) fingers.clear();
    else if (takesSwipes(start))
      fingers.set(start.pointerId, { start, began: controls.steering() });
  });
  addEventListener("pointerup", ({ pointerId }) => fingers.delete(pointerId));

  // A swipe counts as soon as it is long enough, not when the finger lifts.
  addEventListener("pointermove", (event) => {
    const finger = fingers.get(event.pointerId);
    if (!finger || !event.buttons || !stillSteers(finger.began, controls)) return;
    const x = event.clientX - finger.start.clientX;
    const y = event.clientY - finger.start.clientY;
    if (Math.hypot(x, y) < SWIPE_PX) return;
    // A thumb that rested through this swipe may roll later, and means nothing by it.
    fingers.clear();
    if (Math.abs(x) > Math.abs(y)) controls.move(x < 0 ? "left" : "right");
    else controls.move(y < 0 ? "up" : "down");
  });

  // Safari pulls to refresh in spite of touch-action, and any browser zooms for two fingers.
  const holdStill = (/** @type {Event} */ event) => {
    if (controls.steering() && takesSwipes(event) && !pinching) event.preventDefault();
  };
  addEventListener("touchmove", holdStill, { passive: false });
}

/** @param {MouseEvent} first @param {MouseEvent} second */
function isDoubleTap(first, second) {
  const apartPx = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.timeStamp - first.timeStamp < DOUBLE_TAP_MS && apartPx < DOUBLE_TAP_PX;
}

/** @param {Controls} controls */
export function listenToTaps(controls) {
  /** @type {MouseEvent | undefined} */
  let lastTap;

  addEventListener("click", (event) => {
    const button = /** @type {Element} */ (event.target).closest("button, a");
    if (!(button instanceof HTMLElement)) return;
    const byPointer = event.detail > 0;
    if (byPointer) {
      // Left with the focus, the button would take Space and Enter for itself.
      button.blur();
      // The first tap has changed what lies under the finger, so the second was not meant for it.
      if (lastTap && isDoubleTap(lastTap, event)) {
        event.preventDefault();
        return;
      }
      lastTap = event;
    }
    if (button.dataset.action) controls.act(button.dataset.action, aboutOf(button));
  });

  addEventListener("submit", (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    event.preventDefault();
    controls.act(String(form.dataset.submit), answersOf(form));
  });
}
