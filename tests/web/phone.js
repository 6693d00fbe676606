// One round of `./run bench phone`: what the server sends to phones in a race of 30.
//
//   node tests/web/phone.js BUILD_DIR WIDTHxHEIGHT...
//
// It prints a line of JSON for each phone. It works with the page of any release.
import { setTimeout as sleep } from "node:timers/promises";
import { benchmark, seat, withCleanUp } from "./bench.js";
import { flakyNetwork } from "./network.js";
import { framed, startServer } from "./server.js";

const PLAYERS = 30;
const MOVE_EVERY_MS = 1000 / 3;
const WARM_UP_MS = 1000;
const MEASURED_MS = 5000;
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

async function race(t) {
  const sizes = process.argv.slice(3);
  const server = await startServer(t);
  const rivals = [];
  const phones = [];
  for (let n = sizes.length; n < PLAYERS; n++) rivals.push(await rival(t, server, `Player ${n}`));
  for (const size of sizes) phones.push(await phone(t, server, size));
  rivals[0].says("START");
  for (const { page } of phones) await page.waitForSelector("#board b:not(:empty)");

  const players = [...phones, ...rivals];
  await play(players, WARM_UP_MS);
  const before = phones.map(({ counts }) => counts());
  const seconds = await play(players, MEASURED_MS);
  const after = phones.map(({ counts }) => counts());
  for (const [n, { page }] of phones.entries()) {
    const rate = (key) => (after[n][key] - before[n][key]) / seconds;
    const rows = await page.locator("#rows li").count();
    console.log(JSON.stringify({ bytes: rate("bytes"), standings: rate("standings"), rows }));
  }
}

await benchmark(() => withCleanUp(race));
