// Chromium, as a phone or a projector. Any script error or breach of policy fails the test.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { after, before } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { launchChromium } from "./chromium.js";
import { PATIENCE_MS, scratchFolder } from "./server.js";

export { DEMO } from "./server.js";

export const PHONE = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true };
export const PROJECTOR = { viewport: { width: 1920, height: 1080 } };

/** The page takes two taps that are this close for one slip of the finger. */
const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PX = 24;

let browser;

before(async () => (browser = await launchChromium()));

after(() => browser.close());

/** Runs in the page. A test that only hopes for a quick server then fails, as it may anywhere. */
function delaySockets(delayMs) {
  const wait = setTimeout; // the real one, also where a test sets the page's clock
  const later = (deed) => wait(deed, delayMs);
  window.WebSocket = class extends WebSocket {
    onmessage = null;
    onclose = null;

    constructor(url) {
      super(url);
      this.addEventListener("message", (event) => later(() => this.onmessage?.(event)));
      this.addEventListener("close", (event) => later(() => this.onclose?.(event)));
    }

    send(text) {
      later(() => super.send(text));
    }

    close() {
      later(() => super.close());
    }
  };
}

export async function visit(t, url, device = PHONE) {
  const context = await browser.newContext(device);
  if (process.env.DELAY_MS) await context.addInitScript(delaySockets, Number(process.env.DELAY_MS));
  const faults = [];
  context.setDefaultTimeout(PATIENCE_MS);
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("console", (message) => {
    if (/Content.Security.Policy/i.test(message.text())) faults.push(message.text());
  });
  context.on("request", (request) => {
    if (new URL(request.url()).host !== new URL(url).host) faults.push(request.url());
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

/** Where and when each page was last pressed. */
const lastPress = new WeakMap();

/** Where two buttons follow each other in one place, it waits as a person would between them. */
export async function press(page, name) {
  const button = page.getByRole("button", { name, exact: true });
  await button.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await button.boundingBox();
  const here = { x: x + width / 2, y: y + height / 2 };
  const last = lastPress.get(page);
  if (last && Math.hypot(here.x - last.x, here.y - last.y) < 2 * DOUBLE_TAP_PX) {
    await sleep(last.ms + DOUBLE_TAP_MS - performance.now());
  }
  await button.click();
  lastPress.set(page, { ...here, ms: performance.now() });
}

export const reaches = (page, view) => page.waitForSelector(`body[data-view=${view}]`);
export const shows = (page, selector, hasText) =>
  page.locator(selector, { hasText }).first().waitFor();

export async function enter(page, name) {
  await page.getByLabel("Your name").fill(name);
  await press(page, "Join");
}

/** A phone with a seat. */
export async function player(t, url, name, device = PHONE) {
  const page = await visit(t, url, device);
  await enter(page, name);
  await page.waitForSelector("#rows .me");
  return page;
}

/** Opens the host's dialog on one player. */
export async function manage(page, label) {
  await press(page, "Players");
  await page.getByLabel("Player", { exact: true }).selectOption({ label });
}

/** A projector that has the controls. */
export async function hostingScreen(t, server, key) {
  const page = await visit(t, server.url, PROJECTOR);
  await page.getByText("Room and host key").click();
  await page.getByLabel("Host key").fill(key);
  await page.getByText("Watch on the big screen").click();
  await reaches(page, "lobby");
  return page;
}

/** A phone in a race that it has started. */
export async function racer(t, url, device = PHONE) {
  const page = await player(t, url, "Ada", device);
  await press(page, "Start");
  await page.waitForSelector("#board b:not(:empty)");
  return page;
}

/**
 * Waits until the tiles in sight are `cells`, written as the protocol writes them. A hidden board
 * still has those of the race before.
 */
export function showsBoard(page, cells, board = "#board") {
  const drawn = ([selector, values]) =>
    [...document.querySelectorAll(selector)]
      .filter((tile) => tile.parentElement.checkVisibility())
      .map((tile) => tile.textContent || 0)
      .join() === values;
  return page.waitForFunction(drawn, [`${board} b`, cells.replaceAll("/", ",")]);
}

/** What a scanner reads from the QR code on a page. */
export async function scan(t, page) {
  await page.waitForSelector("#modules[d]");
  const path = join(await scratchFolder(t), "screen.png");
  await page.screenshot({ path });
  return execFileSync("zbarimg", ["--quiet", "--raw", "--nodbus", path]).toString().trim();
}

/** A finger, put down at (x, y), dragged by (dx, dy) and lifted. */
export async function swipe(page, [x, y], [dx, dy]) {
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x, y });
  for (const part of [0.25, 0.5, 0.75, 1])
    await touch("touchMove", { x: x + dx * part, y: y + dy * part });
  await touch("touchEnd");
  await devtools.detach();
}

export async function type(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}
