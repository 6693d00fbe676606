// The main race in Firefox, which Playwright drives only in a build of its own.
import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { DEMO, PATIENCE_MS, netcat, onPath, startServer } from "./server.js";

test("Firefox joins, races, reloads and wins, with a projector beside it", async (t) => {
  const server = await startServer(t, "--target", 8);
  const executablePath = onPath("firefox-esr", "firefox");
  const firefox = await puppeteer.launch({ browser: "firefox", executablePath });
  t.after(() => firefox.close());
  const faults = [];
  const visit = async (url) => {
    const page = await firefox.newPage({ type: "window" });
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("pageerror", (error) => faults.push(error.stack));
    await page.goto(url);
    return page;
  };
  const showsBoard = (page, cells) =>
    page.waitForSelector(`.board[data-cells="${cells}"]`, { visible: true });

  const screen = await visit(`${server.url}/screen`);
  const page = await visit(server.url);
  await page.type("[name=name]", "Ada\n");
  await page.waitForSelector("#rows .me");
  const bob = await netcat(t, server, "JOIN Bob");
  bob.types("READY");
  await page.click("#ready");
  await showsBoard(page, DEMO[0]);
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("a");
  await showsBoard(screen, DEMO[2]);

  await page.reload();
  await showsBoard(page, DEMO[2]);
  const share = await page.$eval(
    '#board [data-tile="4"]',
    (tile) => parseFloat(getComputedStyle(tile).fontSize) / tile.offsetWidth,
  );
  assert.ok(share > 0.4 && share < 0.6, `a digit takes ${share} of its tile`);
  await page.keyboard.press("w");
  await bob.hears(/^WINNER .*name=Ada/);
  await page.waitForSelector("#result ::-p-text(win!)");
  await screen.waitForSelector("#winner::-p-text(Ada)");
  assert.deepEqual(faults, []);
});
