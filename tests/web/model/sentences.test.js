// The page says of rules and results what the C code says: both are held to the same file.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { parse } from "../../../server/web/page/model/message.js";
import * as sentences from "../../../server/web/page/words/sentences.js";

const FIXTURES = new URL("../../unit/data/sentences.txt", import.meta.url);

const BY_NAME = {
  goal: sentences.goal,
  rules: (fields) => sentences.rules(fields).join(", "),
  "match race": sentences.matchRace,
  headline: (fields) => sentences.headline(fields, false),
  "own headline": (fields) => sentences.headline(fields, true),
  result: sentences.outcome,
  "last race": sentences.lastRace,
  champion: sentences.crowning,
};

const entries = readFileSync(FIXTURES, "utf8")
  .replace(/^#.*\n/gm, "")
  .trim()
  .split(/\n\n+/);

for (const entry of entries) {
  const [message, ...lines] = entry.split("\n");
  test(message, () => {
    assert.ok(lines.length, "no sentence follows it");
    for (const line of lines) {
      const [, name, expected] = /^([^:]+): ?(.*)$/.exec(line);
      assert.ok(name in BY_NAME, `the page has no sentence called ${name}`);
      assert.equal(BY_NAME[name](parse(message).fields), expected);
    }
  });
}
