// The big screen.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  DEMO,
  PROJECTOR,
  enter,
  hostingScreen,
  player,
  press,
  reaches,
  scan,
  shows,
  showsBoard,
  type,
  visit,
} from "./browser.js";
import { netcat, startServer, startServerWithClient } from "./server.js";

for (const [colorScheme, query] of [
  ["light", ""],
  ["dark", "?room=den"],
]) {
  test(`the QR code in a ${colorScheme} screenshot leads into the room`, async (t) => {
    const server = await startServer(t);
    const screen = await visit(t, `${server.url}/screen${query}`, { ...PROJECTOR, colorScheme });
    const url = await scan(t, screen);
    assert.equal(url, `${server.url}/${query}`);
    const phone = await player(t, url, "Ada");
    await shows(screen, "#rows", "Ada");
    await press(phone, "Start");
    await reaches(screen, "race");
    assert.equal(await scan(t, screen), url, "latecomers can still scan it");
  });
}

test("thirty live boards fit a projector, with the ranking, chart and winner", async (t) => {
  const server = await startServer(t, "--target", 8);
  const screen = await visit(t, `${server.url}/screen`, PROJECTOR);
  await reaches(screen, "lobby");
  const players = [];
  for (let n = 1; n <= 30; n++) players.push(await netcat(t, server, `JOIN Player ${n}`));
  await shows(screen, "#tally", "0 of 30 ready");
  players[0].types("START");
  await showsBoard(screen, DEMO[0], "article:nth-child(30) .board");

  const misfits = await screen.$eval("#wall", (wall) => {
    const room = wall.getBoundingClientRect();
    return [...wall.querySelectorAll(".board")]
      .map((board) => board.getBoundingClientRect())
      .filter(
        ({ top, bottom, right, width }) =>
          width < 140 ||
          top < room.top ||
          bottom > Math.min(room.bottom, innerHeight) ||
          right > room.right,
      ).length;
  });
  assert.equal(misfits, 0);

  players[29].types("da");
  await showsBoard(screen, DEMO[2], "article:nth-child(30) .board");
  await shows(screen, "#rows li:first-child", "Player 30");
  const heights = await screen.$$eval("#chart polyline", (lines) =>
    lines.map(({ points }) => points[0].y - points[points.length - 1].y),
  );
  assert.equal(heights.length, 30);
  assert.equal(heights.filter((rise) => rise > 0).length, 1, "only the scorer's line has risen");

  players[29].types("w");
  await shows(screen, "#result", "Player 30 wins!");
  await showsBoard(screen, DEMO[3], "#winning");
  assert.match(await screen.getByRole("alert").textContent(), /^Player 30 wins, first to/);
});

test("with boards hidden, the wall shows each player's top tile", async (t) => {
  const server = await startServer(t, "--boards", "none");
  (await netcat(t, server, "JOIN Bob")).types("START\ndaw");
  const screen = await visit(t, `${server.url}/screen`, PROJECTOR);
  await showsBoard(screen, "8", "article .board");
});

test("the big screen takes a password, and later the host key", async (t) => {
  const server = await startServer(t, "--password", "sesame", "--host-key", "crown");
  await netcat(t, server, "JOIN Bob password=sesame");
  const screen = await visit(t, `${server.url}/screen`, PROJECTOR);
  await screen.getByLabel("Password").fill("sesame");
  await press(screen, "Join");
  await shows(screen, "#rows", "Bob");
  assert.ok(await screen.locator("#start").isHidden());
  await press(screen, "Host key");
  await screen.keyboard.type("crown");
  await press(screen, "Join");
  await screen.locator("#start").waitFor();
  await screen.reload();
  await press(screen, "Start");
  await showsBoard(screen, DEMO[0], "article .board");
});

test("a teacher takes the controls to the phone, and back to the projector", async (t) => {
  const server = await startServer(t, "--host-key", "crown");
  const screen = await hostingScreen(t, server, "crown");
  const phone = await visit(t, server.url);
  await phone.getByText("Room and host key").click();
  await phone.getByLabel("Host key").fill("crown");
  await enter(phone, "Ada");
  for (const page of [phone, screen]) {
    await press(page, "Take the controls");
    await page.locator("#start").waitFor();
  }
});

test("a name made of HTML is only ever text", async (t) => {
  const name = '<img src="x" id=evil>&lt';
  const server = await startServer(
    t,
    "--target",
    8,
    "--title",
    "<img id=evil>",
    "--host-key",
    "crown",
  );
  const screen = await hostingScreen(t, server, "crown");
  const phone = await player(t, server.url, name);
  const isText = async (page, ...selectors) => {
    for (const selector of selectors) await shows(page, selector, name);
    assert.equal(await page.locator("img, #evil").count(), 0);
  };
  await isText(phone, "#rows");
  await press(screen, `Remove ${name}`);
  await isText(screen, "#rows", "#question");
  await press(screen, "No");
  await press(screen, "Start");
  await isText(screen, "#wall", "#rows", "#chart");
  await showsBoard(phone, DEMO[0]);
  await type(phone, "d", "a", "w");
  await isText(screen, "#result", "#announcement");
});

test("a projector is host only while no player can be, and marks who is", async (t) => {
  const server = await startServer(t);
  const screen = await visit(t, `${server.url}/screen/`, PROJECTOR);
  await shows(screen, "#waiting", "Host: this screen");
  const phone = await player(t, server.url, "Ada");
  await shows(screen, "#rows", /Ada.*host/s);
  assert.deepEqual(await screen.locator("main button:visible").allTextContents(), []);
  await shows(phone, "#screen-url", `${new URL(server.url).host}/screen`);
});

test("the way to the big screen keeps the room and the secrets that were typed", async (t) => {
  const server = await startServer(t, "--password", "sesame", "--host-key", "crown");
  const screen = await visit(t, server.url, PROJECTOR);
  await screen.getByLabel("Password").fill("sesame");
  await screen.getByText("Room and host key").click();
  await screen.getByLabel("Room", { exact: true }).fill("Den");
  await screen.getByLabel("Host key").fill("crown");
  await screen.getByText("Watch on the big screen").click();
  await shows(screen, "#waiting", "Only you can start");
  assert.equal(screen.url(), `${server.url}/screen?room=den`);
  await shows(screen, "#invite p:visible", "Ask for the password");
});

test("a projector shows the target and the clock's sense, and keeps its chart", async (t) => {
  const server = await startServer(t, "--target", 512, "--time-limit", 600);
  const screen = await visit(t, `${server.url}/screen`, PROJECTOR);
  await reaches(screen, "lobby");
  const bob = await netcat(t, server, "JOIN Alexander M.");
  bob.types("START");
  await shows(screen, "#legend", "Alexander M.");
  bob.types("da");
  await showsBoard(screen, DEMO[2], "article .board");
  await screen.reload();
  await shows(screen, "#aim", "First to 512");
  await shows(screen, "#clock", /\d:\d\d\s*left/);
  await shows(screen, "#legend", "Alexander M.");
  // The chart's parts are replaced at each sample, so they are found and measured in one step.
  const { rise, gap } = await screen.$eval("#chart", (chart) => {
    const { points } = chart.querySelector("polyline");
    const box = (selector) => chart.querySelector(selector).getBoundingClientRect();
    return {
      rise: points[0].y - points[points.length - 1].y,
      gap: box("#lines").top - box("#legend li").bottom,
    };
  });
  assert.ok(rise > 0, "the chart begins before the reload");
  assert.ok(gap >= 0, "no line can run through a name");
});

test("the lobby has the line that fetches a terminal client, if the server has one", async (t) => {
  const server = await startServerWithClient(t);
  const screen = await visit(t, `${server.url}/screen?room=den`, PROJECTOR);
  await shows(screen, "#fetch", `curl -fsSx '' ${new URL(server.url).host}/join/den | sh`);
});

test("a projector keeps its display awake, in the lobby too", async (t) => {
  const screen = await visit(t, `${(await startServer(t)).url}/screen`, PROJECTOR);
  await screen.addInitScript(() => {
    navigator.wakeLock.request = async (kind) => void (window.awake = kind);
  });
  await screen.reload();
  await reaches(screen, "lobby");
  assert.equal(await screen.evaluate(() => window.awake), "screen");
});
