// An evening of races, and what its host can do.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  DEMO,
  PROJECTOR,
  manage,
  player,
  press,
  racer,
  reaches,
  shows,
  showsBoard,
  type,
  visit,
} from "./browser.js";
import { flakyNetwork } from "./network.js";
import { netcat, startServer } from "./server.js";

test("a best of three ends on a podium, which a late screen shows too", async (t) => {
  const server = await startServer(t, "--target", 8);
  const ada = await player(t, server.url, "Ada");
  const bob = await netcat(t, server, "JOIN Bob");
  await press(ada, "Settings");
  await ada.getByLabel("Races in a match").fill("3");
  await press(ada, "Save");

  for (const [race, winner] of ["Bob", "Ada", "Ada"].entries()) {
    await shows(ada, "#rules", `Race ${race + 1} of 3`);
    await type(ada, "Enter");
    await showsBoard(ada, DEMO[0]);
    if (winner === "Bob") bob.types("daw");
    else await type(ada, "d", "a", "w");
    await shows(ada, "#rows-title", `Race ${race + 1} of 3`);
    await reaches(ada, "result");
  }
  await shows(ada, "#podium", /You are the champion!\s*Ada\s*2\spoints, 2\swins.*Bob\s*1\spoint/s);
  const screen = await visit(t, `${server.url}/screen`, PROJECTOR);
  await shows(screen, "#podium", /Ada\s*2\spoints.*Bob.*After 3 races/s);

  await press(ada, "Settings");
  await press(ada, "Clear the tally");
  await press(ada, "Yes");
  await reaches(screen, "lobby");
  await screen.locator("#evening").waitFor({ state: "hidden" });
});

test("a preset is one tap, and known tiles are owned up to", async (t) => {
  const server = await startServer(t);
  const page = await player(t, server.url, "Ada");
  const watcher = await netcat(t, server, "WATCH");
  await page.getByRole("button", { name: "Survival" }).click();
  await shows(page, "#rules", "Best score in 5:00");
  await page.getByRole("button", { name: "Survival", pressed: true }).waitFor();

  const [, commit] = await watcher.hears(/^ROOM .*commit=(\w+)/);
  const ownsUp = async () => {
    await shows(page, "#proof", "Known tiles");
    assert.ok(!(await page.innerText("body")).includes(commit));
    await press(page, "How to play");
    await press(page, "Are the tiles fair?");
    await shows(page, "#commit", commit);
    await press(page, "Close");
  };
  await ownsUp();
  await press(page, "Start");
  await press(page, "Stop race");
  await press(page, "Yes");
  await reaches(page, "result");
  await ownsUp();
});

test("the others finish for places and times, while the winner watches them", async (t) => {
  const server = await startServer(t, "--target", 8, "--finish", 600);
  const ada = await player(t, server.url, "Ada");
  const bob = await player(t, server.url, "Bob");
  await press(ada, "Start");
  await showsBoard(ada, DEMO[0]);
  await type(ada, "d", "a", "w");
  await shows(bob, "#finishing", /^Ada won in \d:\d\d\.\d\./);
  await shows(bob, "#sense", "left");
  await type(bob, "d");
  await showsBoard(ada, DEMO[1], "article .board");
  await type(bob, "a", "w");
  await shows(bob, "#figures", /You placed 2nd of 2 in \d:\d\d\.\d\./);
});

test("a pause hides the boards, also after a reload, and a race can be called off", async (t) => {
  const server = await startServer(t);
  const page = await racer(t, server.url);
  const screen = await visit(t, `${server.url}/screen`, PROJECTOR);
  await type(page, "d", "p");
  await shows(screen, "#out", /Paused by the host.*clock stands still/s);
  await shows(page, "#out", "Paused");
  await type(page, "s");
  await page.reload();
  await shows(page, "#sense", "paused");
  for (const each of [page, screen]) assert.equal(await each.locator(".board:visible").count(), 0);

  await press(page, "Go on");
  await showsBoard(page, DEMO[1]);
  await press(page, "Stop race");
  await press(page, "Yes, and count it for nobody");
  await shows(screen, "#result", /Called off.*It counts for nobody/s);
});

test("a handicap is seen by all, and is its player's own countdown", async (t) => {
  const server = await startServer(t, "--target", 8, "--finish", 60);
  const ada = await player(t, server.url, "Ada");
  const bob = await player(t, server.url, "Bob");
  await manage(ada, "Bob");
  await ada.getByLabel("Starts later by").fill("90");
  await press(ada, "Set");
  await shows(bob, "#rows .me", "+90 s");
  await press(ada, "Start");
  await shows(bob, "#countdown", /\d\d.*a later start/s);
  await shows(ada, "#rows", /Bob\s*starts in \d\d/);
  await showsBoard(ada, DEMO[0]);
  await type(ada, "d", "a", "w");
  await shows(bob, "#finishing", "Ada won in");
  await shows(bob, "#countdown", "The race ends before you can start.");
});

test("a result shows the life that won, not a later one", async (t) => {
  const server = await startServer(t, "--start", "8,16,8/16,64,16/64,64,32", "--target", 1024);
  const page = await player(t, server.url, "Ada");
  const bob = await netcat(t, server, "JOIN Bob");
  await press(page, "Start");
  await bob.hears(/^GO/);
  bob.types("left\nRETRY");
  const [, cells] = await bob.hears(/^BOARD .*state=stuck cells=(\S+)/);
  await bob.hears(/^BOARD life=2/);
  await press(page, "Stop race");
  await press(page, "Yes");
  await showsBoard(page, cells, "#winning");
  await page.reload();
  await showsBoard(page, cells, "#winning");
  await shows(page, "#rows li:first-child .top", "128");
});

test("a name that is removed in a race leaves every screen", async (t) => {
  const server = await startServer(t, "--target", 8);
  const ada = await racer(t, server.url);
  const screen = await visit(t, `${server.url}/screen`, PROJECTOR);
  (await netcat(t, server, "JOIN Rude")).types("da");
  await shows(screen, "#legend", "Rude");
  await manage(ada, "Rude");
  await press(ada, "Remove");
  await press(ada, "Yes");
  const gone = (page) => page.waitForFunction(() => !/Rude|removed/.test(document.body.innerText));
  await gone(screen);
  await type(ada, "d", "a", "w");
  for (const page of [ada, screen]) {
    await shows(page, "#entries", "Ada");
    await gone(page);
  }
});

test("the host gives a lost seat to its owner's other phone, and hands over", async (t) => {
  const server = await startServer(t);
  const network = await flakyNetwork(t, server);
  const ada = await racer(t, server.url);
  const lost = await player(t, network.url, "Dan");
  await showsBoard(lost, DEMO[0]);
  await type(lost, "d", "a");
  await shows(ada, "#rows li:first-child", "Dan");
  network.cut();
  const dan = await player(t, server.url, "Danny");

  await manage(ada, "Dan (away)");
  await press(ada, "Give a board back to its player");
  await shows(ada, "#seats .refusal", "Choose who Dan has come back as.");
  await ada.getByLabel("Has come back as").selectOption({ label: "Danny" });
  await press(ada, "Give a board back to its player");
  await shows(ada, "#question", "Danny's own board is lost.");
  await press(ada, "Yes");
  await showsBoard(dan, DEMO[2]);
  await type(dan, "w");
  await shows(ada, "#rows li:first-child", "12");

  await manage(ada, "Dan");
  await press(ada, "Make host");
  await press(ada, "Yes");
  await dan.locator("#stop").waitFor();
});

test("the host's screen marks a guest whose link is bad", async (t) => {
  const server = await startServer(t);
  const page = await player(t, server.url, "Ada");
  (await netcat(t, server, "JOIN Bob")).types("PING rtt=900");
  await shows(page, "#rows", /Bob\s*bad link/);
});
