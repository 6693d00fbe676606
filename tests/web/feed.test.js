// A phone asks for the standings that it shows: no more in a race, and no fewer after it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DEMO, enter, press, shows, showsBoard, visit } from "./browser.js";
import { netcat, startServer } from "./server.js";

/** A guest's phone in a race of 30. `heard.rows` are the ROW lines of its last standings. */
async function raceOfThirty(t) {
  const server = await startServer(t, "--target", 8);
  const page = await visit(t, server.url);
  const heard = { rows: [] };
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => {
      for (const line of payload.split("\n")) {
        if (line.startsWith("SCORES ")) heard.rows = [];
        if (line.startsWith("ROW ")) heard.rows.push(line);
      }
    }),
  );
  const host = await netcat(t, server, "WATCH");
  await enter(page, "Ada");
  await page.waitForSelector("#rows .me");
  const rivals = [];
  for (let n = 1; n < 30; n++) rivals.push(await netcat(t, server, `JOIN Player ${n}`));
  host.types("START");
  await showsBoard(page, DEMO[0]);
  return { page, heard, rivals };
}

const rivalBoards = ({ rows }) => rows.filter((row) => !/name=Ada/.test(row) && /cells=/.test(row));

test("a racing phone is sent the rows that fit it, and boards only once it is out", async (t) => {
  const { page, heard, rivals } = await raceOfThirty(t);
  const leads = async (n) => {
    rivals[n - 1].types("da");
    await shows(page, `#rows li:nth-child(${n})`, new RegExp(`Player ${n}\\D*4`));
  };
  await leads(1);
  await leads(2);
  const few = await page.locator("#rows li").count();
  assert.equal(heard.rows.length, few);
  assert.deepEqual(rivalBoards(heard), []);

  await page.setViewportSize({ width: 360, height: 900 });
  await page.waitForSelector(`#rows li:nth-child(${few + 4})`);

  await press(page, "Resign");
  await press(page, "Yes");
  await showsBoard(page, DEMO[0], "article:nth-child(4) .board");
  assert.equal(rivalBoards(heard).length, 5);
});

test("after that race the phone has everyone's place, and the winner's board", async (t) => {
  const { page, rivals } = await raceOfThirty(t);
  rivals[28].types("daw");
  await showsBoard(page, DEMO[3], "#winning");
  await page.waitForSelector("#entries li:nth-child(30)", { state: "attached" });
  const places = await page.locator("#rows .rank").allTextContents();
  assert.deepEqual(places, ["1", ...Array(29).fill("2")]);
});
