// Moves shown ahead of their answers, through stalls, cuts and a killed server.
import assert from "node:assert/strict";
import { test } from "node:test";
import { slowMark } from "../../../server/web/page/words/link.js";
import { room, seated, standings } from "./tab.js";

/** A 3×3 life on which every tile is a 2 on the last free cell, played right, left and up. */
const BOARDS = [
  "life=1 moves=0 score=0 state=racing cells=2,0,0/0,0,0/0,0,0",
  "life=1 moves=1 score=0 state=racing cells=0,0,2/0,0,0/0,0,2",
  "life=1 moves=2 score=0 state=racing cells=2,0,0/0,0,0/2,0,2",
  "life=1 moves=3 score=4 state=racing cells=4,0,2/0,0,0/0,0,2",
];
const RACING = { phase: "racing", size: "3", target: "1024" };

const draw = (n) => `DRAW life=1 n=${n} tile=2 order=8,7,6,5,4,3,2,1,0`;
const answer = (moves) => `BOARD ${BOARDS[moves]} moved=1 tag=step1`;

/** What starts or resumes play: GO, the board after `moves`, and its window. */
function dealt(moves, ahead) {
  const draws = [...Array(ahead).keys()].map((index) => draw(moves + 2 + index));
  return ["GO race=1 ms=0", `BOARD ${BOARDS[moves]}`, ...draws];
}

function racing(ahead) {
  const tab = seated({ ...RACING, ahead: String(ahead) });
  tab.hears(...dealt(0, ahead));
  tab.moves = (...dirs) => dirs.forEach((dir) => tab.model.move(dir));
  tab.comesBackAt = (moves) =>
    tab.resumes(room({ ...RACING, ahead: String(ahead) }), ...dealt(moves, ahead));
  tab.shows = (moves) => {
    const { life, moves: made, score, state, cells } = tab.model.play.shown;
    const shown = `life=${life} moves=${made} score=${score} state=${state} cells=${cells}`;
    assert.equal(shown, BOARDS[moves]);
  };
  return tab;
}

test("a move shows at once, and answers that agree change nothing", () => {
  const tab = racing(8);
  tab.moves("right", "left", "up");
  tab.shows(3);
  tab.sent("MOVE dir=right", "MOVE dir=left", "MOVE dir=up");
  for (const moves of [1, 2, 3]) {
    tab.hears(answer(moves), draw(moves + 9));
    tab.shows(3);
  }
});

test("a move into a wall is not sent", () => {
  const tab = racing(8);
  tab.moves("left", "up");
  tab.sent();
});

test("without draws a move shows when its answer comes, and none is kept through a cut", () => {
  const tab = racing(0);
  tab.moves("right", "left");
  tab.shows(0);
  tab.hears(answer(1));
  tab.shows(1);
  tab.sent("MOVE dir=right", "MOVE dir=left");
  tab.model.lose("");
  tab.moves("down");
  tab.comesBackAt(1);
  tab.sent();
});

test("at the end of the window keys stop counting, and the page says why", () => {
  const tab = racing(2);
  tab.moves("right", "left", "up");
  tab.shows(2);
  tab.sent("MOVE dir=right", "MOVE dir=left");
  assert.match(tab.notice, /Moves do not count/);
  tab.hears(answer(1), draw(4));
  assert.equal(tab.notice, "");
  tab.moves("up");
  tab.shows(3);
});

for (const reached of [0, 1, 2]) {
  test(`play goes on through a cut, and a server that has ${reached} moves gets the rest`, () => {
    const tab = racing(8);
    tab.moves("right", "left");
    // With fewer than these, the server was killed and has forgotten what it answered.
    tab.hears(answer(1));
    tab.lines = [];
    tab.model.lose("");
    tab.moves("up");
    tab.shows(3);
    tab.comesBackAt(reached);
    tab.shows(3);
    tab.sent(...["MOVE dir=right", "MOVE dir=left", "MOVE dir=up"].slice(reached));
  });
}

test("a killed server that is a life behind gets the retry again too", () => {
  const tab = seated({ ...RACING, ahead: "1" });
  const last = [
    "GO race=1 ms=0",
    "BOARD life=1 moves=0 score=0 state=racing cells=8,16,8/16,32,16/0,64,128",
    draw(2),
  ];
  tab.hears(...last);
  tab.model.move("left");
  tab.does("retry");
  assert.ok(tab.model.play.retrying);
  tab.does("retry");
  tab.sent("MOVE dir=left", "RETRY");
  tab.hears("BOARD life=1 moves=1 score=0 state=stuck cells=8,16,8/16,32,16/64,128,2 tag=step1");
  tab.hears(`BOARD ${BOARDS[0].replace("life=1", "life=2")} tag=step1`);
  tab.model.lose("");
  tab.resumes(room({ ...RACING, ahead: "1" }), ...last);
  tab.sent("MOVE dir=left", "RETRY");
  assert.equal(tab.model.play.shown.life, 2);
});

test("a board that we never saw wins, and nothing is sent on top of it", () => {
  const tab = racing(8);
  tab.model.lose("");
  tab.moves("down");
  tab.comesBackAt(2);
  tab.shows(2);
  tab.sent();
});

test("a different answer wins, and the moves behind it are shown on its board", () => {
  const tab = racing(8);
  tab.moves("down", "left");
  tab.hears(answer(1));
  tab.shows(2);
});

test("moves that crossed a pause are sent again when play goes on", () => {
  const tab = racing(8);
  tab.moves("right", "left");
  tab.hears(answer(1), room({ ...RACING, ahead: "8", paused: "1", ms: "4000" }));
  tab.hears("ERR code=wrong-phase tag=step1");
  tab.lines = [];
  tab.waits(9000);
  tab.moves("left");
  assert.equal(tab.model.playing, false);
  assert.equal(tab.model.room.clockMs, 4000);
  tab.hears("COUNTDOWN ms=3000", room({ ...RACING, ahead: "8" }), ...dealt(1, 8));
  tab.shows(2);
  tab.sent("MOVE dir=left");
});

test("each command says which race, life and move it is meant for", () => {
  const tab = racing(8);
  tab.moves("right", "left");
  tab.does("resign");
  tab.does("yes");
  tab.hears(room({ race: "2" }));
  tab.does("ready");
  assert.deepEqual(
    tab.lines.filter((line) => line.includes("race=")).map((line) => line.split(" tag=")[0]),
    [
      "MOVE dir=right race=1 life=1 moves=0",
      "MOVE dir=left race=1 life=1 moves=1",
      "RESIGN race=1",
      "READY on=1 race=2",
    ],
  );
});

test("moves made on a dead link outlive a reload", () => {
  const tab = racing(8);
  tab.model.lose("");
  tab.moves("right", "left");
  const reloaded = tab.reloaded();
  reloaded.resumes(room({ ...RACING, ahead: "8" }), ...dealt(0, 8));
  reloaded.sent("MOVE dir=right", "MOVE dir=left");
});

test("moves that the end of a race overtook are owned up to, though the next has begun", () => {
  const tab = racing(8);
  tab.moves("right", "left", "up");
  tab.hears(answer(1), "END race=1 reason=stopped", room({ race: "2" }), "GO race=2 ms=0");
  assert.equal(tab.notice, "2 moves did not count: the race was over.");
});

for (const [counted, said] of [
  [0, " 3 moves did not count: the race was over."],
  [2, " 1 move did not count: the race was over."],
  [3, ""],
]) {
  test(`after a lost link, the result tells that ${counted} moves of 3 counted`, () => {
    const tab = racing(8);
    tab.moves("right", "left", "up");
    tab.hears(answer(1));
    tab.lines = [];
    tab.model.lose("");
    tab.resumes(room({ race: "2" }));
    assert.match(tab.notice, /2 moves may not have counted/);
    tab.hears("RESULT race=1 commit=c1 rows=1", `PLACE id=1 name=Ada life=1 moves=${counted}`);
    assert.equal(tab.notice, `That race ended while you were away.${said}`);
  });
}

test("Ready shows at once, and until standings come that are newer than its answer", () => {
  const tab = seated();
  tab.does("ready");
  tab.hears(standings(["id=1 name=Ada"]), "OK tag=ready");
  assert.equal(tab.model.ready, true);
  tab.hears(standings(["id=1 name=Ada"]));
  assert.equal(tab.model.ready, false);
});

test("a seat that is gone is mentioned only if a board went with it", () => {
  for (const [tab, said] of [
    [seated(), ""],
    [racing(8), "Your old seat was gone, so you have joined afresh."],
  ]) {
    tab.model.lose("");
    tab.greeted();
    tab.hears("ERR code=wrong-token tag=enter");
    assert.equal(tab.notice, said);
  }
});

test("only the server announces a winner", () => {
  const tab = seated({ ...RACING, target: "4" });
  tab.hears(...dealt(0, 8));
  for (const dir of ["right", "left", "up", "down"]) tab.model.move(dir);
  assert.equal(tab.model.play.shown.state, "won");
  assert.deepEqual([tab.model.view, tab.model.out], ["race", ""]);
  tab.sent("MOVE dir=right", "MOVE dir=left", "MOVE dir=up");
});

test("a resignation waits for the link, and comes after the moves made before it", () => {
  const tab = racing(8);
  tab.model.lose("");
  tab.moves("right");
  tab.does("resign");
  tab.does("yes");
  tab.moves("left");
  tab.comesBackAt(0);
  tab.waits(100);
  tab.sent("MOVE dir=right", "RESIGN");
});

test("a late answer shows within half a second, and the server hears of the round trip", () => {
  const tab = racing(8);
  tab.waits(160);
  tab.hears("PONG tag=ping");
  tab.moves("right");
  tab.waits(200);
  assert.equal(slowMark(tab.model), "");
  tab.waits(200);
  assert.equal(slowMark(tab.model), "0.4 s");
  tab.hears(answer(1));
  assert.equal(slowMark(tab.model), "");
  tab.waits(1500);
  assert.equal(tab.lines.pop(), "PING rtt=160 tag=ping");
});

test("a handicap is the player's own countdown", () => {
  const tab = seated();
  tab.hears("GO race=1 ms=0 wait_ms=5000");
  tab.waits(2000);
  assert.deepEqual([tab.model.view, tab.model.handicapMs], ["countdown", 3000]);
  tab.hears(`BOARD ${BOARDS[0]}`);
  assert.equal(tab.model.view, "race");
});
