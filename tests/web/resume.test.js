// Coming back to the same seat, whatever went wrong.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DEMO, enter, player, press, racer, reaches, shows, showsBoard, type } from "./browser.js";
import { flakyNetwork } from "./network.js";
import { netcat, scratchFolder, startServer } from "./server.js";

const reconnected = (page) => page.waitForSelector("body:not(.lost)");

/** A page shows a move before it has arrived, so only the server can tell. */
async function arrived(t, server, moves) {
  const watcher = await netcat(t, server, "WATCH");
  await watcher.hears(new RegExp(`^ROW .*moves=${moves} (?!.*away)`));
}

test("a reload in mid-race comes back to the same board", async (t) => {
  const server = await startServer(t);
  const page = await racer(t, server.url);
  await type(page, "d", "a");
  await arrived(t, server, 2);
  await page.reload();
  await showsBoard(page, DEMO[2]);
  await type(page, "w");
  await showsBoard(page, DEMO[3]);
  assert.deepEqual(await page.locator("#rows .name").allTextContents(), ["Ada"]);
});

for (const failure of ["cut", "stall"]) {
  test(`with no draws ahead, keys pressed after a ${failure} do not land blind`, async (t) => {
    const network = await flakyNetwork(t, await startServer(t, "--ahead", 0));
    const page = await racer(t, network.url);
    await type(page, "d");
    await showsBoard(page, DEMO[1]);
    network[failure]();
    await shows(page, "#notice", "Reconnecting");
    await type(page, "s", "s");
    network.mend();
    await reconnected(page);
    await type(page, "a");
    await showsBoard(page, DEMO[2]);
  });
}

for (const failure of ["cut", "stall"]) {
  test(`play goes on through a ${failure}, and each move counts once`, async (t) => {
    const server = await startServer(t);
    const network = await flakyNetwork(t, server);
    const page = await racer(t, network.url);
    const watcher = await netcat(t, server, "WATCH");
    const place = await page.locator("#board").boundingBox();
    await type(page, "d");
    network[failure]();
    await type(page, "a", "w");
    await showsBoard(page, DEMO[3]);
    await page.locator(failure === "stall" ? "#slow" : "#notice").waitFor();
    assert.deepEqual(await page.locator("#board").boundingBox(), place);

    network.mend();
    await watcher.hears(new RegExp(`^ROW .*moves=3 .*cells=${DEMO[3]}`));
    await type(page, "s");
    const [, cells] = await watcher.hears(/^ROW .*moves=4 .*cells=(\S+)/);
    await showsBoard(page, cells);
  });
}

test("moves that a stall delivers into a pause count when play goes on", async (t) => {
  const server = await startServer(t);
  const host = await netcat(t, server, "JOIN Host");
  const network = await flakyNetwork(t, server);
  const page = await player(t, network.url, "Ada");
  host.types("START");
  await showsBoard(page, DEMO[0]);
  network.stall();
  await type(page, "d", "a");
  host.types("PAUSE");
  await host.hears(/^ROOM .*paused=1/);
  network.mend();
  await shows(page, "#why", "Paused");
  host.types("PAUSE no");
  await host.hears(/^ROW .*name=Ada .*moves=2 /);
  await showsBoard(page, DEMO[2]);
});

test("a WebSocket that fails with no proxy in the way is not blamed on one", async (t) => {
  const page = await racer(t, (await startServer(t)).url);
  await page.routeWebSocket(/ws/, (socket) => socket.close());
  await page.reload();
  await shows(page, "#notice", "cannot connect to the game");
});

test("a player who missed the end of a race is told so", async (t) => {
  const server = await startServer(t, "--target", 8);
  const network = await flakyNetwork(t, server);
  const page = await racer(t, network.url);
  network.cut();
  const bob = await netcat(t, server, "JOIN Bob");
  bob.types("daw");
  await bob.hears(/^END/);
  network.mend();
  await shows(page, "#notice", "ended while you were away");
  await shows(page, "#rows li:first-child", /Bob.*1 win/);
});

test("a server that keeps records restarts into the same race", async (t) => {
  const server = await startServer(t, "--records", await scratchFolder(t));
  const page = await racer(t, server.url);
  await type(page, "d", "a");
  await arrived(t, server, 2);
  await server.stop();
  await shows(page, "#notice", "Reconnecting");
  await server.start();
  await reconnected(page);
  await type(page, "w");
  await showsBoard(page, DEMO[3]);
});

test("a killed server gets back the moves that it lost", async (t) => {
  const server = await startServer(t, "--records", await scratchFolder(t));
  const page = await racer(t, server.url);
  await type(page, "d");
  await arrived(t, server, 1);
  // A clean stop puts the race on the disk, so that the kill can lose only moves.
  await server.stop();
  await server.start();
  await arrived(t, server, 1);
  await type(page, "a");
  await server.kill();
  await type(page, "w");
  await showsBoard(page, DEMO[3]);
  await server.start();
  await (await netcat(t, server, "WATCH")).hears(new RegExp(`^ROW .*moves=3 .*cells=${DEMO[3]}`));
});

test("ready is said again after a resume", async (t) => {
  const server = await startServer(t);
  const network = await flakyNetwork(t, server);
  const page = await player(t, network.url, "Ada");
  const bob = await netcat(t, server, "JOIN Bob");
  await press(page, "Ready");
  await bob.hears(/^ROW .*name=Ada .*ready=1/);
  network.cut();
  await bob.hears(/^ROW .*name=Ada .*away=1/);
  network.mend();
  await bob.hears(/^ROW .*name=Ada .*ready=1/);
});

test("after a restart without records the page joins afresh, and says so", async (t) => {
  const server = await startServer(t);
  const page = await racer(t, server.url);
  await server.stop();
  await server.start();
  await shows(page, "#notice", "joined afresh");
  await reaches(page, "lobby");
  await press(page, "Start");
  await showsBoard(page, DEMO[0]);
});

test("a new tab remembers the name and takes the seat, which the old tab gives up", async (t) => {
  const server = await startServer(t);
  const old = await racer(t, server.url);
  await type(old, "d");
  await arrived(t, server, 1);
  const fresh = await old.context().newPage();
  await fresh.goto(server.url);
  assert.equal(await fresh.getByLabel("Your name").inputValue(), "Ada");
  await press(fresh, "Join");
  await showsBoard(fresh, DEMO[1]);
  await shows(old, "#notice", "another tab");

  await old.reload();
  await enter(old, "Bob");
  await showsBoard(old, DEMO[0]);
  await type(fresh, "a");
  await showsBoard(fresh, DEMO[2]);
});

test("a player who was removed does not come back unasked", async (t) => {
  const server = await startServer(t);
  const host = await netcat(t, server, "JOIN Host");
  const page = await player(t, server.url, "Ada");
  await page.clock.install();
  await page.reload();
  await reaches(page, "lobby");
  host.types("KICK 2");
  await reaches(page, "join");
  await page.evaluate(() => {
    window.sockets = 0;
    window.WebSocket = class {
      constructor() {
        window.sockets++;
      }
    };
  });
  await page.clock.runFor(60000);
  assert.equal(await page.evaluate(() => window.sockets), 0);
});

test("nor does one who was removed while the link was down", async (t) => {
  const server = await startServer(t);
  const host = await netcat(t, server, "JOIN Host");
  const network = await flakyNetwork(t, server);
  const page = await player(t, network.url, "Rude");
  network.cut();
  await host.hears(/name=Rude .*away=1/);
  host.types("KICK 2");
  await host.hears(/^OK/);
  network.mend();
  await reaches(page, "join");
  await shows(page, "body", "removed you");
});
