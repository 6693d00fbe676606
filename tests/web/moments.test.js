// The warm-up board, the cues and the host's shortcuts, in a browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  DEMO,
  PROJECTOR,
  manage,
  player,
  press,
  reaches,
  shows,
  showsBoard,
  swipe,
  type,
  visit,
} from "./browser.js";
import { netcat, startServer } from "./server.js";

/** Runs in the page. Gathers the pitch of each note, and each vibration. */
function eavesdrop() {
  Object.assign(window, { notes: [], vibrations: [] });
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (at) {
    window.notes.push(Math.round(this.frequency.value));
    start.call(this, at);
  };
  navigator.vibrate = (pattern) => window.vibrations.push(pattern);
}

const hasTitle = (page, state) =>
  page.waitForFunction((title) => document.title === title, `${state} · race2048`);

test("a guest warms up in the lobby and after resigning, and a held key stays there", async (t) => {
  const server = await startServer(t);
  const host = await netcat(t, server, "JOIN Bob");
  const page = await player(t, server.url, "Ada");
  const { x, y } = await page.locator("#warm-up .board").boundingBox();
  for (const dx of [60, -60]) await swipe(page, [x + 80, y + 80], [dx, 0]);
  await page.waitForSelector('#warm-up .board:not([data-moves="0"])');

  await page.clock.install();
  await page.keyboard.down("ArrowLeft");
  host.types("START");
  await showsBoard(page, DEMO[0]);
  await page.clock.fastForward(1000);
  await page.keyboard.down("ArrowLeft");
  await page.keyboard.up("ArrowLeft");
  await type(page, "ArrowRight");
  await showsBoard(page, DEMO[1]);

  host.types("da");
  await shows(page, "#rows .me", "4 points behind Bob");
  await press(page, "Resign");
  await press(page, "Yes");
  await shows(page, "#wall .leader", "Bob");
  await swipe(page, [180, 300], [60, 0]);
  await shows(page, "#why", "Warm-up: does not count");
  await press(page, "Watch");
  await page.locator("#wall").waitFor();
});

test("a projector is heard until it is muted, and remembers that", async (t) => {
  const server = await startServer(t, "--target", 8);
  const host = await netcat(t, server, "JOIN Bob");
  const screen = await visit(t, `${server.url}/screen`, PROJECTOR);
  await hasTitle(screen, "0 of 1 ready");
  await screen.evaluate(eavesdrop);
  await screen.click("h1");
  await screen.locator("#silent").waitFor({ state: "hidden" });
  host.types("START");
  await reaches(screen, "race");
  host.types("daw");
  await hasTitle(screen, "Bob wins!");
  assert.deepEqual(await screen.evaluate("notes"), [1047, 523, 659, 784, 1047]);

  await type(screen, "m");
  await screen.reload();
  await screen.getByRole("button", { name: "Mute", pressed: true }).waitFor();
  await screen.evaluate(eavesdrop);
  host.types("START");
  await reaches(screen, "race");
  assert.deepEqual(await screen.evaluate("notes"), []);
});

test("a projector that needs a click to be heard says so", async (t) => {
  const server = await startServer(t);
  const screen = await visit(t, `${server.url}/screen`, PROJECTOR);
  await screen.addInitScript(() => {
    const clicked = new Promise((resolve) => addEventListener("click", resolve));
    AudioContext.prototype.resume = () => clicked;
  });
  await screen.reload();
  await shows(screen, "#silent", "for sound");
  await screen.click("h1");
  await screen.locator("#silent").waitFor({ state: "hidden" });
});

test("a phone vibrates, is heard only when hidden, and marks the last seconds", async (t) => {
  const server = await startServer(t, "--countdown", 60, "--time-limit", 600);
  const host = await netcat(t, server, "JOIN Bob");
  const page = await player(t, server.url, "Ada");
  await page.evaluate(eavesdrop);
  host.types("START");
  await reaches(page, "countdown");
  assert.deepEqual(await page.evaluate("[notes, vibrations]"), [[], [[60]]]);
  host.types("STOP");
  await reaches(page, "lobby");
  await page.evaluate(() => Object.defineProperty(document, "hidden", { value: true }));
  host.types("START");
  await reaches(page, "countdown");
  assert.deepEqual(await page.evaluate("notes"), [523]);

  const short = await startServer(t, "--time-limit", 10);
  const hurried = await player(t, short.url, "Ada");
  await press(hurried, "Start");
  await hurried.waitForSelector("#clock.hurry", { state: "attached" });
});

test("a match is one tap, too late a start is warned of, and help fits the moment", async (t) => {
  const server = await startServer(t, "--preset", "sprint");
  const page = await player(t, server.url, "Ada");
  await netcat(t, server, "JOIN Bob");
  await press(page, "best of 3");
  await shows(page, "#rules", "Race 1 of 3");
  await manage(page, "Bob");
  await page.getByLabel("Starts later by").fill("200");
  await shows(page, "#seats .warning", "Bob starts 3:20 late, but the race lasts only 3:00.");
  await press(page, "Set");
  await shows(page, "#too-late", "Bob starts 3:20 late");
  await press(page, "How to play");
  assert.deepEqual((await page.textContent("#keys")).match(/^\w+/gm), [
    "Arrows",
    "B",
    "Space",
    "Enter",
    "M",
  ]);
});
