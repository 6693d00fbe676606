// The page offers what the server accepts: both are held to tests/unit/data/rights.txt.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { enter, reaches, visit } from "./browser.js";
import { netcat, startServer } from "./server.js";

const LINES = readFileSync(new URL("../unit/data/rights.txt", import.meta.url), "utf8")
  .split("\n")
  .filter((line) => line && !line.startsWith("#"));

/** The verb behind each action. */
const VERBS = {
  start: "START",
  settings: "SET",
  preset: "SET",
  stop: "STOP",
  pause: "PAUSE",
  takeControls: "HOST",
  ready: "READY",
  rename: "NAME",
  resign: "RESIGN",
  // The page reaches these only inside a dialog: CLEAR in Settings, CANCEL in the question of Stop
  // race, and the rest in Players. In the lobby KICK is on the rows too.
  clear: "CLEAR",
  callOff: "CANCEL",
  handicap: "HANDICAP",
  kick: "KICK",
  give: "GIVE",
  handOver: "HOST",
};

/** The page's only watcher is the big screen. */
const watches = (role) => role === "watcher" || role === "projector";

async function seatPage(t, server, role, key) {
  const page = await visit(t, `${server.url}/${watches(role) ? "screen" : ""}`);
  if (!watches(role)) {
    await page.getByText("Room and host key").click();
    await page.getByLabel("Host key").fill(key);
    await enter(page, "Ada");
  }
  await reaches(page, "lobby");
  return page;
}

/** Runs in the page. Answers come in order, so after this one it has heard all that went before. */
async function catchUp() {
  const { send } = WebSocket.prototype;
  const socket = await new Promise((resolve) => {
    WebSocket.prototype.send = function (text) {
      send.call(this, text);
      resolve(this);
    };
  });
  const hear = socket.onmessage;
  await new Promise((resolve) => {
    socket.onmessage = (event) => {
      hear(event);
      if (event.data.includes("tag=caught-up")) resolve();
    };
    socket.send("SCORES");
    socket.send("PING tag=caught-up");
  });
}

/** Runs in the page. It opens each dialog that it can, and tries each name under Players. */
function actionsInSight() {
  const inSight = (selector) =>
    [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility());
  const found = new Set();
  const look = () => {
    for (const { dataset } of inSight("[data-action], [data-offer]"))
      found.add(dataset.action ?? dataset.offer);
  };
  look();
  for (const opener of inSight("[data-action=settings], [data-action=players], #stop")) {
    opener.click();
    look();
    for (const select of inSight("#seats [name=name]")) {
      for (const { value } of [...select.options]) {
        select.value = value;
        select.dispatchEvent(new Event("input", { bubbles: true }));
        look();
      }
    }
    inSight("[data-action=close]")[0].click();
  }
  return [...found];
}

async function offeredVerbs(t, keyed, role, moment) {
  const flags = ["--target", 8, "--finish", 600, "--countdown", moment === "countdown" ? 60 : 0];
  const server = await startServer(t, ...flags, ...(keyed ? ["--host-key", "k"] : []));
  const first = await netcat(t, server, "JOIN First key=k");
  const givesKey = keyed && ["host", "key-holder", "stand-in"].includes(role);
  const page = await seatPage(t, server, role, givesKey ? "k" : "");
  const rival = await netcat(t, server, "JOIN Rival");
  (await netcat(t, server, "JOIN Away")).hangsUp();
  await rival.hears(/^ROW .*name=Away .*away=1/);

  if (moment !== "lobby") {
    first.types("START");
    await rival.hears(/^(COUNTDOWN|GO)/);
  }
  if (moment === "paused") {
    first.types("PAUSE");
    await rival.hears(/^ROOM .*paused=1/);
  } else if (moment === "won") {
    rival.types("daw");
    await rival.hears(/^WINNER/);
  }

  if (role === "host" || role === "handed-host") {
    first.types("HOST 2");
    await rival.hears(/^ROOM .*host=2/);
  } else if (role === "stand-in") {
    first.hangsUp();
    await rival.hears(/^ROOM .*standin_for=1/);
  }

  await page.evaluate(catchUp);
  const actions = await page.evaluate(actionsInSight);
  return new Set(actions.map((action) => VERBS[action]).filter(Boolean));
}

// Much of each line's time goes in waiting for the page's next PING, so a few run at once.
describe("the page offers exactly what the server accepts", { concurrency: 3 }, () => {
  for (const line of LINES) {
    const [server, role, moment, ...verbs] = line.trim().split(/ +/);
    test(`${server} ${role} ${moment}`, async (t) => {
      assert.deepEqual(await offeredVerbs(t, server === "key", role, moment), new Set(verbs));
    });
  }
});
