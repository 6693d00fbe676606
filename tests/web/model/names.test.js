import assert from "node:assert/strict";
import { test } from "node:test";
import { splitAtNames } from "../../../server/web/page/model/names.js";

test("a sentence is cut at whole names, the longest first, whatever signs they hold", () => {
  const cut = (text, ...names) => splitAtNames(text, names).join("|");
  assert.equal(cut("Is Dan2 really Dan?", "Dan", "Dan2", ""), "Is |Dan2| really |Dan|?");
  assert.equal(cut("Ann Lee's seat", "Ann", "Ann Lee"), "|Ann Lee|'s seat");
  assert.equal(cut("Ready, Ré", "Re", "R"), "Ready, Ré");
  assert.equal(cut("[a-z]+ ($1\\ wins", "[a-z]+ ($1\\"), "|[a-z]+ ($1\\| wins");
});
