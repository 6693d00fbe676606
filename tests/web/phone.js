// One round of `./run bench phone`. It prints JSON, and works with the page of any release.
//
//   node tests/web/phone.js BUILD_DIR opening                 what it takes to open the page
//   node tests/web/phone.js BUILD_DIR drawing                 the main threads, with 30 players
//   node tests/web/phone.js BUILD_DIR traffic WIDTHxHEIGHT... what phones are sent in their race
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { benchmark, blankPage, seat, withCleanUp } from "./bench.js";
import { flakyNetwork } from "./network.js";
import { HOST, framed, startServer } from "./server.js";

const PLAYERS = 30;
const MOVE_EVERY_MS = 1000 / 3;
const WARM_UP_MS = 1000;
const MEASURED_MS = 4000;
const IDLE_MS = 2000;
const REQUEST_MS = 160;
/** Going round nearly always moves something, and gets nobody stuck in so short a race. */
const ROUND = ["Left", "Down", "Right", "Up"];

async function phone(t, server, size) {
  const [width, height] = size.split("x").map(Number);
  const network = await flakyNetwork(t, server);
  const page = await seat(t, network.url, `Phone ${size}`, { width, height });
  const devtools = await page.context().newCDPSession(page);
  let standings = 0;
  await devtools.send("Network.enable");
  devtools.on("Network.webSocketFrameReceived", ({ response }) => {
    standings += response.payloadData.match(/^SCORES /gm)?.length ?? 0;
  });
  return {
    page,
    move: (dir) => page.keyboard.press(`Arrow${dir}`),
    counts: () => ({ bytes: network.bytesDown(), standings }),
  };
}

async function rival(t, server, name) {
  const peer = await framed(t, server);
  peer.says("FEED off", `JOIN ${name}`);
  await peer.hears("WELCOME");
  return { says: peer.says, move: (dir) => peer.says(`MOVE ${dir}`) };
}

/** The players take turns, so that their moves are spread evenly over the time. */
async function play(players, ms) {
  const began = performance.now();
  const turnMs = MOVE_EVERY_MS / players.length;
  const moves = [];
  for (let turn = 0; turn * turnMs < ms; turn++) {
    await sleep(began + turn * turnMs - performance.now());
    const place = turn % players.length;
    const lap = Math.floor(turn / players.length);
    moves.push(players[place].move(ROUND[(lap + place) % ROUND.length]));
  }
  await Promise.all(moves);
  return (performance.now() - began) / 1000;
}

/** The first of them is the host. */
async function seatRivals(t, server, seatsLeft) {
  const rivals = [];
  for (let n = seatsLeft; n < PLAYERS; n++) rivals.push(await rival(t, server, `Player ${n}`));
  return rivals;
}

async function traffic(t, ...sizes) {
  const server = await startServer(t);
  const rivals = await seatRivals(t, server, sizes.length);
  const phones = [];
  for (const size of sizes) phones.push(await phone(t, server, size));
  rivals[0].says("START");
  for (const { page } of phones) await page.waitForSelector("#board b:not(:empty)");

  const players = [...phones, ...rivals];
  await play(players, WARM_UP_MS);
  const before = phones.map(({ counts }) => counts());
  const seconds = await play(players, MEASURED_MS);
  const after = phones.map(({ counts }) => counts());
  const figures = phones.map(async ({ page }, n) => {
    const rate = (key) => (after[n][key] - before[n][key]) / seconds;
    const rows = await page.locator("#rows li").count();
    return { bytes: rate("bytes"), standings: rate("standings"), rows };
  });
  return Promise.all(figures);
}

/**
 * Starts to watch a page's main thread, and gives a function that says how many ms it has worked
 * since. That is the thread's own time, without its waits for a core.
 */
async function watchThread(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const read = async () => {
    // A page that has fallen behind still owes the work.
    await page.evaluate(() => new Promise((resolve) => requestIdleCallback(resolve)));
    const { metrics } = await devtools.send("Performance.getMetrics");
    return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
  };
  const before = await read();
  return async () => {
    const after = await read();
    await devtools.detach();
    const ms = 1000 * (after.TaskDuration - before.TaskDuration);
    return { ms, seconds: after.Timestamp - before.Timestamp };
  };
}

async function drawing(t) {
  const server = await startServer(t);
  const rivals = await seatRivals(t, server, 1);
  const page = await seat(t, server.url, "Phone");
  const screen = await blankPage(t, { width: 1920, height: 1080 });
  await screen.goto(`${server.url}/screen`);
  await screen.waitForSelector("body[data-view=lobby]");

  await sleep(WARM_UP_MS);
  const idling = await watchThread(page);
  await sleep(IDLE_MS);
  const lobby = await idling();

  rivals[0].says("START");
  await page.waitForSelector("#board b:not(:empty)");
  await screen
    .locator("#wall .board")
    .nth(PLAYERS - 1)
    .waitFor();
  const players = [{ move: (dir) => page.keyboard.press(`Arrow${dir}`) }, ...rivals];
  await play(players, WARM_UP_MS);
  const threads = await Promise.all([page, screen].map(watchThread));
  await play(players, MEASURED_MS);
  const [race, projector] = await Promise.all(threads.map((since) => since()));
  // A race's work goes by its moves. A busy machine takes longer over those, which is no saving.
  const played = MEASURED_MS / 1000;
  return {
    lobby_ms: lobby.ms / lobby.seconds,
    race_ms: race.ms / played,
    projector_ms: projector.ms / played,
    stretch: race.seconds / played,
  };
}

/**
 * A relay that holds each request back. The server takes one request on a connection, and a request
 * is one round trip later than the latest that had been answered when it was made.
 */
async function slowRequests(t, server) {
  const counts = { trips: 0, requests: 0, bytes: 0 };
  const relay = createServer({ noDelay: true }, (near) => {
    t.after(() => near.destroy());
    near.on("error", () => near.destroy());
    near.once("data", async (request) => {
      const trip = counts.trips + 1;
      counts.requests++;
      near.pause();
      await sleep(REQUEST_MS);
      const far = connect({ port: server.webPort, host: HOST, noDelay: true });
      far.on("error", () => near.destroy());
      far.on("data", (data) => {
        counts.trips = Math.max(counts.trips, trip);
        counts.bytes += data.length;
      });
      far.write(request);
      near.pipe(far).pipe(near);
    });
  });
  await once(relay.listen(0, HOST), "listening");
  t.after(() => relay.close());
  return { url: `http://${HOST}:${relay.address().port}`, counts };
}

/** The form works once the server has greeted the page, which then shows the server's title. */
async function opening(t) {
  const { url, counts } = await slowRequests(t, await startServer(t));
  const page = await blankPage(t);
  await page.goto(url, { waitUntil: "commit" });
  const greeted = () =>
    document.querySelector("#place")?.textContent.includes("attic") && performance.now();
  const ms = await (await page.waitForFunction(greeted)).jsonValue();
  return { ...counts, ms };
}

const [work, ...words] = process.argv.slice(3);
await benchmark(async () => {
  const figures = await withCleanUp((t) => ({ opening, drawing, traffic })[work](t, ...words));
  console.log(JSON.stringify(figures));
});
