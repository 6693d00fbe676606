// What a guest does by accident, and the phone that they bring.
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
import { flakyNetwork } from "./network.js";
import { netcat, startServer } from "./server.js";

const LAPTOP = { viewport: { width: 1280, height: 720 } };

/** Two taps a fifth of a second apart, by their own stamps, however slow the machine is. */
async function doubleTap(page, name) {
  const box = await page.getByRole("button", { name, exact: true }).boundingBox();
  const point = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const devtools = await page.context().newCDPSession(page);
  const begin = Date.now() / 1000;
  const tap = async (timestamp) => {
    await devtools.send("Input.dispatchTouchEvent", {
      type: "touchStart",
      touchPoints: [point],
      timestamp,
    });
    await devtools.send("Input.dispatchTouchEvent", {
      type: "touchEnd",
      touchPoints: [],
      timestamp,
    });
  };
  await page.evaluate(() => {
    window.taps = 0;
    window.onclick = () => window.taps++;
  });
  await tap(begin);
  return async () => {
    await tap(begin + 0.2);
    await page.waitForFunction(() => window.taps === 2);
  };
}

test("a closed tab's seat is offered, whatever is typed", async (t) => {
  const server = await startServer(t);
  const first = await racer(t, server.url);
  await type(first, "d");
  await (await netcat(t, server, "WATCH")).hears(/^ROW .*moves=1/);
  const reopen = async (old) => {
    const page = await old.context().newPage();
    await old.close();
    await page.goto(server.url);
    return page;
  };
  const second = await reopen(first);
  await enter(second, "ada ");
  await showsBoard(second, DEMO[1]);

  const third = await reopen(second);
  await third.getByLabel("Your name").fill("Someone else");
  await press(third, "Back to your seat as Ada");
  await showsBoard(third, DEMO[1]);
});

test("the second of a double tap does nothing", async (t) => {
  const server = await startServer(t, "--target", 8);
  const bob = await netcat(t, server, "JOIN Bob");
  const page = await player(t, server.url, "Ada");
  let tapAgain = await doubleTap(page, "Ready");
  await shows(page, "#ready", "Not ready");
  await tapAgain();
  bob.types("READY");
  await reaches(page, "race");
  bob.types("daw");

  await reaches(page, "result");
  tapAgain = await doubleTap(page, "Lobby");
  await reaches(page, "lobby");
  await tapAgain();
  assert.equal(await page.getAttribute("body", "data-view"), "lobby");
});

test("nor does the second tap on a form's button", async (t) => {
  const page = await visit(t, (await startServer(t)).url);
  await page.getByLabel("Your name").fill("Ada");
  const tapAgain = await doubleTap(page, "Join");
  await page.waitForSelector("#rows .me");
  // What lies where Join was depends on the window, so here Start is made to lie everywhere.
  await page.$eval("#start", (start) => (start.style.cssText = "position: fixed; inset: 0"));
  await tapAgain();
  // The server answers in order, so after a START this would be refused.
  await type(page, "Space");
  await shows(page, "[data-view=lobby] #tally", "1 of 1 ready");
});

test("a zoom from the lobby is undone for the race, and a pinch is no move", async (t) => {
  const server = await startServer(t);
  const page = await player(t, server.url, "Ada");
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...xs) =>
    devtools.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: xs.map((x, id) => ({ x, y: 300, id })),
    });
  const pinch = async (...gaps) => {
    await touch("touchStart", 180 - gaps[0], 180 + gaps[0]);
    for (const gap of gaps) await touch("touchMove", 180 - gap, 180 + gap);
    await touch("touchEnd");
  };
  await pinch(20, 40, 80, 120);
  await page.waitForFunction(() => visualViewport.scale > 1.5);
  await type(page, "Enter");
  await showsBoard(page, DEMO[0]);
  await page.waitForFunction(() => visualViewport.scale === 1);

  await pinch(120, 80, 40, 20);
  await swipe(page, [60, 300], [240, 0]);
  await showsBoard(page, DEMO[1]);
});

test("a name of 1,100 characters is explained", async (t) => {
  const page = await visit(t, (await startServer(t)).url);
  await enter(page, "x".repeat(1100));
  await shows(page, "#notice", "24 characters");
  await enter(page, "Ada");
  await reaches(page, "lobby");
});

test("a resignation made while reconnecting arrives", async (t) => {
  const server = await startServer(t);
  const network = await flakyNetwork(t, server);
  const page = await racer(t, network.url);
  const bob = await netcat(t, server, "JOIN Bob");
  network.cut();
  await shows(page, "#notice", "Reconnecting");
  await press(page, "Resign");
  await press(page, "Yes");
  network.mend();
  await bob.hears(/^ROW .*name=Ada state=resigned/);
});

test("keys go by their place, on AZERTY and in Russian", async (t) => {
  const page = await racer(t, (await startServer(t)).url, LAPTOP);
  const devtools = await page.context().newCDPSession(page);
  for (const [key, code] of [
    ["в", "KeyD"],
    ["q", "KeyA"],
    ["z", "KeyW"],
  ]) {
    await devtools.send("Input.dispatchKeyEvent", { type: "keyDown", key, code });
  }
  await showsBoard(page, DEMO[3]);
});

test("shortcuts keep their meaning after a click, and Tab stays inside a dialog", async (t) => {
  const server = await startServer(t);
  const page = await player(t, server.url, "Ada", LAPTOP);
  await press(page, "Settings");
  await type(page, "Tab", "Tab");
  assert.equal(await page.evaluate(() => document.activeElement.name), "best_of");
  await type(page, "Escape", "Space");
  await shows(page, "#tally", "1 of 1 ready");
  await press(page, "Not ready");
  await type(page, "Enter");
  await reaches(page, "race");
});

test("a guest at a closed race watches it, and has a seat in the next", async (t) => {
  const server = await startServer(t, "--closed", "--target", 8);
  const bob = await netcat(t, server, "JOIN Bob");
  bob.types("START\nd");
  await bob.hears(/^GO/);
  const page = await visit(t, server.url);
  await enter(page, "Ada");
  await shows(page, "#out", "You race in the next one");
  await shows(page, "#rows .me", /Ada\s*in the next race/);
  await showsBoard(page, DEMO[1], "article .board");
  bob.types("aw");
  await shows(page, "#result", "Bob wins!");
  await shows(page, "#rows", /\+\s*Ada\s*did not race/);
  assert.doesNotMatch(await page.textContent("#figures"), /You placed/);
  bob.types("START");
  await showsBoard(page, DEMO[0]);
});

test("after a retry the best score is labelled, and a stuck player sees their time", async (t) => {
  const server = await startServer(t, "--start", "8,16,8/16,64,16/64,64,32", "--target", 1024);
  const page = await racer(t, server.url);
  await type(page, "ArrowLeft");
  await shows(page, "#out", /Retry within \d:\d\d, or the race may end without you/);
  await type(page, "r");
  await shows(page, "#rows .me", "best 128");
  assert.equal(await page.textContent("#score"), "0");
});

test("a page says that it is loading, and fetches its files only once", async (t) => {
  const server = await startServer(t);
  const network = await flakyNetwork(t, server);
  const page = await visit(t, network.url);
  const firstBytes = network.bytesDown();
  await page.reload();
  await reaches(page, "join");
  assert.ok(network.bytesDown() - firstBytes < firstBytes / 5);

  const held = new Promise((resolve) => page.route("**/main.js", resolve));
  await page.reload({ waitUntil: "commit" });
  await shows(page, "#loading", "Loading");
  await (await held).continue();
  await page.locator("#loading").waitFor({ state: "hidden" });
});

test("a page that cannot start says why", async (t) => {
  const server = await startServer(t);
  const page = await visit(t, server.url);
  await page.route("**/main.js", (route) => route.abort());
  await page.reload();
  await shows(page, "#unstarted", "did not arrive");

  // A browser that is too old for modules skips them.
  await page.route("**/main.js", (route) => route.fulfill({ contentType: "text/javascript" }));
  await page.reload();
  await shows(page, "#unstarted", "Safari 15");
});

test("a page that cannot connect says what to try", async (t) => {
  const server = await startServer(t);
  const network = await flakyNetwork(t, server);
  const page = await visit(t, network.url);
  await shows(page, "#place", "attic");
  network.cut();
  await enter(page, "Ada");
  await shows(page, "#notice", "Wi-Fi");
  network.mend();
  await reaches(page, "lobby");
});

test("the display stays awake in a race, and only then", async (t) => {
  const server = await startServer(t, "--target", 8);
  const page = await player(t, server.url, "Ada", PHONE);
  await page.evaluate(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => {
      window.locks++;
      return { release: () => window.locks-- };
    };
  });
  await press(page, "Start");
  await showsBoard(page, DEMO[0]);
  assert.equal(await page.evaluate(() => window.locks), 1);
  await type(page, "d", "a", "w");
  await page.waitForFunction(() => window.locks === 0);
});
