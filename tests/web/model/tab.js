// A model whose link, clock and storage are the test's, so that a test reads as a conversation.
import assert from "node:assert/strict";
import { act, isOffered } from "../../../server/web/page/model/actions.js";
import { format } from "../../../server/web/page/model/message.js";
import { Model } from "../../../server/web/page/model/model.js";
import { Store } from "../../../server/web/page/model/store.js";
import { noticeText } from "../../../server/web/page/words/link.js";

const SETTINGS = {
  name: "main",
  phase: "lobby",
  race: "1",
  host: "1",
  host_name: "Ada",
  commit: "c1",
  size: "4",
  target: "2048",
  lives: "0",
  time_limit: "0",
  min_players: "2",
  ahead: "32",
  grace_ms: "60000",
};

/** What the model asks for by itself, whatever the test is about. */
const CHATTER = /^(FEED|SCORES|PING|INVITE|ADDRESS|DRAWS|RESULT|TALLY|MAY tag)\b/;

/** The server's word on a host's rights. Tests that are about those say their own. */
const HOSTS_RIGHTS = "MAY role=host verbs=READY,NAME,RETRY,RESIGN,START,SET,KICK,GIVE,DENY,HOST";

export function storage(items = {}) {
  return { getItem: (key) => items[key] ?? null, setItem: (key, text) => (items[key] = text) };
}

/** A ROOM line, with the usual fields but for `changes`. */
export const room = (changes = {}) => format("ROOM", { ...SETTINGS, ...changes });

/** SCORES and its rows. Each of `rows` gives at least an id and a name. */
export function standings(rows, counts = "") {
  const usual = "state=waiting score=0 best=0 tile=0 moves=0 life=0 wins=0";
  const ready = rows.filter((row) => row.includes("ready=1")).length;
  const { length } = rows;
  return [
    `SCORES players=${length} present=${length} ready=${ready} ms=0 rows=${length} ${counts}`,
    ...rows.map((row, place) => `ROW rank=${place + 1} ${usual} ${row}`),
  ].join("\n");
}

export class Tab {
  clockMs = 0;
  /** Every line that the model has sent, without quotes, until a test takes them. */
  lines = [];
  files = {};
  tokensMade = 0;
  /** The room that the link is open for. */
  linkedTo = "";

  constructor({ role = "player", tab = storage(), browser = storage() } = {}) {
    Object.assign(this, { role, tab, browser });
    const link = {
      open: (name) => (this.linkedTo = name),
      close: () => (this.linkedTo = ""),
      send: (verb, fields = {}) => this.lines.push(format(verb, fields).replaceAll('"', "")),
    };
    const edges = {
      link,
      now: () => this.clockMs,
      randomToken: () => `t${++this.tokensMade}`,
      tabStore: new Store(() => tab),
      browserStore: new Store(() => browser),
      saveFile: (name, text) => (this.files[name] = text),
    };
    this.model = new Model(edges, role, "main");
  }

  get notice() {
    return noticeText(this.model);
  }

  hears(...lines) {
    this.model.hear(lines.join("\n"));
  }

  /** Asserts all that was sent since the last call, but for chatter, tags, race, life and moves. */
  sent(...expected) {
    const lines = this.lines.splice(0).filter((line) => !CHATTER.test(line));
    assert.deepEqual(
      lines.map((line) => line.replace(/ (tag|race|life|moves)=\w+/g, "")),
      expected,
    );
  }

  does(name, about) {
    assert.ok(act(this.model, name, about), `${name} is not on offer`);
  }

  offers(name, about) {
    return isOffered(this.model, name, about);
  }

  waits(ms) {
    this.clockMs += ms;
    this.model.tick();
  }

  greeted() {
    this.hears("HELLO protocol=1 locked=0");
  }

  welcomed(...lines) {
    const seat = this.role === "screen" ? "id=9 role=watcher" : "id=1 name=Ada role=player";
    this.hears(`WELCOME ${seat} room=main token=main.t1 tag=enter`, HOSTS_RIGHTS, ...lines);
  }

  /** A new link, on which the seat is resumed. `lines` follow the WELCOME. */
  resumes(...lines) {
    this.greeted();
    this.sent("RESUME token=main.t1");
    this.welcomed(...lines);
  }

  reloaded() {
    return new Tab(this);
  }
}

/** Ada, or with the role "screen" a projector, in the lobby. */
export function seated(settings = {}, options = {}) {
  const tab = new Tab(options);
  if (tab.role === "player") tab.does("join", { name: "Ada", room: "" });
  tab.greeted();
  tab.welcomed(room(settings), standings(["id=1 name=Ada", "id=2 name=Bob"]));
  tab.lines = [];
  return tab;
}
