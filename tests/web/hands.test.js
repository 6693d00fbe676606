// Fingers that rest, a screen reader, and a browser that wants a gesture first.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DEMO, PROJECTOR, racer, reaches, shows, showsBoard, type, visit } from "./browser.js";
import { netcat, startServer } from "./server.js";

/** Touches with times of the test's choosing. A finger is [id, x, y]. */
async function glass(page) {
  const devtools = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000;
  return (type, afterMs, ...fingers) =>
    devtools.send("Input.dispatchTouchEvent", {
      type,
      timestamp: (timestamp += afterMs / 1000),
      touchPoints: fingers.map(([id, x, y]) => ({ id, x, y })),
    });
}

test("swipes count while a thumb rests on the edge, and a pinch is no swipe", async (t) => {
  const server = await startServer(t);
  const page = await racer(t, server.url);
  const touch = await glass(page);
  const thumb = [0, 4, 600];
  await touch("touchStart", 0, thumb);
  for (const [move, [x, y]] of [
    [1, [40, 0]],
    [2, [-40, 0]],
  ]) {
    await touch("touchStart", 400, thumb, [1, 180, 300]);
    for (const step of [1, 2]) await touch("touchMove", 20, thumb, [1, 180 + step * x, 300 + y]);
    await touch("touchEnd", 20, [1, 180 + 2 * x, 300 + y]);
    await showsBoard(page, DEMO[move]);
  }
  await touch("touchEnd", 20);

  await touch("touchStart", 400, [0, 180, 280]);
  await touch("touchStart", 20, [0, 180, 280], [1, 180, 340]);
  await touch("touchMove", 20, [0, 180, 280], [1, 180, 440]);
  await touch("touchEnd", 20);
  await type(page, "w");
  await showsBoard(page, DEMO[3]);
});

test("a screen reader hears our moves, and the board and the standings when it asks", async (t) => {
  const server = await startServer(t, "--start", "2,2,4,4/0,0,0,0/0,0,0,0/0,0,0,0");
  const page = await racer(t, server.url);
  await type(page, "b");
  await shows(page, "#speech", "Row 1: 2, 2, 4, 4. Row 2: empty, empty, empty, empty.");
  await type(page, "a");
  await shows(page, "#speech", "Made 4 and 8. New ");
  const said = await page.textContent("#speech");
  const [, tile, row, column] = said.match(/New (\d) in row (\d), column (\d)\.$/);
  const rows = (await page.getAttribute("#board", "data-cells")).split("/");
  assert.equal(rows[row - 1].split(",")[column - 1], tile);

  const bob = await netcat(t, server, "JOIN Bob");
  bob.types("d");
  await shows(page, "#rows", "Bob");
  await page.waitForFunction(() => document.querySelectorAll("#rows .points")[1].innerText > 0);
  assert.equal(await page.textContent("#speech"), said);
  await type(page, "t");
  await shows(page, "#speech", "1: you, 12. 2: Bob, 12.");
});

test("a wake lock that was refused is asked for again at a key", async (t) => {
  const server = await startServer(t);
  const page = await visit(t, server.url, PROJECTOR);
  await page.addInitScript(() => {
    navigator.wakeLock.request = async () => {
      window.asked = (window.asked ?? 0) + 1;
      if (!window.event?.isTrusted || window.event.type !== "keydown") throw new Error("refused");
      window.awake = true;
    };
  });
  await page.goto(`${server.url}/screen`);
  await reaches(page, "lobby");
  assert.deepEqual(await page.evaluate(() => [window.asked, window.awake]), [1, undefined]);
  await type(page, "x", "x");
  assert.deepEqual(await page.evaluate(() => [window.asked, window.awake]), [2, true]);
});
