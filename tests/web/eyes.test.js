// The page for those who see it otherwise: in high-contrast colours, and by axe-core's rules.
import axe from "axe-core";
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { PHONE, PROJECTOR, enter, player, press, reaches, scan, shows, visit } from "./browser.js";
import { netcat, startServer } from "./server.js";

const styleOf = (page, selector, name, pseudo) =>
  page.$eval(selector, (item, [key, part]) => getComputedStyle(item, part)[key], [name, pseudo]);

test("in high-contrast colours cells and the chosen preset show, and the code scans", async (t) => {
  const server = await startServer(t, "--preset", "sprint");
  const device = { viewport: { width: 1280, height: 720 }, colorScheme: "dark" };
  const page = await player(t, server.url, "Ada", { ...device, forcedColors: "active" });
  if (process.env.SHOTS) await page.screenshot({ path: join(process.env.SHOTS, "contrast.png") });
  assert.equal(await styleOf(page, "#warm-up i", "borderTopStyle"), "solid");
  assert.notEqual(
    await styleOf(page, "[data-preset=sprint]", "borderTopWidth"),
    await styleOf(page, "[data-preset=classic]", "borderTopWidth"),
  );
  await page.locator("#qr").scrollIntoViewIfNeeded();
  assert.equal(await scan(t, page), `${server.url}/`);

  // An extension, or a style sheet of the user's own, does this.
  await page.$eval("#qr", (code) => code.style.setProperty("background", "#000", "important"));
  await page.emulateMedia({ forcedColors: "none" });
  assert.equal(await scan(t, page), `${server.url}/`);
});

/** Runs in the page. */
async function violations() {
  // A race undoes the lobby's zoom, which would leave most of the board off the screen.
  const racing = /race|countdown/.test(document.body.dataset.view);
  const rules = { "meta-viewport": { enabled: !racing } };
  const found = await window.axe.run({ rules, preload: false, resultTypes: ["violations"] });
  return found.violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} ${target}`));
}

for (const colorScheme of ["light", "dark"]) {
  test(`axe-core finds nothing in any ${colorScheme} view`, async (t) => {
    const server = await startServer(t, "--target", 8, "--best-of", 2);
    const looks = { colorScheme, reducedMotion: "reduce" };
    const faults = [];
    const check = async (what, ...pages) => {
      for (const page of pages) {
        faults.push(...(await page.evaluate(violations)).map((fault) => `${what}: ${fault}`));
      }
    };
    const phone = await visit(t, server.url, { ...PHONE, ...looks });
    await phone.evaluate(axe.source);
    await check("join", phone);
    await enter(phone, "Ada");
    await reaches(phone, "lobby");
    const bob = await netcat(t, server, "JOIN Bob");
    const screen = await visit(t, `${server.url}/screen`, { ...PROJECTOR, ...looks });
    await screen.evaluate(axe.source);
    const checkBoth = async (selector) => {
      for (const page of [phone, screen]) await page.locator(selector).waitFor();
      await check(selector, phone, screen);
    };
    const checkDialogs = async (...buttons) => {
      for (const button of buttons) {
        await press(phone, button);
        await check(button, phone);
        await phone.keyboard.press("Escape");
      }
    };

    await checkBoth("#tally");
    await checkDialogs("Settings", "Players", "Rename", "Remove Bob", "How to play");
    await press(phone, "How to play");
    await checkDialogs("Are the tiles fair?");
    await press(phone, "Start");
    await checkBoth("#stage");
    bob.types("daw");
    await checkBoth("#result");
    await checkDialogs("Download");
    await press(phone, "Start");
    await press(phone, "Resign");
    await press(phone, "Yes");
    await shows(phone, "#wall", "Bob");
    await check("out", phone);
    bob.types("daw");
    await checkBoth("#podium");

    const slow = await startServer(t, "--countdown", 60);
    const waiting = await player(t, slow.url, "Ada", { ...PHONE, ...looks });
    await waiting.evaluate(axe.source);
    await press(waiting, "Start");
    await reaches(waiting, "countdown");
    await check("countdown", waiting);
    assert.deepEqual(faults, []);
  });
}
