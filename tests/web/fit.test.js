// Every view, at every size and with every crowd. SHOTS=FOLDER saves a picture of each.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import {
  PHONE,
  PROJECTOR,
  enter,
  manage,
  player,
  press,
  racer,
  reaches,
  shows,
  type,
  visit,
} from "./browser.js";
import { findMisfits } from "./misfits.js";
import { flakyNetwork } from "./network.js";
import { netcat, startServer, startServerWithClient } from "./server.js";

const SIZES = [
  [1920, 1080],
  [1280, 720],
  [1024, 768],
  [854, 480],
  [360, 560],
  [740, 300],
];
/** A phone at 200%, upright and on its side, and half of a split screen; each with its board. */
const CRAMPED = [
  [180, 320, 160],
  [422, 170, 150],
  [360, 330, 210],
];
const STILL = { reducedMotion: "reduce" };
const LONG_NAMES = ["W".repeat(24), "Maria Fernandez Lopez", "Christopher", "李".repeat(24)];

const nameOf = (n) => LONG_NAMES[n] ?? `Alexander Montgomery ${n}`;

/** Runs in the page. The mark of a slow link may come in any view, so it is there in all. */
function pinSlowMark() {
  const mark = document.querySelector("#slow");
  mark.replaceChildren("6.0 s");
  Object.defineProperty(mark, "textContent", { set() {}, configurable: true });
}

/** Looks at pages in every size, and gathers what is wrong for one assertion at the end. */
class Inspector {
  faults = [];

  constructor(title, sizes = SIZES) {
    this.title = title;
    this.sizes = sizes;
  }

  async inspect(page, what, whole = []) {
    const role = await page.evaluate(() => document.documentElement.className);
    await page.evaluate(pinSlowMark);
    for (const [width, height, boardPx] of this.sizes) {
      const scene = `${this.title}-${role}-${what}-${width}x${height}`;
      await page.setViewportSize({ width, height });
      await page.evaluate(async () => {
        await new Promise(requestAnimationFrame);
        dispatchEvent(new Event("resize"));
        await new Promise(requestAnimationFrame);
      });
      // Only zoom makes a window so small, and then each pixel is two.
      const fingerPx = Math.min(width, height) < 200 ? 24 : 44;
      const faults = await page.evaluate(findMisfits, { whole, byFinger: width < 900, fingerPx });
      if (boardPx && whole.includes("#board")) {
        const board = await page.locator("#board").boundingBox();
        if (board.width < boardPx) faults.push(`the board has only ${board.width} pixels`);
      }
      const scrolls = await page.$eval(
        "#content",
        (box) => box.scrollHeight > box.clientHeight + 1,
      );
      const unattended = role === "screen" && (width > height || what === "race");
      if (unattended && scrolls) faults.push("it does not all fit, and nobody can scroll");
      this.faults.push(...faults.slice(0, 3).map((fault) => `${scene}: ${fault}`));
      if (process.env.SHOTS)
        await page.screenshot({ path: join(process.env.SHOTS, `${scene}.png`) });
    }
  }

  async inspectDialog(page, button, close) {
    await press(page, button);
    await this.inspect(page, button.toLowerCase().replaceAll(" ", "-"), [
      "[data-dialog]:not([hidden])",
    ]);
    await press(page, close);
  }
}

test("the form, the countdown and the dialogs fit", async (t) => {
  const flags = ["--countdown", 60, "--password", "pw", "--best-of", 3, "--title", "T".repeat(24)];
  const server = await startServer(t, ...flags);
  const inspector = new Inspector("alone");
  const phone = await visit(t, server.url, { ...PHONE, ...STILL });
  const screen = await visit(t, `${server.url}/screen`, { ...PROJECTOR, ...STILL });
  for (const page of [phone, screen]) {
    await page.getByLabel("Password").fill("pw");
    await inspector.inspect(page, "join", ["#join .primary"]);
  }
  await enter(phone, nameOf(0));
  await shows(phone, "#rows .me", "host");
  await press(screen, "Join");
  await netcat(t, server, `JOIN name="${nameOf(1)}" password=pw`);
  await inspector.inspectDialog(phone, "Settings", "Cancel");
  (await netcat(t, server, `JOIN name="${nameOf(3)}" password=pw`)).hangsUp();
  await manage(phone, `${nameOf(3)} (away)`);
  await inspector.inspect(phone, "players", ["#seats"]);
  await press(phone, "Close");
  await inspector.inspectDialog(phone, "Rename", "Cancel");
  await inspector.inspectDialog(phone, "How to play", "Are the tiles fair?");
  await inspector.inspect(phone, "details", ["#commit"]);
  await press(phone, "Close");
  await inspector.inspectDialog(phone, `Remove ${nameOf(1)}`, "No");
  await press(phone, "Start");
  for (const page of [phone, screen]) {
    await reaches(page, "countdown");
    await inspector.inspect(page, "countdown", ["#countdown"]);
  }
  assert.deepEqual(inspector.faults, []);
});

/** Either way of moving it sideways leaves it stuck, whatever tile comes. */
const NEARLY_STUCK = "8,16,8,16/16,8,16,8/8,16,8,16/32,64,32,0";

test("in a cramped window the board comes first, and all else can be reached", async (t) => {
  const flags = ["--start", NEARLY_STUCK, "--lives", 3, "--time-limit", 3600, "--best-of", 2];
  const server = await startServer(t, ...flags);
  const inspector = new Inspector("cramped", CRAMPED);
  const phone = await visit(t, server.url, { ...PHONE, ...STILL });
  await inspector.inspect(phone, "join");
  await enter(phone, "Christopher");
  await shows(phone, "#rows .me", "host");
  await netcat(t, server, `JOIN ${nameOf(1)}`);
  await inspector.inspect(phone, "lobby", ["#ready", "#start"]);
  await inspector.inspectDialog(phone, "Settings", "Cancel");
  await press(phone, "Start");
  await phone.locator("#board").waitFor();
  await inspector.inspect(phone, "race", ["#board", "#gauges"]);
  await type(phone, "d");
  await shows(phone, "#why", "Stuck!");
  await inspector.inspect(phone, "stuck", ["#board", "#gauges", "#why", "#retry"]);
  await press(phone, "Resign");
  await press(phone, "Yes");
  await phone.locator("#wall").waitFor();
  await inspector.inspect(phone, "out", ["#wall"]);
  await press(phone, "Stop race");
  await inspector.inspect(phone, "question");
  await press(phone, "Yes");
  await reaches(phone, "result");
  await inspector.inspect(phone, "result", ["#ready"]);
  assert.deepEqual(inspector.faults, []);
});

test("the browser's font size is respected, and costs the board little", async (t) => {
  const server = await startServer(t, "--start", NEARLY_STUCK);
  const inspector = new Inspector("large-font", [[360, 640, 320]]);
  const phone = await player(t, server.url, "Ada", { viewport: PHONE.viewport, ...STILL });
  const devtools = await phone.context().newCDPSession(phone);
  await devtools.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  await phone.reload();
  await shows(phone, "#rows .me", "Ada");
  assert.equal(await phone.$eval("#waiting", (text) => getComputedStyle(text).fontSize), "32px");
  await press(phone, "Start");
  await phone.locator("#board").waitFor();
  await type(phone, "d");
  await shows(phone, "#why", "Stuck!");
  await inspector.inspect(phone, "stuck", ["#board", "#gauges", "#why", "#retry"]);
  assert.deepEqual(inspector.faults, []);
});

test("a notice leaves the clock, the figures, the board and the buttons in sight", async (t) => {
  const server = await startServer(t);
  const network = await flakyNetwork(t, server);
  const inspector = new Inspector("notice");
  const phone = await racer(t, network.url, { ...PHONE, ...STILL });
  const screen = await visit(t, `${network.url}/screen`, { ...PROJECTOR, ...STILL });
  await reaches(screen, "race");
  network.cut();
  for (const page of [phone, screen]) {
    await shows(page, "#notice", "Wi-Fi");
    await inspector.inspect(page, "race");
  }
  assert.deepEqual(inspector.faults, []);
});

for (const role of ["player", "screen"]) {
  test(`a claim among sixty leaves the boards of a ${role} in sight`, async (t) => {
    const server = await startServer(t, "--host-key", "k");
    const inspector = new Inspector("claim");
    const host = await visit(t, server.url, {
      ...(role === "player" ? PHONE : PROJECTOR),
      ...STILL,
    });
    await host.getByText("Room and host key").click();
    await host.getByLabel("Host key").fill("k");
    if (role === "player") await enter(host, "Ada");
    else await host.getByText("Watch on the big screen").click();
    for (let n = 1; n < 58; n++) (await netcat(t, server, `JOIN ${nameOf(n)}`)).types("FEED off");
    const lost = await netcat(t, server, `JOIN ${nameOf(0)}`);
    await netcat(t, server, `JOIN ${nameOf(0)}`);
    await shows(host, "#tally", role === "player" ? "of 60" : "of 59");
    lost.hangsUp();
    await shows(host, "#pending", "really");
    await inspector.inspect(host, "lobby", ["#pending"]);

    await press(host, "Start");
    await reaches(host, "race");
    await host.reload();
    await shows(host, "#pending", "board would be lost");
    await inspector.inspect(host, "race", ["#pending"]);
    assert.deepEqual(inspector.faults, []);
  });
}

for (const [round, crowd] of [2, 5, 30, 60].entries()) {
  test(`every view of a match fits, with ${crowd} playing`, async (t) => {
    const flags = ["--target", 8, "--best-of", 2, "--time-limit", 3600, "--host-key", "k"];
    flags.push("--lives", 3, "--finish", 600, "--title", LONG_NAMES[0]);
    const server = await startServerWithClient(t, ...flags);
    const inspector = new Inspector(crowd);
    const phone = await visit(t, server.url, { ...PHONE, ...STILL });
    const screen = await visit(t, server.url, { ...PROJECTOR, ...STILL });
    const host = round % 2 ? screen : phone;
    await host.getByText("Room and host key").click();
    await host.getByLabel("Host key").fill("k");
    await enter(phone, nameOf(0));
    await screen.getByText("Watch on the big screen").click();
    const rivals = [];
    for (let n = 1; n < crowd; n++) rivals.push(await netcat(t, server, `JOIN ${nameOf(n)}`));
    // Nobody reads what they are sent, and in so long a test the server would drop them for it.
    for (const rival of rivals) rival.types("FEED off");

    const inspectBoth = async (what, selector, text, wholeOnPhone) => {
      await shows(phone, selector, text);
      await inspector.inspect(phone, what, wholeOnPhone);
      await shows(screen, selector, text);
      await inspector.inspect(screen, what);
    };
    // Each of the long names wins with one of the crowds.
    const win = async () => {
      if (round) rivals[round - 1].types("daw");
      else await type(phone, "d", "a", "w");
    };
    const stopTheRest = async () => {
      await shows(host, "#finishing", "won in");
      await press(host, "Stop race");
      await press(host, "Yes");
    };

    await inspectBoth("lobby", "#tally", `0 of ${crowd} ready`);
    await press(host, "Start");
    await reaches(phone, "race");
    for (const rival of rivals.slice(round)) rival.types("da");
    await inspectBoth("race", "#sense", "left", ["#board", "#rows .me", "#gauges"]);
    await press(host, "Pause");
    await inspectBoth("paused", "#why", "Paused");
    await press(host, "Go on");
    await phone.locator("#board").waitFor();
    await win();
    if (round) await inspectBoth("finishing", "#finishing", "won in", ["#board"]);
    await stopTheRest();
    await inspectBoth("result", "#entries-title", "The match");

    await press(host, "Start");
    await phone.locator("#board").waitFor();
    if (round) {
      await press(phone, "Resign");
      await press(phone, "Yes");
      await inspector.inspect(phone, "out", ["#wall"]);
      await type(phone, "a");
      await inspector.inspect(phone, "warm-up", ["#board", "#why", "#rows .me"]);
    }
    await win();
    await stopTheRest();
    await inspectBoth("podium", "#steps", nameOf(round));
    for (const page of [phone, screen]) await press(page, "Lobby");
    await inspectBoth("tally", "#last", "is the champion");

    await press(host, "Start");
    await phone.locator("#board").waitFor();
    await press(host, "Stop race");
    await press(host, "Yes, and count it for nobody");
    await inspectBoth("called-off", "[data-action=podium]", "Podium");
    assert.deepEqual(inspector.faults, []);
  });
}

test("a phone's result has the top of each list, our own row, and a way to more", async (t) => {
  const server = await startServer(t, "--target", 8, "--best-of", 3, "--host-key", "k");
  const viewport = { width: 360, height: 560 };
  const phone = await visit(t, server.url, { ...PHONE, ...STILL, viewport });
  const winner = await netcat(t, server, `JOIN ${nameOf(1)}`);
  for (let n = 2; n < 30; n++) await netcat(t, server, `JOIN ${nameOf(n)}`);
  await phone.getByText("Room and host key").click();
  await phone.getByLabel("Host key").fill("k");
  await enter(phone, "Zoe");
  await press(phone, "Start");
  await winner.hears(/^GO/);
  winner.types("daw");
  await shows(phone, "#entries .me", "Zoe");

  const whole = ["#rows li"];
  assert.deepEqual(await phone.evaluate(findMisfits, { whole, byFinger: true }), []);
  for (const [list, button] of [
    ["#rows", "Show every place"],
    ["#entries", "Show the whole table"],
  ]) {
    const names = phone.locator(`${list} .name:visible`);
    assert.deepEqual((await names.allTextContents()).slice(3), ["Zoe"]);
    await phone.getByText(button).press("Enter");
    assert.equal(await names.count(), 30);
  }
});

test("a projector turns its own pages, until it has shown all sixty", async (t) => {
  const server = await startServer(t, "--target", 8);
  const everyone = [...Array(60).keys()].map(nameOf);
  const players = [];
  for (const name of everyone) players.push(await netcat(t, server, `JOIN ${name}`));
  const screen = await visit(t, `${server.url}/screen`, { ...PROJECTOR, ...STILL });
  await screen.clock.install();
  await screen.reload();

  const showsEveryone = async (list) => {
    const seen = new Set();
    await shows(screen, `${list}-page`, /^\d+–\d+ of 60$/);
    for (let turn = 0; turn < 20 && seen.size < everyone.length; turn++) {
      for (const name of await screen.locator(`${list} .name`).allTextContents()) seen.add(name);
      await screen.clock.fastForward(4000);
    }
    assert.deepEqual(seen, new Set(everyone), list);
  };
  await showsEveryone("#rows");
  // With the clock stopped on the second page, the result must still open on its first.
  await screen.clock.pauseAt(await screen.evaluate(() => Date.now() + 3000));
  while (!(await screen.textContent("#rows-page")).startsWith("31")) {
    await screen.clock.fastForward(1000);
  }
  players[0].types("START\ndaw");
  await shows(screen, "#entries-page", /^1–\d+ of 60$/);
  await shows(screen, "#rows-page", /^1–\d+ of 60$/);
  await showsEveryone("#rows");
  await showsEveryone("#entries");
});

test("a projector leaves a result only when it has shown every page of it", async (t) => {
  const server = await startServer(t, "--target", 8, "--best-of", 3);
  const players = [];
  for (let n = 0; n < 60; n++) players.push(await netcat(t, server, `JOIN ${nameOf(n)}`));
  const viewport = { width: 1280, height: 720 };
  const screen = await visit(t, `${server.url}/screen`, { viewport, ...STILL });
  await screen.clock.install();
  await screen.reload();
  await reaches(screen, "lobby");
  await screen.clock.pauseAt(await screen.evaluate(() => Date.now() + 3000));
  players[0].types("START\ndaw\nREADY");
  await shows(screen, "#rematch", "1 of 60 ready");
  await shows(screen, "#entries-page", "of 60");

  const seen = new Set();
  for (let turn = 0; turn < 30 && (await screen.isVisible("#result")); turn++) {
    for (const name of await screen.locator("#entries .name").allTextContents()) seen.add(name);
    await screen.clock.fastForward(4000);
  }
  await reaches(screen, "lobby");
  assert.equal(seen.size, 60);
});

test("the inspector finds what it is there for", async (t) => {
  const server = await startServer(t, "--target", 8);
  const page = await player(t, server.url, nameOf(0), { ...PHONE, ...STILL });
  const inspect = async () => {
    return (await page.evaluate(findMisfits, { whole: [], byFinger: true })).join("\n");
  };
  await page.evaluate(() => {
    document.querySelector("#rows .name").style.cssText = "text-overflow: clip; width: 3em";
    document.querySelector("#waiting").style.marginTop = "-2em";
    document.querySelector("#help").style.minHeight = "0";
  });
  const faults = await inspect();
  assert.match(faults, /W sticks out of name/);
  assert.match(faults, /second player.* overlaps First to 8/);
  assert.match(faults, /is too small to tap/);

  await press(page, "Start");
  await page.locator("#board").waitFor();
  await type(page, "d", "a", "w");
  await reaches(page, "result");
  await page.$eval("#winner", (name) => name.style.setProperty("--fit", "0.1"));
  assert.match(await inspect(), /You win! is shrunk for nothing/);
});
