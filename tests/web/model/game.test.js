// The page's rules against core's, which the real server plays by.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DIRECTIONS, move, readBoard, readDraw } from "../../../server/web/page/model/game.js";
import { parse } from "../../../server/web/page/model/message.js";
import { framed, startServer } from "../server.js";

const MOVES_MAX = 1500;

/** A seeded stream of directions. */
function directions(seed) {
  return () => {
    seed = (seed * 48271) % 2147483647;
    return DIRECTIONS[seed % DIRECTIONS.length];
  };
}

/** Random play wins at these targets now and then, and on the small boards also gets stuck. */
const TARGETS = { 3: 128, 4: 256, 5: 512, 6: 512, 7: 512, 8: 1024 };

for (const [size, target] of Object.entries(TARGETS)) {
  test(`on ${size}×${size} every board is the one that the server works out`, async (t) => {
    const server = await startServer(
      t,
      "--size",
      size,
      "--target",
      target,
      "--seed",
      `of ${size}`,
      "--ahead",
      1,
    );
    const peer = await framed(t, server);
    const next = async (verb) => parse(await peer.hears(verb)).fields;
    const nextDirection = directions(Number(size));
    peer.says("FEED off", "DRAWS", "JOIN Ada", "START");

    let board = readBoard(await next("BOARD"));
    let draw = readDraw(await next("DRAW"));
    let endings = 0;
    for (let n = 0; n < MOVES_MAX; n++) {
      const dir = nextDirection();
      const expected = move(board, dir, draw, target);
      peer.says(`MOVE ${dir}`);
      const answer = await next("BOARD");
      assert.equal(answer.moved === "0", expected === board, `${dir} on ${board.cells}`);
      if (expected === board) continue;
      board = readBoard(answer);
      assert.deepEqual(expected, board);

      if (board.state !== "racing") {
        endings++;
        peer.says(board.state === "won" ? "START" : "RETRY");
        board = readBoard(await next("BOARD"));
      }
      draw = readDraw(await next("DRAW"));
    }
    assert.ok(endings > 0, "no game was played to its end");
  });
}
