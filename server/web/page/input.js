// Keys and swipes.
import { $ } from "./dom.js";

const SWIPE_PX = 24;
const DIRECTIONS = Object.entries({ left: "ah", right: "dl", up: "wk", down: "sj" });
/** Keys that press a button, if it is showing. @type {Record<string, string>} */
const BUTTONS = { " ": "#ready", enter: "#start", r: "#retry", "?": "#help" };

/** @param {() => boolean} racing @param {(dir: string) => void} move */
export function listen(racing, move) {
  const playing = () => racing() && !$("dialog[open]");

  addEventListener("keydown", (event) => {
    const target = /** @type {Element} */ (event.target);
    if (event.ctrlKey || event.metaKey || event.altKey || target.closest("form")) return;
    const key = event.key.toLowerCase();
    const [dir] = DIRECTIONS.find(([name, keys]) => [`arrow${name}`, ...keys].includes(key)) ?? [];
    const button = key in BUTTONS && $(BUTTONS[key]);
    if (dir && playing()) move(dir);
    else if (target.closest("button") && (key === " " || key === "enter")) return;
    else if (button && button.offsetParent && !event.repeat) button.click();
    else return;
    event.preventDefault();
  });

  /** @type {PointerEvent | undefined} */
  let start;
  addEventListener("pointerdown", (event) => (start = event));
  addEventListener("pointerup", () => (start = undefined));
  // A swipe counts as soon as it is long enough, not when the finger lifts.
  addEventListener("pointermove", (event) => {
    if (start?.pointerId !== event.pointerId || !event.buttons || !playing()) return;
    const x = event.clientX - start.clientX;
    const y = event.clientY - start.clientY;
    if (Math.hypot(x, y) < SWIPE_PX) return;
    start = undefined;
    if (Math.abs(x) > Math.abs(y)) move(x < 0 ? "left" : "right");
    else move(y < 0 ? "up" : "down");
  });
  // Safari pulls to refresh in spite of touch-action.
  addEventListener("touchmove", (event) => playing() && event.preventDefault(), { passive: false });
}
