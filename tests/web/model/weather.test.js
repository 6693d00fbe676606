// The model in bad weather: stalls, cuts and reloads, with pauses, retries and race ends inside
// them. The server here is written from docs/protocol.md, and borrows only the rules of a move.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DIRECTIONS, move } from "../../../server/web/page/model/game.js";
import { format, parse } from "../../../server/web/page/model/message.js";
import { room, seated } from "./tab.js";

const SEEDS = 12;
const TURNS = 600;
const AHEAD = 8;
const RULES = { size: "3", target: "1024", ahead: String(AHEAD) };
/** Nearly full, so that lives are short. */
const OPENING = { moves: 0, score: 0, state: "racing", cells: "8,16,32/64,128,256/0,2,0" };

const drawOf = (n) => ({
  tile: n % 3 ? 2 : 4,
  order: [...Array(9).keys()].map((i) => (i + n) % 9),
});
const line = (verb, fields) =>
  format(verb, Object.fromEntries(Object.entries(fields).map(([k, v]) => [k, String(v ?? "")])));

class Server {
  race = 1;
  paused = false;
  board = { ...OPENING, life: 1 };
  /** The moves that counted in each race, as "life move direction". */
  counted = { 1: [] };
  result = ["RESULT race=0 rows=0"];
  out = [];

  tellRoom(phase) {
    const { race, paused } = this;
    const fields = { ...RULES, phase, race: String(race), commit: `c${race}` };
    this.out.push(room({ ...fields, paused: paused ? "1" : "" }));
  }

  tellDraw(n) {
    this.out.push(line("DRAW", { life: this.board.life, n, ...drawOf(n) }));
  }

  tellBoard(tag) {
    this.out.push(line("BOARD", { ...this.board, tag }));
    for (let n = 0; n < AHEAD; n++) this.tellDraw(this.board.moves + 2 + n);
  }

  tellRace() {
    this.tellRoom("racing");
    this.out.push(`GO race=${this.race} ms=0`);
    if (!this.paused) this.tellBoard();
  }

  pause(on) {
    this.paused = on;
    if (on) this.tellRoom("racing");
    else this.tellRace();
  }

  nextRace() {
    const { race, board } = this;
    this.result = [
      `RESULT race=${race} commit=c${race} rows=1`,
      line("PLACE", { name: "Ada", ...board }),
    ];
    this.out.push(`END race=${race} reason=stopped`);
    this.counted[++this.race] = [];
    this.paused = false;
    this.board = { ...OPENING, life: 1 };
    this.tellRoom("lobby");
    this.tellRace();
  }

  hear({ verb, fields }) {
    const { tag, dir } = fields;
    const { life, moves, state } = this.board;
    const refuse = (code) => this.out.push(line("ERR", { code, tag }));
    if (verb === "RESULT") return this.out.push(...this.result);
    if (!["MOVE", "RETRY", "BOARD"].includes(verb)) return;
    const now = Object.entries({ race: this.race, life, moves });
    if (now.some(([key, value]) => key in fields && Number(fields[key]) !== value)) {
      return refuse("stale");
    }
    if (this.paused) return refuse("wrong-phase");
    if (verb === "BOARD") return this.tellBoard(tag);
    if (state !== (verb === "MOVE" ? "racing" : "stuck")) return refuse("not-allowed");
    if (verb === "RETRY") {
      this.board = { ...OPENING, life: life + 1 };
      return this.tellBoard(tag);
    }
    this.board = move(this.board, dir, drawOf(moves + 2), 1024);
    this.out.push(line("BOARD", { ...this.board, tag }));
    if (this.board.moves === moves) return;
    this.counted[this.race].push(`${life} ${moves + 1} ${dir}`);
    this.tellDraw(moves + 2 + AHEAD);
  }
}

function weather(seed) {
  let state = seed;
  const roll = (sides) => (state = (state * 48271) % 2147483647) % sides;
  const server = new Server();
  let tab = seated(RULES);
  let linked = true;
  let stalled = false;
  /** The moves that were shown in each race, and the last word on those that were lost. */
  const shown = {};
  const told = {};

  const up = (count) => tab.lines.splice(0, count).forEach((text) => server.hear(parse(text)));
  // A board and its draws come together, as they are written together.
  const down = () => server.out.length && tab.hears(...server.out.splice(0));
  const settle = () => {
    if (!linked) {
      tab.greeted();
      tab.lines = [];
      server.out = [];
      tab.welcomed();
      server.tellRace();
    }
    linked = true;
    stalled = false;
    while (tab.lines.length || server.out.length) {
      down();
      up(Infinity);
    }
  };
  const press = () => {
    const before = tab.model.play.shown;
    if (tab.offers("retry")) return tab.does("retry");
    tab.model.move(DIRECTIONS[roll(4)]);
    const after = tab.model.play.shown;
    if (after === before) return;
    (shown[tab.model.room.fields.race] ??= []).push(`${after.life} ${after.moves} ${after.dir}`);
  };
  const endRace = () => {
    const { race } = server;
    server.nextRace();
    // Keys go on into the stall, and may reach the server before its news reaches the page.
    for (let keys = roll(4); keys; keys--) press();
    if (linked && roll(2)) up(Infinity);
    settle();
    told[race] = Number(/(\d+) moves? did not count/.exec(tab.notice)?.[1] ?? 0);
    tab.waits(20000);
  };

  server.tellRace();
  settle();
  for (let turn = 0; turn < TURNS; turn++) {
    const luck = roll(100);
    if (luck < 70) press();
    else if (luck < 76) stalled = true;
    else if (luck < 82) settle();
    else if (luck < 87) linked && up(1 + roll(3));
    else if (luck < 90) linked && down();
    else if (luck < 95) server.pause(!server.paused && roll(2) === 0);
    else if (luck < 97) endRace();
    else {
      if (luck === 99) tab = tab.reloaded();
      tab.model.lose("");
      linked = false;
    }
    if (linked && !stalled) settle();
  }
  server.pause(false);
  settle();

  for (const [race, counted] of Object.entries(server.counted)) {
    const made = shown[race] ?? [];
    const kept = made.slice(0, made.length - (told[race] ?? 0));
    assert.deepEqual(counted, kept, `seed ${seed}, race ${race}`);
  }
  assert.equal(tab.model.play.shown.cells, server.board.cells, `seed ${seed}`);
}

test("every move that was shown counts once, in its own race, or is owned up to", () => {
  for (let seed = 1; seed <= SEEDS; seed++) weather(seed);
});
