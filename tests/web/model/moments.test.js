// The warm-up board, the cues, and what a player is told of their own race.
import assert from "node:assert/strict";
import { test } from "node:test";
import { startsTooLate } from "../../../server/web/page/words/lobby.js";
import { retryTime } from "../../../server/web/page/words/race.js";
import { ownRace } from "../../../server/web/page/words/result.js";
import { standingsLines } from "../../../server/web/page/words/rows.js";
import { tabTitle } from "../../../server/web/page/words/title.js";
import { room, seated, standings } from "./tab.js";

const OPENING = "BOARD life=1 moves=0 score=0 state=racing cells=0,0,0,0/0,2,0,0/0,0,0,4/0,0,0,0";
const STUCK = "BOARD life=1 moves=9 score=40 state=stuck cells=2,4,2,4/4,2,4,2/2,4,2,4/4,2,4,2";
const GO = "GO race=1 ms=0";
const RACERS = ["id=1 name=Ada state=racing", "id=2 name=Bob state=racing"];

function stir({ model }) {
  for (const dir of ["left", "up", "right", "down"]) model.move(dir);
}

/** The cue that follows these lines. */
function cue(tab, ...lines) {
  tab.hears(...lines);
  return tab.model.cues.take(tab.model);
}

test("the warm-up board sends nothing, outlives a reload, and starts over when stuck", () => {
  const tab = seated();
  const { warmUp } = tab.model;
  stir(tab);
  assert.ok(warmUp.board.moves > 0);
  assert.equal(tab.reloaded().model.warmUp.board.cells, warmUp.board.cells);
  while (warmUp.board.state !== "stuck")
    tab.model.move(["left", "up", "right", "down"][tab.clockMs++ % 4]);
  tab.model.move("left");
  assert.equal(warmUp.board.moves, 0);
  tab.sent();
});

test("the warm-up gives way to a countdown and a result, and is there afterwards", () => {
  const tab = seated();
  stir(tab);
  const { board } = tab.model.warmUp;
  tab.hears("COUNTDOWN ms=3000");
  stir(tab);
  tab.hears(
    GO,
    "END race=1 reason=stopped ms=5",
    standings(RACERS, "final=1"),
    room({ race: "2" }),
  );
  stir(tab);
  tab.does("lobby");
  assert.equal(tab.model.steering, "warm-up");
  assert.equal(tab.model.warmUp.board, board);
});

test("a race that comes with no countdown takes no move that was meant for the warm-up", () => {
  const tab = seated();
  stir(tab);
  tab.hears(GO, OPENING);
  tab.model.move("left");
  tab.sent();
  tab.waits(1000);
  assert.equal(tab.model.steering, "race");
  tab.model.move("left");
  assert.match(tab.lines.join(), /MOVE dir=left/);
});

test("whoever is knocked out sees their board, then the wall, and warms up by moving", () => {
  const tab = seated({ lives: "1" });
  const { model } = tab;
  tab.hears(GO, OPENING, STUCK);
  stir(tab);
  assert.ok(model.lastLook);
  assert.equal(model.warmUp.board.moves, 0);
  tab.waits(3000);
  assert.ok(!model.lastLook && !model.warmUp.chosen);
  stir(tab);
  assert.ok(model.warmUp.chosen);
  tab.does("wall");
  assert.ok(!model.warmUp.chosen);
  tab.sent();
});

test("a player is cued for the count, their own start, the last seconds and the winner", () => {
  const tab = seated({ time_limit: "60" });
  assert.equal(cue(tab), undefined);
  assert.equal(cue(tab, "COUNTDOWN ms=3000"), "count");
  assert.equal(tabTitle(tab.model), "Starts in 3 · race2048");
  assert.equal(cue(tab), undefined);
  assert.equal(cue(tab, `${GO} wait_ms=20000`), "count");
  tab.waits(20000);
  assert.equal(cue(tab, OPENING), "start");
  tab.waits(30000);
  assert.equal(cue(tab), "hurry");
  assert.equal(tabTitle(tab.model), "0:10 left · race2048");
  assert.equal(cue(tab, "WINNER id=2 name=Bob", "END race=1"), "winner");
  assert.equal(cue(tab, "CHAMPION name=Bob"), "champion");
  tab.does("mute");
  assert.equal(cue(tab, "COUNTDOWN ms=3000"), undefined);
  assert.ok(tab.reloaded().model.cues.muted);
});

test("a projector tells a crowd's news once, and a second apart at least", () => {
  const tab = seated({}, { role: "screen" });
  cue(tab);
  assert.equal(cue(tab, GO, standings(RACERS, "lead=1")), "start");
  assert.equal(cue(tab, standings(RACERS, "lead=1")), undefined);
  assert.equal(cue(tab, standings([RACERS[0], `${RACERS[1]} close=1`], "lead=2")), undefined);
  tab.waits(1000);
  assert.equal(cue(tab), "close");
  assert.equal(cue(tab), undefined);
  tab.waits(5000);
  assert.equal(cue(tab), "lead");
  tab.waits(5000);
  assert.equal(cue(tab), undefined);
});

test("in a crowd the lead has a row, and our own has the gap", () => {
  const tab = seated({ host: "7" });
  const rows = [
    "id=2 name=Bob best=900",
    "rank=40 id=1 name=Ada best=80 ahead_name=Di ahead_best=81",
  ];
  const lead = "lead=3 lead_name=Cy lead_score=700 lead_tile=64";
  const notes = () => standingsLines(tab.model).map(({ row, note }) => `${row.name}: ${note}`);
  tab.hears(GO, OPENING, standings(rows, lead));
  assert.deepEqual(notes(), ["Bob: ", "Cy: leads", "Ada: 1 point behind Di"]);
  tab.hears(standings([`${rows[0]} close=1`, "id=1 name=Ada best=80"], "lead=2"));
  assert.deepEqual(notes(), ["Bob: close to winning", "Ada: 820 points behind Bob"]);
});

test("a result has the first true line about our own race", () => {
  const tab = seated();
  const line = (race, mine, evening) => {
    tab.hears(
      `RESULT race=${race} commit=c ms=9 reason=time players=3 rows=2`,
      "PLACE place=1 id=2 name=Bob best=100",
      `PLACE id=1 name=Ada tile=16 moves=30 ${mine}`,
      "TALLY table=evening rows=1",
      `ENTRY name=Ada ${evening}`,
    );
    return ownRace(tab.model, tab.model.results.last);
  };
  assert.equal(line(1, "place=3 best=60", "races=1 best=60"), "40 points behind Bob.");
  assert.equal(line(2, "place=2 best=50", "races=2 best=60"), "Up 1 place from the last race.");
  assert.equal(line(2, "place=2 best=50", "races=2 best=60"), "Up 1 place from the last race.");
  assert.equal(
    line(3, "place=1 best=200", "races=3 best=200"),
    "Your best score of the evening: 200.",
  );
  assert.equal(line(4, "place=1 best=100", "races=4 best=200"), "You reached 16 in 30 moves.");
});

test("a retry is never promised more time than the race has", () => {
  const tab = seated({ time_limit: "20" });
  tab.hears(GO, `${STUCK} retry_ms=60000`);
  assert.equal(retryTime(tab.model), "Retry within 0:20, or the race may end without you.");
});

test("a later start is too late if it outlasts the time limit, or the last race", () => {
  const tab = seated({ time_limit: "180" });
  assert.equal(startsTooLate(tab.model, "Bob", "179"), "");
  assert.match(startsTooLate(tab.model, "Bob", "180"), /race lasts only 3:00/);
  tab.hears("RESULT race=1 reason=target target=2048 ms=90000 rows=0");
  assert.match(startsTooLate(tab.model, "Bob", "100"), /last race took only 1:30/);
});
