// Playing on a phone, from the join form to the rematch.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  DEMO,
  PHONE,
  enter,
  player,
  press,
  racer,
  reaches,
  shows,
  showsBoard,
  swipe,
  type,
  visit,
} from "./browser.js";
import { netcat, startServer } from "./server.js";

/** Moving left leaves one free cell, and no tile that spawns there can merge. */
const NEARLY_STUCK = "8,16,8/16,32,16/0,64,128";

test("a browser beats netcat, and netcat wins the rematch", async (t) => {
  const server = await startServer(t, "--target", 8);
  const ada = await player(t, server.url, "Ada");
  const bob = await netcat(t, server, "JOIN Bob");
  bob.types("READY");
  await shows(ada, "#tally", "1 of 2 ready");
  await press(ada, "Ready");
  await bob.hears(new RegExp(`^BOARD .*cells=${DEMO[0]}`));
  await showsBoard(ada, DEMO[0]);

  bob.types("da");
  await shows(ada, "#rows li:first-child", "Bob");
  await shows(ada, "#rank", "2/2");
  await type(ada, "ArrowRight", "ArrowLeft", "ArrowUp");
  await bob.hears(/^WINNER .*name=Ada/);
  await shows(ada, "#result", "You win!");
  await showsBoard(ada, DEMO[3], "#winning");
  assert.deepEqual(await ada.locator("#rows .points").allTextContents(), ["12", "4"]);

  await press(ada, "Rematch");
  await shows(ada, "#rows .me", "1 win");
  bob.types("READY");
  await showsBoard(ada, DEMO[0]);
  bob.types("daw");
  await reaches(ada, "result");
  const announced = await ada.getByRole("alert").textContent();
  assert.match(announced, /^Bob wins, first to 8, in 3 moves and [\d:.]+\sYou placed 2nd of 2\.$/);
});

test("a swipe is one move, anywhere, and never scrolls or reloads", async (t) => {
  const server = await startServer(t);
  const page = await racer(t, server.url);
  const watcher = await netcat(t, server, "WATCH");
  await page.evaluate(() => {
    window.disturbed = [];
    for (const name of ["scroll", "pointercancel"])
      addEventListener(name, () => window.disturbed.push(name), true);
  });
  await swipe(page, [180, 300], [6, 6]);
  await swipe(page, [60, 300], [240, 30]);
  await showsBoard(page, DEMO[1]);
  await swipe(page, [300, 500], [-60, 10]);
  await showsBoard(page, DEMO[2]);
  await swipe(page, [180, 520], [20, -400]);
  await showsBoard(page, DEMO[3]);
  await swipe(page, [180, 20], [0, 500]);
  const [, cells] = await watcher.hears(/^ROW .*moves=4 .*cells=(\S+)/);
  assert.match(cells, /\/8,2,\d,2$/);
  await showsBoard(page, cells);
  assert.deepEqual(await page.evaluate(() => window.disturbed), []);
});

test("arrows, WASD and HJKL move in either case, and Enter starts", async (t) => {
  const server = await startServer(t, "--target", 8);
  const page = await player(t, server.url, "Ada");
  for (const keys of [
    ["d", "a", "w"],
    ["L", "H", "K"],
    ["ArrowRight", "A", "k"],
  ]) {
    await type(page, "Enter");
    await showsBoard(page, DEMO[0]);
    await type(page, "Control+s", ...keys);
    await shows(page, "#result", "in 3 moves");
  }
});

test("tiles slide and merge, and input does not wait for them", async (t) => {
  const server = await startServer(t);
  const page = await racer(t, server.url);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Animation.enable");
  await devtools.send("Animation.setPlaybackRate", { playbackRate: 0 });
  await type(page, "d", "a", "w");
  await showsBoard(page, DEMO[3]);

  // With time frozen at the start of the last move, the two fours still lie where they were.
  const rows = await page.$eval("#board", (board) => {
    const { top, height } = board.getBoundingClientRect();
    return [...board.querySelectorAll("s")].map((ghost) => [
      ghost.textContent,
      Math.floor((ghost.getBoundingClientRect().top - top) / (height / 4)),
    ]);
  });
  assert.deepEqual(rows, [
    ["4", 1],
    ["4", 2],
  ]);
  await devtools.send("Animation.setPlaybackRate", { playbackRate: 1 });
  await page.waitForFunction(() => !document.querySelector("#board s"));
});

test("nothing moves for those who ask for reduced motion", async (t) => {
  const server = await startServer(t, "--target", 8);
  const page = await racer(t, server.url, { ...PHONE, reducedMotion: "reduce" });
  await page.evaluate(() => {
    window.motions = 0;
    Element.prototype.animate = () => window.motions++;
    for (const name of ["animationstart", "transitionrun"])
      addEventListener(name, () => window.motions++);
  });
  await type(page, "d", "a", "w");
  await shows(page, "#result", "You win!");
  await press(page, "Lobby");
  assert.equal(await page.evaluate(() => window.motions), 0);
});

test("a stuck board offers a retry while lives remain", async (t) => {
  const server = await startServer(t, "--start", NEARLY_STUCK, "--target", 1024, "--lives", 2);
  const page = await player(t, server.url, "Ada");
  await netcat(t, server, "JOIN Bob");
  await press(page, "Start");
  await showsBoard(page, NEARLY_STUCK);
  await type(page, "ArrowLeft");
  await shows(page, "#out", "Stuck!");
  await press(page, "Retry");
  await shows(page, "#life", "2/2");
  await showsBoard(page, NEARLY_STUCK);
  await type(page, "ArrowLeft");
  await shows(page, "#out", "No lives left");
  assert.ok(await page.locator("#retry").isHidden());
});

test("resigning asks first, and keeps the seat", async (t) => {
  const server = await startServer(t);
  const page = await racer(t, server.url);
  const bob = await netcat(t, server, "JOIN Bob");
  await press(page, "Resign");
  await press(page, "No");
  await type(page, "d");
  await showsBoard(page, DEMO[1]);
  await press(page, "Resign");
  await press(page, "Yes");
  await shows(page, "#out", "You resigned");
  bob.types("RESIGN");
  await shows(page, "#result", "Nobody wins");
});

test("the host sets the rules, calls off a countdown and removes a player", async (t) => {
  const server = await startServer(t, "--countdown", 60);
  const ada = await player(t, server.url, "Ada");
  const bob = await player(t, server.url, "Bob");
  assert.deepEqual(await bob.locator("main button:visible").allTextContents(), [
    "Ready",
    "Rename",
    "Leave",
  ]);

  await press(ada, "Settings");
  await ada.getByLabel("Board size").fill("3");
  await press(ada, "Save");
  await shows(ada, "#refusal", "1024");
  await ada.locator("#targets").selectOption("512");
  await ada.getByLabel("Lives").fill("3");
  await press(ada, "Save");
  await shows(bob, "#rules", "3×3First to 5123 lives");

  await press(ada, "Start");
  await shows(bob, "#count", /^\d\d$/);
  await press(ada, "Stop race");
  await press(ada, "Yes");
  await reaches(bob, "lobby");

  await press(ada, "Remove Bob");
  await press(ada, "Yes");
  await shows(bob, "#notice", "removed you");
  await reaches(bob, "join");
});

test("a ready majority can start without the host", async (t) => {
  const server = await startServer(t);
  await netcat(t, server, "JOIN Host");
  (await netcat(t, server, "JOIN Bob")).types("READY");
  const page = await player(t, server.url, "Ada");
  await press(page, "Ready");
  await press(page, "Start");
  await showsBoard(page, DEMO[0]);
});

test("a locked server asks for its password, and the host key makes a host", async (t) => {
  const password = 'open "sesame" \\';
  const server = await startServer(t, "--password", password, "--host-key", "crown");
  const page = await visit(t, server.url);
  await page.getByLabel("Password").fill("guess");
  await enter(page, "Ada");
  await shows(page, "#notice", /password/i);
  await page.getByLabel("Password").fill(password);
  await page.getByText("Room and host key").click();
  await page.getByLabel("Host key").fill("crown");
  await press(page, "Join");
  await shows(page, "#rows .me", "host");
});

test("the room is part of the URL", async (t) => {
  const server = await startServer(t);
  await netcat(t, server, "JOIN Bob room=den");
  await netcat(t, server, "JOIN Cy");
  const page = await player(t, `${server.url}/?room=Den`, "Ada");
  assert.deepEqual(await page.locator("#rows .name").allTextContents(), ["Bob", "Ada"]);

  await press(page, "Leave");
  await page.getByText("Room and host key").click();
  await page.getByLabel("Room", { exact: true }).fill("loft");
  await press(page, "Join");
  await page.waitForURL(`${server.url}/?room=loft`);
});

test("a refused name is explained, and can be put right", async (t) => {
  const server = await startServer(t);
  const page = await visit(t, server.url);
  await enter(page, "x".repeat(25));
  await shows(page, "#notice", "24");
  await enter(page, "Zoë 李");
  await shows(page, "#rows .me", "Zoë 李");
});
