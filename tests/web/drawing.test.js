// What drawing leaves alone: an idle page, a translator's work, and the standings' legibility.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PROJECTOR, player, press, reaches, shows, visit } from "./browser.js";
import { framed, netcat, startServer } from "./server.js";

/** Runs in the page. As Chrome's translator does, it swaps each text for an element of its own. */
function translateToCapitals() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts.filter(({ parentElement }) => parentElement.translate)) {
    const font = document.createElement("font");
    font.textContent = text.data.toUpperCase();
    text.replaceWith(font);
  }
}

test("a translator leaves names alone, and drawing leaves its work alone", async (t) => {
  const server = await startServer(t, "--target", 8);
  const host = await netcat(t, server, "JOIN Rose");
  const page = await player(t, server.url, "Hope (2)");
  await shows(page, "#waiting", "Host: Rose");
  await shows(page, "#url", "127.0.0.1");
  await page.evaluate(translateToCapitals);

  host.types("READY");
  await shows(page, "#tally", "1 of 2 ready");
  const texts = (selector) => page.locator(selector).allTextContents();
  assert.deepEqual(await texts("#waiting, #rows-title, #screen-url, #ready"), [
    "THE RACE STARTS WHEN EVERYONE IS READY. HOST: Rose.",
    "PLAYERS",
    `FOR A PROJECTOR: 127.0.0.1:${server.webPort}/screen`,
    "READY",
  ]);
  assert.deepEqual(await texts("#rows .name"), ["Rose", "Hope (2)"]);

  host.types("START\ndaw");
  await shows(page, "#winner", "Rose wins!");
  await page.evaluate(translateToCapitals);
  await press(page, "How to play");
  assert.deepEqual(await texts("#winner"), ["Rose WINS!"]);
  assert.equal(await page.$eval("title", (title) => title.translate), false);
});

test("a lobby in which nothing changes is not drawn, though its link is kept up", async (t) => {
  const server = await startServer(t);
  const page = await visit(t, `${server.url}/screen`, PROJECTOR);
  // The clock stands still while an answer is on its way, so none is late.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60000);
  await page.addInitScript(() => {
    window.counts = { answers: 0, drawings: 0 };
    // Every drawing begins by measuring the window.
    const { get } = Object.getOwnPropertyDescriptor(Element.prototype, "clientHeight");
    Object.defineProperty(Element.prototype, "clientHeight", {
      get() {
        window.counts.drawings++;
        return get.call(this);
      },
    });
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (text) {
      if (text.startsWith("PING")) {
        window.answered = new Promise((resolve) => {
          this.addEventListener("message", ({ data }) => data.includes("tag=ping") && resolve());
        }).then(() => window.counts.answers++);
      }
      send.call(this, text);
    };
  });
  await page.reload();
  await shows(page, "#url", "127.0.0.1");
  const idle = async (ms) => {
    for (let passed = 0; passed < ms; passed += 250) {
      await page.evaluate(() => window.answered);
      await page.clock.runFor(250);
    }
    return page.evaluate(() => window.counts);
  };
  const before = await idle(2000);
  const after = await idle(4000);
  assert.ok(before.drawings > 0 && after.answers >= before.answers + 2);
  assert.equal(after.drawings, before.drawings);
});

test("rows that change places in a crowd never lie on each other", async (t) => {
  const server = await startServer(t);
  const screen = await visit(t, `${server.url}/screen`, PROJECTOR);
  const players = [];
  for (let n = 1; n <= 30; n++) {
    const peer = await framed(t, server);
    peer.says("FEED off", `JOIN P${n}`);
    await peer.hears("WELCOME");
    players.push(peer);
  }
  players[0].says("START");
  await shows(screen, "#rows-page", "of 30");
  await reaches(screen, "race");
  // Whatever moves is held at its first instant.
  const devtools = await screen.context().newCDPSession(screen);
  await devtools.send("Animation.enable");
  await devtools.send("Animation.setPlaybackRate", { playbackRate: 0 });

  for (const n of [30, 4]) {
    players[n - 1].says("MOVE right", "MOVE left", ...(n === 4 ? ["MOVE up"] : []));
    await shows(screen, "#rows li:first-child .name", new RegExp(`^P${n}$`));
    const boxes = await screen.$$eval("#rows li", (rows) =>
      rows.map((row) => row.getBoundingClientRect().toJSON()),
    );
    boxes.slice(1).forEach(({ top }, above) => assert.ok(top >= boxes[above].bottom));
  }
});

test("the projector counts no removed player, and no points before there are any", async (t) => {
  const server = await startServer(t);
  const host = await netcat(t, server, "JOIN Ada");
  for (const name of ["Bob", "Rude"]) await netcat(t, server, `JOIN ${name}`);
  const screen = await visit(t, `${server.url}/screen`, PROJECTOR);
  await reaches(screen, "lobby");
  host.types("START");
  await shows(screen, "#peak", "No points yet");
  host.types("KICK 3");
  await screen.locator("#rows li", { hasText: "Rude" }).waitFor({ state: "detached" });
  assert.equal(await screen.textContent("#rows-page"), "");
  host.types("da");
  await shows(screen, "#peak", "4 points");
});
