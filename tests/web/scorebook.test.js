// The tables, the podium and the downloads show what the server has counted.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { PROJECTOR, player, press, reaches, shows, visit } from "./browser.js";
import { framed, netcat, program, scratchFolder, startServer } from "./server.js";

/** Each line of a list, as its place, name, note and figure. */
const linesOf = (page, list) =>
  page.$$eval(`${list} li`, (items) =>
    items.map((item) => item.innerText.trim().replace(/\s+/g, " ")),
  );

/** A race to 8 that a host at netcat starts and wins. */
async function wins(host) {
  host.types("START\ndaw");
  await host.hears(/^END/);
}

async function download(t, page, button) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  const path = join(await scratchFolder(t), file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

test("level people share a place and a step, and each table shows its own figures", async (t) => {
  const server = await startServer(t, "--target", 8);
  const ada = await netcat(t, server, "JOIN Ada");
  const bob = await player(t, server.url, "Bob");
  for (const name of ["Cy", "Di"]) await netcat(t, server, `JOIN ${name}`);
  await wins(ada);
  await shows(bob, "#entries-title", "The evening");
  await shows(bob, "#figures", "You placed 2nd of 4.");
  assert.deepEqual(await bob.locator("#rows .rank").allTextContents(), ["1", "2", "2", "2"]);
  assert.ok(await bob.locator("#other-table").isHidden());

  ada.types("SET best_of=2");
  await wins(ada);
  await wins(ada);
  await shows(bob, "#level", "Also 2nd: Di.");
  assert.deepEqual(await linesOf(bob, "#steps"), [
    "Ada 6 points, 2 wins 1",
    "Bob 0 points, 0 wins 2",
    "Cy 0 points, 0 wins 2",
  ]);
  const heights = await bob.$$eval(".block", (blocks) => blocks.map((each) => each.offsetHeight));
  assert.ok(heights[0] > heights[1] && heights[1] === heights[2], `${heights}`);

  const topTwo = async (title) => {
    await shows(bob, "#entries-title", title);
    return (await linesOf(bob, "#entries")).slice(0, 2);
  };
  const match = ["1 Ada 2 wins 6 pts", "2 Bob 0 wins 0 pts"];
  assert.deepEqual(await topTwo("The match"), match);
  await press(bob, "Show the evening's table");
  assert.deepEqual(await topTwo("The evening"), [
    "1 Ada 9 points · best 12 3 wins",
    "2 Bob 0 points · best 0 0 wins",
  ]);
  await shows(bob, "#steps", /Ada\s*6\spoints.*Bob.*Cy/s);
  await press(bob, "Show the match's table");
  assert.deepEqual(await topTwo("The match"), match);
});

test("a podium that the lobby decides comes up, and stays until the next match", async (t) => {
  const server = await startServer(t, "--target", 8, "--best-of", 9);
  const ada = await netcat(t, server, "JOIN Ada");
  const bob = await player(t, server.url, "Bob");
  const screen = await visit(t, `${server.url}/screen`, PROJECTOR);
  await wins(ada);
  await wins(ada);
  await shows(bob, "#entries", "2 wins");
  await press(bob, "Lobby");

  const whole = /Ada\s*2\spoints, 2\swins.*Bob.*After 2 races/s;
  ada.types("SET best_of=3");
  for (const page of [bob, screen]) await shows(page, "#podium", whole);
  ada.types("SET best_of=1 lives=2");
  await shows(screen, "#rules", "2 lives");
  await screen.reload();
  await shows(screen, "#podium", whole);

  ada.types("START\nd\nCANCEL");
  await shows(bob, "#result", "Called off");
  await press(bob, "Podium");
  await shows(bob, "#podium", whole);
  await press(bob, "Lobby");
  await shows(bob, "#last", "was called off. Ada is the champion, with 2 points and 2 wins.");

  await wins(ada);
  await shows(bob, "#entries-title", "The evening");
  await reaches(bob, "result");
  assert.equal(await bob.getByRole("button", { name: "Podium" }).count(), 0);
});

for (const crowd of [5, 250]) {
  test(`the table of ${crowd} is saved as results writes it, and the record too`, async (t) => {
    const records = await scratchFolder(t);
    const server = await startServer(t, "--target", 8, "--best-of", 2, "--records", records);
    const host = await netcat(t, server, "JOIN =李+1");
    const page = await player(t, server.url, 'Li, "Zoë" \\');
    const names = ["007", "Jan2"];
    while (names.length < crowd - 2) names.push(`Guest${names.length}`);
    for (const name of names) {
      const guest = await framed(t, server);
      guest.says("FEED off", `JOIN ${name}`);
      await guest.hears("WELCOME");
    }
    await wins(host);
    await wins(host);
    await shows(page, "#podium", "After 2 races");
    await press(page, "Download");

    // The server hands out a record only once it is on the disk, where results will look for it.
    const record = await download(t, page, "This race's record");
    assert.match(record, /\.race$/);
    assert.match(execFileSync(program("race2048"), ["verify", record]).toString(), /=李\+1/);

    const table = await download(t, page, "The evening's table (CSV)");
    assert.match(table, /race2048-main\.csv$/);
    const saved = await readFile(table, "latin1");
    const written = execFileSync(program("race2048"), ["results", "--csv", records]);
    assert.equal(saved, written.toString("latin1"));
    assert.equal(saved.trimEnd().split("\r\n").length, 1 + crowd);
  });
}
