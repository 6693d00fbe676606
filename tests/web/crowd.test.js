// The projector before a full room, and the host's way through its dialogs.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { PROJECTOR, player, press, reaches, scan, shows, visit } from "./browser.js";
import { findMisfits } from "./misfits.js";
import { netcat, startServer } from "./server.js";

const sized = (width, height) => ({ viewport: { width, height }, reducedMotion: "reduce" });

async function shoot(page, name) {
  if (process.env.SHOTS) await page.screenshot({ path: join(process.env.SHOTS, `${name}.png`) });
}

/** Runs in the page. The letters of each name that are in sight, with room left for the mark. */
function lettersInSight(names) {
  const inSight = (part) => {
    if (part.scrollWidth <= part.clientWidth) return part.textContent;
    const edge = part.getBoundingClientRect().right - parseFloat(getComputedStyle(part).fontSize);
    const range = document.createRange();
    range.selectNodeContents(part.firstChild);
    while (range.getBoundingClientRect().right > edge) {
      range.setEnd(part.firstChild, range.endOffset - 1);
    }
    return range.toString();
  };
  return names.map((name) => [...name.children].map(inSight).join(""));
}

test("sixty names on cards can be read, and told apart", async (t) => {
  const server = await startServer(t);
  const names = ["Christopher", "Christina", "Maria Fernandez Lopez", "Maria Fernandez Ruiz"];
  while (names.length < 60) names.push(`Alexander Montgomery ${names.length}`);
  const players = [];
  for (const name of names) players.push(await netcat(t, server, `JOIN ${name}`));
  players[0].types("START");
  const screen = await visit(t, `${server.url}/screen`, sized(1280, 720));
  await screen.waitForSelector("article:nth-child(30)");
  await shoot(screen, "sixty-cards");
  const seen = await screen.$$eval("article .name", lettersInSight);
  assert.equal(new Set(seen).size, seen.length, seen.join());
  for (const name of seen) assert.ok(name.length >= 7, name);
});

test("a named room's code scans at 1024×768 in a race, a result and on the podium", async (t) => {
  const server = await startServer(t, "--target", 8, "--best-of", 2);
  const room = "mrs-fernandez-class";
  const screen = await visit(t, `${server.url}/screen?room=${room}`, sized(1024, 768));
  const bob = await netcat(t, server, `JOIN Bob room=${room}`);
  await netcat(t, server, `JOIN Eve room=${room}`);
  for (const [line, part] of [
    ["START", "wall"],
    ["daw", "result"],
    ["START\ndaw", "podium"],
  ]) {
    bob.types(line);
    await screen.locator(`#${part}`).waitFor();
    await shoot(screen, `code-${part}`);
    assert.equal(await scan(t, screen), `${server.url}/?room=${room}`, part);
    assert.deepEqual(await screen.evaluate(findMisfits, { whole: ["#invite"] }), []);
  }
});

test("the form for the host key has a way back, even after a wrong key", async (t) => {
  const server = await startServer(t, "--password", "sesame", "--host-key", "crown");
  const screen = await visit(t, `${server.url}/screen`, PROJECTOR);
  await screen.getByLabel("Password").fill("sesame");
  await press(screen, "Join");
  await reaches(screen, "lobby");
  await screen.reload();
  await press(screen, "Host key");
  await screen.keyboard.type("clown");
  await press(screen, "Join");
  await shows(screen, "#notice", /key/i);
  await press(screen, "Back to the race");
  await reaches(screen, "lobby");
});

test("Clear the tally is clear of Save, and either answer keeps the edits", async (t) => {
  const server = await startServer(t);
  const page = await player(t, server.url, "Ada");
  await press(page, "Settings");
  const clear = await page.getByText("Clear the tally").boundingBox();
  const answers = await page.locator("#choices .answers").boundingBox();
  assert.ok(clear.y + clear.height < answers.y);
  await page.getByLabel("Board size").fill("5");
  for (const answer of ["No", "Yes"]) {
    await press(page, "Clear the tally");
    await press(page, answer);
    await page.getByLabel("Board size").waitFor();
    assert.equal(await page.getByLabel("Board size").inputValue(), "5");
  }
  await press(page, "Cancel");
  await press(page, "Settings");
  assert.equal(await page.getByLabel("Board size").inputValue(), "4");
});

test("the question whether to stop outlasts the countdown", async (t) => {
  const server = await startServer(t, "--countdown", 3);
  const page = await player(t, server.url, "Ada");
  // The page itself presses Stop, so that no slow test can miss the countdown.
  await page.evaluate(() => {
    const stop = document.querySelector("#stop");
    new MutationObserver((_, observer) => {
      if (stop.hidden) return;
      observer.disconnect();
      stop.click();
    }).observe(stop, { attributes: true });
  });
  await press(page, "Start");
  await reaches(page, "race");
  await press(page, "Yes");
  await reaches(page, "result");
});
