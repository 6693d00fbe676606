// Getting a seat and keeping it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Tab, room, seated, storage, standings } from "./tab.js";

test("what the first release stored still leads back to the seat", () => {
  const stored = '{"name":"Ada","room":"main","token":"main.old"}';
  const reloaded = new Tab({ tab: storage({ player: stored }) });
  reloaded.greeted();
  reloaded.sent("RESUME token=main.old");

  const reopened = new Tab({ browser: storage({ player: stored }) });
  reopened.does("join", { name: "Ada", room: "" });
  reopened.greeted();
  reopened.sent("RESUME token=main.old");
});

for (const name of ["ada", "Ada ", " ADA"]) {
  test(`"${name}" in a new tab is the Ada whose seat the browser holds`, () => {
    const tab = new Tab({ browser: seated().browser });
    tab.does("join", { name, room: " Main" });
    tab.greeted();
    tab.sent("RESUME token=main.t1");
  });
}

test("joining under another name does not lose the way back to the first seat", () => {
  const second = new Tab({ browser: seated().browser });
  second.tokensMade = 2;
  second.does("join", { name: "Bea", room: "" });
  second.greeted();
  second.sent("JOIN name=Bea wait=1 room=main token=t3");
  second.hears("WELCOME id=3 name=Bea room=main role=player token=main.t3 tag=enter");

  const third = new Tab({ browser: second.browser });
  assert.deepEqual(
    third.model.seat.held.all.map(({ name }) => name),
    ["Bea", "Ada"],
  );
  third.does("goBack", { token: "main.t1" });
  third.greeted();
  third.sent("RESUME token=main.t1");
});

test("a seat that was left is not offered again, but its name still finds it", () => {
  const tab = seated();
  tab.does("leave");
  tab.sent("QUIT");
  assert.equal(tab.linkedTo, "");
  assert.ok(tab.model.seat.held.all[0].doubtful);
  tab.does("join", { name: tab.model.seat.held.lastName, room: "" });
  tab.greeted();
  tab.hears("ERR code=wrong-token tag=enter");
  tab.sent("RESUME token=main.t1", "JOIN name=Ada wait=1 room=main token=t2");
  assert.equal(tab.notice, "");
});

test("a changed name is told, and is the one that comes back for its wins", () => {
  const tab = new Tab();
  tab.does("join", { name: "sam", room: "" });
  tab.greeted();
  tab.hears("WELCOME id=2 name=sam2 wanted=sam room=main role=player token=main.t1 tag=enter");
  assert.match(tab.notice, /^The name sam is taken, so you are sam2\.$/);

  const reopened = new Tab({ browser: tab.browser });
  reopened.tokensMade = 1;
  reopened.does("join", { name: "sam", room: "" });
  reopened.greeted();
  reopened.hears("ERR code=wrong-token tag=enter");
  reopened.sent("RESUME token=main.t1", "JOIN name=sam2 wait=1 room=main token=t2");
});

test("a seat that the host gives us replaces our own", () => {
  const tab = seated();
  tab.hears("WELCOME id=7 name=Dan room=main role=player token=main.t7", room());
  assert.equal(tab.notice, "The host gave you the seat of Dan.");
  assert.deepEqual(
    tab.model.seat.held.all.map(({ token }) => token),
    ["main.t7"],
  );
});

for (const [role, entry] of [
  ["player", "JOIN name=Ada wait=1 room=main token=t2"],
  ["screen", "WATCH display=1 room=main token=t2"],
]) {
  test(`after a restart a ${role} asks with one new token until it is welcomed`, () => {
    const tab = seated({}, { role });
    tab.model.lose("");
    tab.greeted();
    tab.hears("ERR code=wrong-token tag=enter");
    tab.model.lose("");
    tab.greeted();
    tab.sent("RESUME token=main.t1", entry, entry);
    const reloaded = tab.reloaded();
    reloaded.greeted();
    reloaded.sent(entry);
  });
}

for (const [key, said] of [
  ["name", /24 characters/],
  ["password", /password is far too long/],
]) {
  test(`a ${key} that no message could hold is refused at once`, () => {
    const tab = new Tab();
    tab.does("join", { name: "Ada", room: "", [key]: "x".repeat(1100) });
    assert.equal(tab.model.view, "join");
    assert.match(tab.notice, said);
  });
}

test("ready is said again after a resume or a reload, but not for other rules", () => {
  const tab = seated();
  tab.does("ready");
  tab.sent("READY on=1");
  tab.model.lose("");
  tab.resumes(room());
  tab.sent("READY on=1");

  const reloaded = tab.reloaded();
  reloaded.resumes(room());
  reloaded.sent("READY on=1");
  reloaded.model.lose("");
  reloaded.resumes(room({ target: "512" }));
  reloaded.sent();
});

test("ready that was taken back, or used up by a countdown, is not said again", () => {
  const tab = seated();
  const undoings = [() => tab.does("ready"), () => tab.hears("COUNTDOWN ms=3000", room())];
  for (const undo of undoings) {
    tab.does("ready");
    tab.hears(standings(["id=1 name=Ada ready=1"]));
    undo();
    tab.hears(standings(["id=1 name=Ada"]));
    tab.lines = [];
    tab.model.lose("");
    tab.resumes(room());
    tab.sent();
  }
});

test("blocked storage costs nothing until a reload", () => {
  const refuse = () => assert.fail("storage is blocked");
  const blocked = { getItem: refuse, setItem: refuse };
  const tab = seated({}, { tab: blocked, browser: blocked });
  tab.model.lose("");
  tab.resumes(room());
  assert.equal(tab.model.view, "lobby");
});

test("a link that never opens is explained, in the server's words if it has any", () => {
  const tab = new Tab();
  assert.equal(tab.notice, "");
  tab.waits(5000);
  assert.match(tab.notice, /cannot connect.*try another browser/);
  tab.model.lose("The proxy drops the Host header.");
  assert.equal(tab.notice, "The proxy drops the Host header.");
});

test("a guest who was removed while their link was down does not come back unasked", () => {
  const tab = seated();
  tab.model.lose("");
  tab.greeted();
  tab.hears("ERR code=wrong-token removed=1 tag=enter");
  tab.sent("RESUME token=main.t1");
  assert.deepEqual([tab.model.view, tab.linkedTo, tab.model.seat.held.all], ["join", "", []]);
  assert.equal(tab.notice, "The host removed you from the room.");

  const reloaded = tab.reloaded();
  reloaded.greeted();
  reloaded.sent();
});

/** A new tab in a browser whose Ada gave the host key. */
function teachersNewTab() {
  const first = new Tab();
  first.does("join", { name: "Ada", room: "", key: "chalk" });
  first.greeted();
  first.welcomed(room({ keyed: "1" }));
  return new Tab({ browser: first.browser });
}

test("a host key that is typed counts on the way back to a seat too", () => {
  const expired = teachersNewTab();
  expired.tokensMade = 1;
  expired.does("goBack", { token: "main.t1", key: "chalk" });
  expired.greeted();
  expired.hears("ERR code=wrong-token tag=enter");
  expired.sent("RESUME token=main.t1", "JOIN name=Ada wait=1 room=main key=chalk token=t2");

  const keyless = new Tab({ browser: seated().browser });
  keyless.does("goBack", { token: "main.t1", key: "chalk" });
  keyless.greeted();
  keyless.sent("JOIN name=Ada wait=1 room=main key=chalk token=t1");
});

test("a teacher whose key went with the old seat is told so", () => {
  const tab = teachersNewTab();
  tab.does("goBack", { token: "main.t1" });
  tab.greeted();
  tab.hears("ERR code=wrong-token tag=enter");
  assert.match(tab.notice, /join with the host key/);
});

for (const [key, typed, said] of [
  ["name", "x".repeat(25), "A name has at most 24 characters."],
  ["name", "🎲".repeat(20), "Try a shorter name."],
  ["name", "\u200b", "That name cannot be shown. Try one with plain letters."],
  ["room", "5°B", "Give the room a short name, in English letters and digits."],
]) {
  test(`a refused ${key} gets a guest's words: ${said}`, () => {
    const tab = new Tab();
    tab.does("join", { name: "Ada", room: "", [key]: typed });
    tab.greeted();
    tab.hears(`ERR code=bad-value key=${key} text="72 bytes" tag=enter`);
    assert.equal(tab.notice, said);
  });
}

test("a room's name may be typed with spaces", () => {
  const tab = new Tab();
  tab.does("join", { name: "Ada", room: "Class 5B" });
  tab.greeted();
  tab.sent("JOIN name=Ada wait=1 room=class-5b token=t1");
});
