// The page's rows of `./run bench lag`: what a slow network costs someone who plays in a browser.
//
//   node tests/web/lag.js BUILD_DIR [outages]
//
// With `outages` it measures only the return after those.
//
// Every player makes the moves of one game on the same seed, so the right board after each key is
// known from the server.
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { parse } from "../../server/web/page/model/message.js";
import { benchmark, seat, withCleanUp } from "./bench.js";
import { flakyNetwork } from "./network.js";
import { framed, onPath, startServer } from "./server.js";

const ROUND_TRIP_MS = 160;
const JITTER_MS = 20;
const FRAME_MS = 1000 / 60;
const THINKING_MS = 250;
const STALL_MS = 3000;
const OUTAGES_S = [10, 160];
const KEYS = { left: "ArrowLeft", right: "ArrowRight", up: "ArrowUp", down: "ArrowDown" };

const oneWayMs = () => ROUND_TRIP_MS / 2 + (2 * Math.random() - 1) * JITTER_MS;

function quantile(values, share) {
  return [...values].sort((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}

function report(what, figure, target, met) {
  const verdict = target ? `${target}: ${met ? "met" : "MISSED"}` : "";
  console.log(`  ${what.padEnd(32)} ${figure.padEnd(44)} ${verdict}`.trimEnd());
}

/** Gives `work` a server with a watching host, and a slow way to it. */
function withRace(flags, work) {
  return withCleanUp(async (t) => {
    const server = await startServer(t, "--target", 512, ...flags);
    const host = await framed(t, server);
    host.says("FEED off", "WATCH");
    await host.hears("WELCOME");
    return work({ t, server, host, network: await flakyNetwork(t, server, oneWayMs) });
  });
}

/** Keeps to a corner, and starts over until that gets to 512. Each step is a key and its board. */
async function findGame({ host }) {
  const next = async () => parse(await host.hears("BOARD")).fields;
  host.says("JOIN finder");
  for (;;) {
    host.says("START");
    let board = await next();
    const game = [{ cells: board.cells }];
    while (board.state === "racing") {
      const best = Math.random() < 0.5 ? ["left", "down"] : ["down", "left"];
      for (const dir of [...best, "right", "up"]) {
        host.says(`MOVE ${dir}`);
        board = await next();
        if (board.moved === "1") break;
      }
      game.push({ key: KEYS[board.dir], cells: board.cells });
    }
    if (board.state === "won") return game;
    host.says("STOP");
  }
}

/** In the browser: how long each key takes to the first frame with its board, or a later one. */
function timeKeys(game) {
  const pressedAt = [];
  const waitsMs = [];
  addEventListener("keydown", (event) => pressedAt.push(event.timeStamp), true);
  window.waits = new Promise((resolve) => {
    const onFrame = () => {
      const { cells } = document.querySelector("#board").dataset;
      const shown = game.findIndex((step) => step.cells === cells);
      while (waitsMs.length < shown) waitsMs.push(performance.now() - pressedAt[waitsMs.length]);
      if (shown === game.length - 1) resolve(waitsMs);
      else requestAnimationFrame(onFrame);
    };
    onFrame();
  });
}

/** Presses keys on a beat, whatever the screen shows, and gives how long each took to show. */
async function tap(race, url, game, everyMs, meanwhile = async () => {}) {
  const page = await seat(race.t, url, "tapper");
  race.host.says("START");
  await page.waitForSelector("#board[data-cells]");
  await page.evaluate(timeKeys, game);
  const mishap = meanwhile();
  const began = performance.now();
  for (const [index, { key }] of game.slice(1).entries()) {
    await sleep(began + index * everyMs - performance.now());
    await page.keyboard.press(key);
  }
  await mishap;
  const lost = sleep(10000, undefined, { ref: false });
  const waitsMs = await Promise.race([page.evaluate(() => window.waits), lost]);
  if (!waitsMs) throw new Error("a key was lost");
  return waitsMs;
}

async function reportKeys(game) {
  console.log("Key to the frame with the right board on the page, at 160 ms (each way +-20)");
  // The beat is no multiple of a frame, so that keys fall everywhere between two frames.
  const measure = (far, ...flags) =>
    withRace(flags, (race) =>
      tap(race, (far ? race.network : race.server).url, game.slice(0, 201), 71),
    );
  const near = await measure(false);
  const far = await measure(true);
  for (const [name, share] of [
    ["median", 0.5],
    ["p99", 0.99],
  ]) {
    const [farMs, nearMs] = [quantile(far, share), quantile(near, share)];
    const both = `${farMs.toFixed(1)} / ${nearMs.toFixed(1)} ms`;
    const figure = `${(farMs - nearMs).toFixed(1)} ms  ${both}`;
    report(`${name}, less loopback's`, figure, "within 16.7 ms", farMs - nearMs <= FRAME_MS);
  }
  const undealt = await measure(true, "--ahead", 0);
  report("median with --ahead 0", `${quantile(undealt, 0.5).toFixed(0)} ms`);
}

/** In the browser: looks at each board until it is right, thinks, and moves. */
function think({ game, thinkingMs }) {
  const board = document.querySelector("#board");
  let step = 0;
  const onBoard = () => {
    if (board.dataset.cells !== game[step].cells || step === game.length - 1) return;
    step++;
    const event = new KeyboardEvent("keydown", { key: game[step].key, bubbles: true });
    setTimeout(() => document.body.dispatchEvent(event), thinkingMs);
  };
  new MutationObserver(onBoard).observe(board, { attributeFilter: ["data-cells"] });
}

async function reportDuel(game) {
  console.log(`Two equal players on the page who think for 250 ms, ${game.length - 1} moves`);
  const wonMs = await withRace(["--finish", 600], async (race) => {
    for (const [name, { url }] of [
      ["near", race.server],
      ["far", race.network],
    ]) {
      const page = await seat(race.t, url, name);
      await page.evaluate(think, { game, thinkingMs: THINKING_MS });
    }
    race.host.says("START");
    await sleep(game.length * THINKING_MS);
    await race.host.hears("END");
    const rows = [await race.host.hears("ROW"), await race.host.hears("ROW")];
    return Object.fromEntries(rows.map(parse).map(({ fields }) => [fields.name, fields.won_ms]));
  });
  const gapMs = wonMs.far - wonMs.near;
  const figure = `${gapMs} ms, of ${(wonMs.near / 1000).toFixed(1)} s`;
  report(
    "the far one finishes later by",
    figure,
    "within 320",
    Math.abs(gapMs) <= 2 * ROUND_TRIP_MS,
  );
}

async function reportStall(game, what, cut) {
  const keys = 48;
  await withRace([], async (race) => {
    const { network, host } = race;
    const waitsMs = await tap(race, network.url, game.slice(0, keys + 1), 1000 / 8, async () => {
      await sleep(1500);
      network.stall();
      await sleep(STALL_MS);
      if (cut) network.cut();
      network.mend();
    });
    await sleep(2000); // for the last moves to reach the server
    host.says("PING", "SCORES");
    await host.hears("PONG");
    const { moves, cells } = parse(await host.hears("ROW")).fields;
    const longestMs = Math.max(...waitsMs);
    const once = Number(moves) === keys && cells === game[keys].cells;
    report(
      `${what}: longest wait`,
      `${longestMs.toFixed(1)} ms`,
      "within two frames",
      longestMs <= 2 * FRAME_MS,
    );
    report(`${what}: moves counted`, `${moves} of ${keys} keys`, "each once", once);
  });
}

async function seatInFirefox(t, url, name) {
  const executablePath = onPath("firefox-esr", "firefox");
  // Whatever its driver prefers, it must delay WebSockets as it does for people.
  const extraPrefsFirefox = { "network.websocket.delay-failed-reconnects": true };
  const firefox = await puppeteer.launch({ browser: "firefox", executablePath, extraPrefsFirefox });
  t.after(() => firefox.close());
  const page = await firefox.newPage({ type: "window" });
  await page.goto(url);
  await page.type("[name=name]", `${name}\n`);
  await page.waitForSelector("#rows .me");
}

/** A player is back when the server has them in their seat again. */
async function reportReturns({ t, host, network }) {
  console.log("Back in the race after an outage, on the page, at 160 ms");
  await seat(t, network.url, "Chromium");
  await seatInFirefox(t, network.url, "Firefox");
  // Somebody stays, so that the race outlasts the grace time.
  host.says("JOIN stayer", "START", "FEED 20");
  await host.hears("GO");
  for (const seconds of OUTAGES_S) {
    network.cut();
    await sleep(seconds * 1000);
    host.says("PING");
    await host.hears("PONG");
    network.mend();
    const mendedAt = performance.now();
    const away = new Set(["Chromium", "Firefox"]);
    while (away.size) {
      const { fields } = parse(await host.hears("ROW"));
      if (fields.away || !away.delete(fields.name)) continue;
      const lateS = (performance.now() - mendedAt) / 1000;
      report(
        `${fields.name}, after ${seconds} s`,
        `${lateS.toFixed(2)} s`,
        "within 2 s",
        lateS <= 2,
      );
    }
  }
}

await benchmark(async () => {
  await withRace([], reportReturns);
  if (process.argv[3] === "outages") return;
  const game = await withRace(["--max-rate", 0], findGame);
  await reportKeys(game);
  await reportDuel(game);
  console.log("A stall of 3 s at 8 keys a second, on the page");
  await reportStall(game, "it ends", false);
  await reportStall(game, "it is cut", true);
});
