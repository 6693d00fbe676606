// A guest is one person all evening, and the host is who everyone thinks it is.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  DEMO,
  PROJECTOR,
  enter,
  manage,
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
import { flakyNetwork } from "./network.js";
import { netcat, startServer } from "./server.js";

const names = (page) => page.locator("#rows .name").allTextContents();
const forgets = (page, name) =>
  page.waitForFunction((name) => !document.body.innerText.includes(name), name);

test("a JOIN whose answer is lost gets the same seat, also after a reload", async (t) => {
  const server = await startServer(t);
  const page = await visit(t, server.url);
  const watcher = await netcat(t, server, "WATCH");
  await page.evaluate(() => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (text) {
      if (text.startsWith("JOIN")) this.onmessage = null;
      send.call(this, text);
    };
  });
  await enter(page, "ana");
  await watcher.hears(/^ROW .*name=ana/);
  await page.reload();
  await reaches(page, "lobby");
  assert.deepEqual(await names(page), ["ana"]);
});

test("leaving while reconnecting leaves no seat to sit beside", async (t) => {
  const server = await startServer(t);
  const network = await flakyNetwork(t, server);
  const page = await player(t, network.url, "ana");
  network.cut();
  await shows(page, "#notice", "Reconnecting");
  await press(page, "Leave");
  network.mend();
  await enter(page, "Ana");
  await reaches(page, "lobby");
  assert.deepEqual(await names(page), ["ana"]);
});

test("a racing host answers a claim with one tap, and plays on meanwhile", async (t) => {
  const server = await startServer(t);
  const ada = await racer(t, server.url);
  for (let n = 0; n < 8; n++) await netcat(t, server, `JOIN Bystander ${n}`);
  const lost = await netcat(t, server, "JOIN Dan");
  lost.types("da");
  await shows(ada, "#rows li:first-child", "Dan");
  lost.hangsUp();
  await shows(ada, "#rows li:first-child", "away");

  const impostor = await player(t, server.url, "DAN");
  await shows(ada, "#pending", "Is DAN2, whose board would be lost, really Dan?");
  await press(ada, "No");
  await shows(impostor, "#notice", "you stay DAN2");
  await impostor.locator("#pending").waitFor({ state: "hidden" });

  const dan = await player(t, server.url, "dan");
  await shows(dan, "#pending", "Waiting for the host to confirm that you are Dan.");
  await shows(ada, "#pending", "Is dan3,");
  const { x, y } = await ada.locator("#pending").boundingBox();
  await swipe(ada, [x + 20, y + 20], [120, 0]);
  await type(ada, "a");
  await showsBoard(ada, DEMO[2]);
  await press(ada, "Yes");
  await showsBoard(dan, DEMO[2]);
  await shows(dan, "#rows .me .name", /^Dan$/);
  await ada.locator("#pending").waitFor({ state: "hidden" });
});

test("a new name takes the wins along, and is remembered", async (t) => {
  const server = await startServer(t, "--target", 8);
  const page = await player(t, server.url, "Adda");
  await netcat(t, server, "JOIN Bob");
  await press(page, "Start");
  await showsBoard(page, DEMO[0]);
  await type(page, "d", "a", "w");
  await press(page, "Lobby");

  await press(page, "Rename");
  await page.getByLabel("New name").fill("bob");
  await press(page, "Save");
  await shows(page, "#renaming .refusal", "Bob is here already");
  await page.getByLabel("New name").fill("Ada");
  await press(page, "Save");
  await shows(page, "#entries .me", /Ada.*1 win/s);
  await press(page, "Result");
  await shows(page, "#winner", "You win!");

  const reopened = await page.context().newPage();
  await reopened.goto(server.url);
  assert.equal(await reopened.getByLabel("Your name").inputValue(), "Ada");
  await shows(reopened, "#held", /^Back to your seat as Ada$/);
});

test("the host removes the name of someone who has left, in a race and after it", async (t) => {
  const server = await startServer(t, "--target", 8, "--best-of", 2);
  const ada = await racer(t, server.url);
  const screen = await visit(t, `${server.url}/screen`, PROJECTOR);
  const remove = async (name) => {
    await shows(screen, "#rows", name);
    await manage(ada, `${name} (left)`);
    await press(ada, "Remove");
    await press(ada, "Yes");
    for (const page of [ada, screen]) await forgets(page, name);
  };
  const worse = await netcat(t, server, "JOIN Worse");
  (await netcat(t, server, "JOIN Rude")).types("d\nQUIT");
  await remove("Rude");

  worse.types("daw");
  await worse.hears(/^END/);
  await press(ada, "Start");
  await worse.hears(/^GO/);
  worse.types("daw\nQUIT");
  await shows(screen, "#steps", "Worse");
  await remove("Worse");
});

test("a projector keeps the role once Settings is open on it", async (t) => {
  const server = await startServer(t);
  const screen = await visit(t, `${server.url}/screen`, PROJECTOR);
  await press(screen, "Settings");
  const guest = await player(t, server.url, "Ada");
  await screen.getByLabel("Board size").fill("5");
  await press(screen, "Save");
  await shows(guest, "#rules", "5×5");
});

test("a stand-in is told so, and why a key or Save does nothing", async (t) => {
  const server = await startServer(t);
  const network = await flakyNetwork(t, server);
  const ada = await player(t, network.url, "Ada");
  const bob = await player(t, server.url, "Bob");
  await type(bob, "Enter");
  await shows(bob, "#notice", "Only the host (Ada) can start the race");

  await press(ada, "Settings");
  network.cut();
  await shows(bob, "#notice", "You stand in for Ada");
  await shows(bob, "#pending", "You stand in until Ada is back.");
  await shows(ada, "#notice", "Reconnecting");
  await press(ada, "Save");
  await shows(ada, "#refusal", "cannot be reached");

  await press(bob, "Settings");
  await bob.getByLabel("Board size").fill("5");
  network.mend();
  await shows(bob, "#notice", "You no longer stand in");
  await press(bob, "Save");
  await shows(bob, "#refusal", "Only the host (Ada) can");
});

test("a stand-in cannot change the length of a match that is on", async (t) => {
  const server = await startServer(t, "--target", 8, "--best-of", 3);
  const ada = await netcat(t, server, "JOIN Ada");
  const bob = await player(t, server.url, "Bob");
  ada.types("START\ndaw");
  await shows(bob, "#entries-title", "The match");
  ada.hangsUp();
  await press(bob, "Settings");
  assert.ok(await bob.getByLabel("Races in a match").isDisabled());
  await bob.getByLabel("Board size").fill("5");
  await press(bob, "Save");
  await shows(bob, "#rules", "5×5");
});

test("the way back to a seat keeps the password for the next absence", async (t) => {
  const server = await startServer(t, "--password", "sesame");
  const first = await visit(t, server.url);
  await first.getByLabel("Password").fill("sesame");
  await enter(first, "Ada");
  await reaches(first, "lobby");
  const page = await first.context().newPage();
  await first.close();
  await page.goto(server.url);
  await press(page, "Back to your seat as Ada");
  await reaches(page, "lobby");
  await server.stop();
  await server.start();
  await (await netcat(t, server, "WATCH password=sesame")).hears(/^ROW .*name=Ada/);
  await page.waitForSelector("body[data-view=lobby]:not(.lost)");
});
