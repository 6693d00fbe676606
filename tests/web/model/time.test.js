// The page sleeps until the moment that the model names, so nothing may change before it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { noticeText, slowMark } from "../../../server/web/page/words/link.js";
import { raceClock } from "../../../server/web/page/words/race.js";
import { room, seated } from "./tab.js";

/** All that `look` gives in turn, to a page that wakes only when it is told to. */
function seen(tab, forMs, look) {
  const end = tab.clockMs + forMs;
  const all = [];
  while (tab.clockMs <= end) {
    if (look(tab.model) !== all.at(-1)?.[1]) all.push([tab.clockMs, look(tab.model)]);
    tab.clockMs = tab.model.nextChange(tab.clockMs) + 1;
  }
  return all;
}

function idle(settings) {
  const tab = seated(settings);
  tab.hears("PONG tag=ping");
  return tab;
}

test("in a lobby only a PING is ever due, and a timely answer is no news", () => {
  const tab = idle();
  tab.waits(1500);
  tab.waits(20);
  assert.equal(tab.model.hear("PONG tag=ping"), false);
  assert.equal(tab.model.nextChange(tab.clockMs), Infinity);
  assert.equal(tab.model.pingAt, 3000);
});

test("an answer that is late is counted in tenths, and is news when it comes", () => {
  const tab = seated();
  assert.deepEqual(seen(tab, 450, slowMark), [
    [0, ""],
    [301, "0.3 s"],
    [401, "0.4 s"],
  ]);
  assert.equal(tab.model.hear("PONG tag=ping"), true);
});

test("a notice goes, and advice comes, on time", () => {
  const tab = idle();
  tab.hears("NOTICE text=Hello");
  assert.deepEqual(seen(tab, 9000, noticeText).at(-1), [6001, ""]);
  tab.clockMs = 10000;
  tab.model.lose("Gone.");
  assert.deepEqual(seen(tab, 9000, noticeText).at(-1), [14001, "Gone."]);
});

test("a countdown and the race clock show every second as it begins", () => {
  const tab = idle();
  tab.hears("COUNTDOWN ms=2500");
  assert.deepEqual(seen(tab, 2000, ({ count }) => count).flat(), [0, 3, 501, 2, 1501, 1]);
  tab.clockMs = 3000;
  tab.hears(room({ phase: "racing" }), "GO ms=0", "WINNER ends_ms=2300");
  const times = seen(tab, 2000, (model) => raceClock(model).time);
  assert.deepEqual(times.flat(), [3000, "0:03", 3301, "0:02", 4301, "0:01"]);
});
