// What is offered and said in a room, from the lobby to the result.
import assert from "node:assert/strict";
import { test } from "node:test";
import { act } from "../../../server/web/page/model/actions.js";
import { format, parse } from "../../../server/web/page/model/message.js";
import { takers } from "../../../server/web/page/model/people.js";
import { ordinal } from "../../../server/web/page/words/figures.js";
import { readyCount, waitingFor } from "../../../server/web/page/words/lobby.js";
import { winnerSoFar } from "../../../server/web/page/words/race.js";
import { podiumOf } from "../../../server/web/page/words/result.js";
import { standingsLines } from "../../../server/web/page/words/rows.js";
import { headline, lastRace, outcome } from "../../../server/web/page/words/sentences.js";
import { room, seated, standings } from "./tab.js";

const BOBS_ROOM = { host: "2", host_name: "Bob" };
const GUESTS_RIGHTS = "MAY role=player verbs=READY,NAME";

function adaWins(tab) {
  tab.hears(
    "GO race=1 ms=0",
    "WINNER race=1 id=1 name=Ada by=target tile=2048 score=20000 moves=950 ms=65380",
    "END race=1 reason=target ms=70000 record=one.race",
    standings(["id=1 name=Ada state=won", "id=2 name=Bob state=racing"], "final=1"),
    room({ race: "2", commit: "c2" }),
  );
}

const notes = (tab) => standingsLines(tab.model).map(({ row, note }) => `${row.name}: ${note}`);

test("any text survives being written and read", () => {
  const text = 'a "quoted" \\ 李 = x';
  assert.deepEqual(parse(format("PING", { text })).fields, { text });
});

test("standings that arrive in pieces are shown only when whole", () => {
  const tab = seated();
  const [head, first, second] = standings(["id=2 name=Bob", "id=3 name=Cy"]).split("\n");
  tab.hears(head, first);
  assert.equal(tab.model.room.rows[0].name, "Ada");
  tab.hears(second);
  assert.deepEqual(notes(tab), ["Bob: ", "Cy: "]);
});

test("the ready count leaves out those who are away", () => {
  const tab = seated();
  tab.hears(standings(["id=1 name=Ada ready=1", "id=2 name=Bob away=1"], "present=1"));
  assert.equal(readyCount(tab.model), "1 of 1 ready");
  assert.equal(waitingFor(tab.model), "Waiting for a second player. Host: you.");
});

test("pupils wait for the teacher", () => {
  const tab = seated(BOBS_ROOM);
  tab.hears(room({ ...BOBS_ROOM, keyed: "1" }), GUESTS_RIGHTS);
  assert.equal(waitingFor(tab.model), "Waiting for the host, Bob, to start.");
});

test("a host who only watches has no name to be waited for by", () => {
  const teacher = { keyed: "1", host: "9", host_name: "watcher" };
  const tab = seated(teacher);
  tab.hears(GUESTS_RIGHTS);
  assert.equal(waitingFor(tab.model), "Waiting for the host to start.");
  tab.hears("COUNTDOWN ms=3000", room({ ...teacher, stopped_by: "watcher" }));
  assert.equal(tab.notice, "The host stopped the countdown.");
  tab.hears(room({ keyed: "1", host: "0", host_name: "" }));
  assert.equal(waitingFor(tab.model), "Waiting for the host to arrive.");
});

test("a key that is not offered says why, in words that need no typing", () => {
  const tab = seated();
  assert.ok(!act(tab.model, "retry"));
  assert.match(tab.notice, /when you are stuck/);
  tab.hears("MAY role=watcher verbs=");
  assert.ok(!act(tab.model, "ready"));
  tab.sent("MAY command=READY");
  tab.hears('ERR code=not-allowed text="You are watching; type JOIN yourname to play" tag=why');
  assert.equal(tab.notice, "You are watching.");
});

test("a stand-in is offered neither the host's seat nor itself as a taker", () => {
  const tab = seated({ standin_for: "2" });
  const others = ["id=2 name=Bob away=1", "id=3 name=Cy away=1", "id=4 name=Bob2 claims=Bob"];
  tab.hears("MAY role=stand-in verbs=KICK,GIVE,DENY");
  tab.hears(standings(["id=1 name=Ada claims=Cy", ...others]));
  for (const action of ["kick", "give"]) {
    assert.ok(tab.offers(action, { name: "Cy" }));
    assert.ok(!tab.offers(action, { name: "Bob" }));
  }
  assert.ok(!tab.offers("grant"));
  assert.deepEqual(
    takers(tab.model).map(({ name }) => name),
    ["Bob2"],
  );
});

test("of two claims the older seat's is asked about, whoever leads", () => {
  const tab = seated();
  tab.hears(standings(["id=5 name=Cy2 claims=Cy", "id=4 name=Bob2 claims=Bob"]));
  tab.does("grant");
  tab.does("deny");
  tab.sent("GIVE name=Bob to=4", "DENY id=4");
});

test("only changed settings are sent, and a refusal has no wire name in it", () => {
  const tab = seated();
  tab.does("settings");
  tab.does("save", { size: "4", time_limit: "90000" });
  tab.sent("SET time_limit=90000");
  tab.hears('ERR code=bad-value key=time_limit text="Bad time_limit: give less" tag=dialog');
  assert.equal(tab.model.dialog.refusal, "Time limit: give less.");
});

test("an invitation that comes unasked replaces the old one", () => {
  const tab = seated();
  tab.hears("INVITE url=http://10.0.0.2:8048/ tag=quiet", "INVITE url=http://172.20.10.2:8048/");
  assert.equal(tab.model.room.invite.url, "http://172.20.10.2:8048/");
});

test("another address is offered only where choosing it would change the invitation", () => {
  const tab = seated();
  tab.hears("INVITE url=http://10.0.0.2:8048/", "ADDRESS address=10.0.0.2");
  assert.ok(!tab.offers("nextAddress"));
  tab.hears("ADDRESS address=10.0.0.2 unlikely=172.17.0.1");
  assert.ok(tab.offers("nextAddress"));
  tab.hears("INVITE url=https://race.example/");
  assert.ok(!tab.offers("nextAddress"));
});

test("a countdown that stops says why, until the next one", () => {
  const tab = seated();
  tab.hears("COUNTDOWN ms=3000", room({ stopped_by: "Bob" }));
  assert.equal(tab.notice, "Bob stopped the countdown.");
  tab.hears("COUNTDOWN ms=3000");
  assert.equal(tab.notice, "");
});

test("what is said on arrival is not lost to the race that is on", () => {
  const tab = seated();
  tab.hears("WELCOME id=7 name=Dan room=main role=player token=main.t7");
  tab.hears(room({ phase: "racing" }), "GO race=1 ms=5000");
  assert.match(tab.notice, /seat of Dan/);
});

test("only the host is shown whose link is bad", () => {
  const tab = seated();
  tab.hears(standings(["id=1 name=Ada", "id=3 name=Cy lag=1"]));
  assert.deepEqual(notes(tab), ["Ada: host", "Cy: bad link"]);
  tab.hears(room(BOBS_ROOM), GUESTS_RIGHTS);
  assert.deepEqual(notes(tab), ["Ada: ", "Cy: "]);
});

test("a winner's time is when they won, not when the rest finished", () => {
  const tab = seated();
  adaWins(tab);
  assert.match(outcome(tab.model.results.last.fields), /in 950 moves and 1:05\.3\.$/);
});

test("a page that missed a whole race does not go on showing the one before", () => {
  const tab = seated();
  adaWins(tab);
  tab.model.lose("");
  tab.resumes(room({ race: "3", commit: "c3" }));
  assert.equal(tab.model.view, "lobby");
  tab.hears("RESULT race=2 commit=c2 ms=9 id=2 name=Bob by=score rows=1", "PLACE id=2 name=Bob");
  assert.equal(headline(tab.model.results.last.fields, false), "Bob wins!");
});

test("a reload shows the result again, unless it was left for the lobby", () => {
  const result = ["RESULT race=1 commit=c1 ms=70000 rows=1", "PLACE id=1 name=Ada"];
  const viewAfterReload = (tab) => {
    const reloaded = tab.reloaded();
    reloaded.resumes(room({ race: "2" }), ...result);
    return reloaded.model.view;
  };
  const tab = seated();
  adaWins(tab);
  assert.equal(viewAfterReload(tab), "result");
  tab.does("lobby");
  assert.equal(viewAfterReload(tab), "lobby");
});

test("the result shows who has come and gone since", () => {
  const tab = seated();
  adaWins(tab);
  tab.hears(standings(["id=1 name=Ada wins=1", "id=3 name=Cy ready=1"]));
  assert.deepEqual(notes(tab), ["Ada: host · 1 win", "Bob: left", "Cy: did not race · ready"]);
});

test("the big screen holds a result for a while, and then until someone is ready", () => {
  const tab = seated({}, { role: "screen" });
  adaWins(tab);
  tab.hears(standings(["id=1 name=Ada ready=1"]));
  tab.waits(19000);
  assert.equal(tab.model.view, "result");
  tab.waits(2000);
  assert.equal(tab.model.view, "lobby");
});

test("a record is put together from its parts, and begun again if another race ends", () => {
  const tab = seated();
  adaWins(tab);
  tab.does("saveRecord");
  tab.hears("PART name=one.race size=9 from=0 next=4 count=1", "LINE text=old");
  tab.hears("PART name=two.race size=9 from=4 next=9 count=1", "LINE text=more");
  tab.hears("PART name=two.race size=9 from=0 next=4 count=1", 'LINE text="a b"');
  tab.hears("PART name=two.race size=9 from=4 next=9 count=1", "LINE text=more");
  tab.sent("RECORD from=0", "RECORD from=4", "RECORD from=0", "RECORD from=4");
  assert.deepEqual(tab.files, { "two.race": "a b\nmore\n" });
});

test("the table is begun again if it changes, or if the link comes back", () => {
  const tab = seated();
  const part = (edition, next, text) => {
    tab.hears(`CSV next=${next} people=2 edition=${edition} rows=1`, `LINE text=${text}`);
  };
  tab.hears("TALLY table=evening people=2 rows=1", "ENTRY name=Ada");
  tab.does("saveTally");
  part(7, 1, "old");
  part(8, 2, "odd");
  part(8, 1, "lost");
  tab.sent("CSV from=0", "CSV from=1", "CSV from=0", "CSV from=1");
  tab.model.lose("");
  tab.resumes(room());
  part(8, 1, "Ada,1");
  part(8, 2, "Bob,0");
  tab.sent("CSV from=0", "CSV from=1");
  assert.deepEqual(tab.files, { "race2048-main.csv": "\ufeffAda,1\r\nBob,0\r\n" });
});

test("a race that was won is forgotten by the next countdown", () => {
  const tab = seated();
  tab.hears(room({ phase: "racing" }), "GO race=1 ms=0 wait_ms=30000");
  tab.hears("WINNER race=1 id=2 name=Bob by=target ms=3000 ends_ms=11000");
  tab.hears(room({ race: "2" }), "COUNTDOWN ms=3000");
  assert.equal(winnerSoFar(tab.model), "");
});

test("a winner who is removed is named neither by their name nor by the placeholder", () => {
  const tab = seated();
  const rows = ["id=2 name=removed removed=1 state=won", "id=1 name=Ada state=won won_ms=9"];
  const said = () => lastRace(tab.model.results.last.fields);
  const expected = "The winner of the last race was removed.";
  tab.hears("GO race=1 ms=0", "WINNER race=1 id=2 name=Rude by=target ms=5 ends_ms=99");
  tab.hears(standings(rows));
  assert.equal(winnerSoFar(tab.model), "The race is won. The rest race for places.");
  tab.hears("END race=1 reason=target ms=99", standings(rows, "final=1"));
  assert.equal(said(), expected);
  tab.hears("RESULT race=1 id=2 name=removed removed=1 by=target rows=1", `PLACE ${rows[0]}`);
  assert.equal(said(), expected);
});

test("a result that comes again without its champion takes the podium away", () => {
  const tab = seated();
  adaWins(tab);
  tab.hears("CHAMPION name=Bob points=2 wins=2");
  assert.ok(tab.model.results.last.onPodium);
  tab.hears("RESULT race=1 commit=c1 ms=70000 name=Ada by=target rows=1", "PLACE id=1 name=Ada");
  assert.ok(!tab.model.results.last.onPodium && !tab.offers("podium"));
  assert.equal(tab.model.view, "result");
});

test("a podium has nobody who sat the match out, and names those level with its last step", () => {
  const podium = (...places) => {
    const tab = seated();
    const entries = places.map((place, n) => `ENTRY name=P${n} place=${place} match_races=1`);
    entries.push(`ENTRY name=Idle place=${places.length + 1} match_races=0`);
    tab.hears(`TALLY table=match rows=${entries.length}`, ...entries);
    const { steps, also } = podiumOf({ name: "P0" }, tab.model.results.contenders);
    return [steps.map(({ place }) => place).join(), also];
  };
  assert.deepEqual(podium(1, 2), ["1,2", ""]);
  assert.deepEqual(podium(1, 2, 2, 4), ["1,2,2", ""]);
  assert.deepEqual(podium(1, 2, 3, 3, 3, 6), ["1,2,3", "Also 3rd: P3, P4."]);
  assert.deepEqual(podium(1, ...Array(9).fill(2)), [
    "1,2,2",
    "Also 2nd: P3, P4, P5, P6 and others in the table.",
  ]);
});

test("a question waits for the link, so that no Yes is lost", () => {
  const tab = seated();
  tab.does("kick", { name: "Bob" });
  tab.model.lose("");
  assert.equal(act(tab.model, "yes"), false);
  tab.resumes(room(), standings(["id=1 name=Ada", "id=2 name=Bob"]));
  tab.does("yes");
  tab.sent("KICK name=Bob");
});

test("places are ordinals", () => {
  const places = "1st 2nd 3rd 4th 10th 11th 12th 13th 21st 102nd 111th".split(" ");
  for (const place of places) assert.equal(ordinal(place.slice(0, -2)), place);
});
