// A whole match in Safari's engine.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DEMO, netcat, startServer } from "./server.js";
import { KEYS, visit } from "./webkit.js";

const board = (within, cells) => `${within}[data-cells="${cells}"]`;

/** Runs in the page: how much of its tile a digit takes. */
function digitShare() {
  const tile = document.querySelector('#board [data-tile="4"]');
  return parseFloat(getComputedStyle(tile).fontSize) / tile.offsetWidth;
}

test("WebKit plays a match to its podium, with a reload and a projector", async (t) => {
  const server = await startServer(t, "--target", 8, "--best-of", 2);
  const [page, screen] = await Promise.all([
    visit(t, server.url, { width: 450, height: 800 }),
    visit(t, `${server.url}/screen`, { width: 1280, height: 800 }),
  ]);
  await page.click("#join [name=name]");
  await page.type(..."ada", KEYS.enter);
  await page.shows("#rows .me", "ada");
  await screen.shows("#rows", "ada");
  const bob = await netcat(t, server, "JOIN bob");

  for (const race of [1, 2]) {
    bob.types("READY");
    await (race === 1 ? page.click("#ready") : page.type(" "));
    await page.shows(board("#board", DEMO[0]));
    await page.type(KEYS.right, "a");
    await screen.shows(board("#wall .board", DEMO[2]));
    if (race === 1) await page.reload();
    await page.shows(board("#board", DEMO[2]));
    const share = await page.evaluate(digitShare);
    assert.ok(share > 0.4 && share < 0.6, `a digit takes ${share} of its tile`);
    await page.type(KEYS.up);
    await bob.hears(/^WINNER .*name=ada/);
    for (const each of [page, screen]) await each.shows("body[data-view=result]");
    if (race === 1) await screen.shows("#winner", "ada");
  }

  for (const each of [page, screen]) {
    await each.shows("#podium", "ada");
    await each.checkFaults();
  }
});
