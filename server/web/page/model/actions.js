// Everything that a button or a shortcut can do, and when it is offered.
import {
  hasBoard,
  isAwaitedHost,
  maySetMatch,
  namesOnShow,
  openClaim,
  seatOf,
  takers,
} from "./people.js";

/** @import { Fields } from "./message.js" */
/** @import { Dialog, Model } from "./model.js" */

/**
 * `about` is what the action is done with: a name, a preset, or the answers of a form.
 * @typedef {object} Action
 * @property {string} [verb] it is offered only while the server allows us this command
 * @property {(model: Model, about: Fields) => unknown} [offered] whether there is a use for it
 * @property {string} [useless] what its key says when there is none
 * @property {(model: Model, about: Fields) => void} run
 * @property {boolean} [offline] it needs no link, or waits for it
 */

/** @param {Model} model @param {string} name */
const isSomeoneElse = (model, name) =>
  Boolean(name) && name !== model.seat.name && !isAwaitedHost(model, name);

/**
 * @param {Model} model @param {string} text
 * @param {() => void} yes @param {Partial<Dialog>} [more]
 */
function ask(model, text, yes, more) {
  model.dialog = { name: "question", text, yes, ...more };
}

/** @param {Model} model @param {(() => void) | undefined} [deed] */
function answer(model, deed) {
  model.dialog = model.dialog?.over;
  deed?.();
}

/** @param {Model} model */
const atTheDoor = ({ view }) => view === "join";

/** @type {Record<string, Action>} */
const ENTERING = {
  join: {
    offline: true,
    offered: atTheDoor,
    run: ({ seat }, form) => seat.enter(form),
  },
  goBack: {
    offline: true,
    offered: atTheDoor,
    run: ({ seat }, form) => seat.goBack(form),
  },
  watch: {
    offline: true,
    offered: (model) => atTheDoor(model) && model.role === "player",
    run: ({ seat }, form) => seat.passToScreen(form),
  },
  watchAgain: {
    offline: true,
    offered: (model) => atTheDoor(model) && model.role === "screen" && model.seat.left,
    run: ({ seat }) => seat.enter({ ...seat.left, token: "" }),
  },
};

/** @type {Record<string, Action>} */
const PLAYING = {
  ready: {
    verb: "READY",
    offline: true,
    run(model) {
      model.readyMark.set(!model.ready);
      model.results.show(false);
    },
  },
  retry: {
    verb: "RETRY",
    useless: "A new board is for when you are stuck, and have a life left.",
    offline: true,
    offered({ playing, play, room }) {
      const board = play.shown;
      return playing && board?.state === "stuck" && board.life !== Number(room.fields.lives);
    },
    run: ({ play }) => play.retry(),
  },
  resign: {
    verb: "RESIGN",
    offline: true,
    offered: (model) => !model.out,
    run: (model) => ask(model, "Give up this race?", () => model.play.resign(), { offline: true }),
  },
  rename: {
    verb: "NAME",
    offered: ({ view }) => view === "lobby",
    run: (model) => (model.dialog = { name: "rename" }),
  },
  saveName: {
    verb: "NAME",
    run: ({ send }, { text }) => send("NAME", { text, tag: "dialog" }),
  },
  leave: {
    offline: true,
    offered: ({ role, view, me }) =>
      role === "player" && (view === "lobby" || view === "entering" || me?.next),
    run: ({ seat }) => seat.leave(),
  },
  // The key is given with the seat, so the big screen leaves and comes in again.
  unlock: {
    offline: true,
    offered: ({ role, rights, room }) =>
      role === "screen" && rights.role && room.keyed && !rights.allow("HOST"),
    run: ({ seat }) => seat.leave(),
  },
};

/** @type {Record<string, Action>} */
const HOSTING = {
  takeControls: {
    verb: "HOST",
    offered: ({ rights }) => rights.role !== "host",
    run: ({ send, seat }) => send("HOST", { id: seat.id }),
  },
  start: {
    verb: "START",
    run: ({ send }) => send("START"),
  },
  stop: {
    verb: "STOP",
    run(model) {
      const stop = () => model.send("STOP");
      ask(model, "Stop the race for everyone?", stop, { callOff: () => model.send("CANCEL") });
    },
  },
  pause: {
    verb: "PAUSE",
    run: ({ send, room }) => send("PAUSE", { on: room.standsStill ? "0" : "1" }),
  },
  preset: {
    verb: "SET",
    offered: ({ view }) => view === "lobby",
    run: ({ send }, { preset }) => send("SET", { preset }),
  },
  match: {
    verb: "SET",
    offered: maySetMatch,
    run: ({ send }, { races }) => send("SET", { best_of: races }),
  },
  settings: {
    verb: "SET",
    run: (model) => (model.dialog = { name: "settings" }),
  },
  save: {
    verb: "SET",
    run(model, form) {
      // Any SET clears the ready marks, so none is sent without need.
      const changed = Object.entries(form).filter(([key, value]) => {
        return value !== model.room.fields[key];
      });
      if (changed.length) model.send("SET", { ...Object.fromEntries(changed), tag: "dialog" });
      else model.dialog = undefined;
    },
  },
  nextAddress: {
    offered: ({ view, room }) => view === "lobby" && room.hasOtherAddress,
    run: ({ send }) => send("ADDRESS", { use: "next" }),
  },
  clear: {
    verb: "CLEAR",
    run(model) {
      const text = "Forget everyone's wins and points?";
      ask(model, text, () => model.send("CLEAR"), { over: model.dialog });
    },
  },
};

/** @type {Record<string, Action>} */
const SEATS = {
  players: {
    verb: "KICK",
    offered: (model) => namesOnShow(model).some((name) => isSomeoneElse(model, name)),
    run: (model) => (model.dialog = { name: "players" }),
  },
  kick: {
    verb: "KICK",
    offered: (model, { name }) => isSomeoneElse(model, name),
    run: (model, { name }) => ask(model, `Remove ${name}?`, () => model.send("KICK", { name })),
  },
  handOver: {
    verb: "HOST",
    offered: (model, { name }) =>
      isSomeoneElse(model, name) && takers(model).some((row) => row.name === name),
    run(model, { name }) {
      const id = seatOf(model, name)?.id ?? "";
      ask(model, `Make ${name} the host?`, () => model.send("HOST", { id }));
    },
  },
  give: {
    verb: "GIVE",
    offered(model, { name }) {
      const row = seatOf(model, name);
      // Someone who has left has only wins and points to give, and those move in the lobby.
      return isSomeoneElse(model, name) && (row ? row.away : model.room.phase === "lobby");
    },
    run(model, { name, to }) {
      const taker = takers(model).find(({ id }) => id === to)?.name;
      if (!taker) return model.explain(`Choose who ${name} has come back as.`);
      const loss = hasBoard(model, taker) ? ` ${taker}'s own board is lost.` : "";
      ask(model, `Give ${name}'s seat to ${taker}?${loss}`, () => model.send("GIVE", { name, to }));
    },
  },
  grant: {
    verb: "GIVE",
    offered: openClaim,
    run(model) {
      const claim = openClaim(model);
      if (claim) model.send("GIVE", { name: claim.claims, to: claim.id });
    },
  },
  deny: {
    verb: "DENY",
    offered: openClaim,
    run: (model) => model.send("DENY", { id: openClaim(model)?.id ?? "" }),
  },
  handicap: {
    verb: "HANDICAP",
    offered: (model, { name }) => seatOf(model, name) && model.room.fields.auto_handicap !== "1",
    run(model, { name, seconds }) {
      model.send("HANDICAP", { id: seatOf(model, name)?.id ?? "", seconds, tag: "dialog" });
    },
  },
};

/** @type {Record<string, Action>} */
const LOOKING = {
  lobby: {
    offline: true,
    offered: ({ view }) => view === "result",
    run: ({ results }) => results.show(false),
  },
  result: {
    offline: true,
    offered: ({ view, results }) => view === "lobby" && results.last,
    run: ({ results }) => results.show(true),
  },
  podium: {
    offline: true,
    offered: ({ view, results }) =>
      view === "result" && results.last?.champion && !results.last.onPodium,
    run: ({ results }) => results.showPodium(),
  },
  otherTable: {
    offered: ({ role, results }) => role === "player" && results.tally.fields.table === "match",
    run: ({ results }) => results.switchTable(),
  },
  unfold: {
    offline: true,
    offered: ({ role, view, results }, { list }) =>
      role === "player" && view === "result" && !results.last?.unfolded.has(list),
    run: ({ results }, { list }) => results.last?.unfolded.add(list),
  },
  download: {
    offline: true,
    offered: (model) => model.view === "result",
    run: (model) => (model.dialog = { name: "download" }),
  },
  saveTally: {
    offered: ({ results, csv }) => results.tally.rows.length && !csv.active,
    run: ({ room, csv }) => csv.start(`race2048-${room.fields.name}.csv`),
  },
  saveRecord: {
    offered: ({ results, record }) => results.last?.fields.record && !record.active,
    run: ({ record }) => record.start(),
  },
  wall: {
    offline: true,
    offered: ({ view, movable, warmUp }) =>
      view === "race" && movable === "warm-up" && warmUp.chosen,
    run: ({ warmUp }) => (warmUp.chosen = false),
  },
  mute: {
    offline: true,
    run: ({ cues }) => cues.toggleMute(),
  },
  details: {
    offline: true,
    offered: ({ rights }) => rights.role,
    run: (model) => (model.dialog = { name: "details" }),
  },
  help: {
    offline: true,
    run: (model) => (model.dialog = { name: "help" }),
  },
  close: {
    offline: true,
    run: (model) => answer(model),
  },
  yes: {
    offered: ({ dialog }) => dialog?.yes,
    run: (model) => answer(model, model.dialog?.yes),
  },
  callOff: {
    verb: "CANCEL",
    offered: ({ dialog }) => dialog?.callOff,
    run: (model) => answer(model, model.dialog?.callOff),
  },
};

const ACTIONS = { ...ENTERING, ...PLAYING, ...HOSTING, ...SEATS, ...LOOKING };

/** @param {Model} model @param {string} name @param {Fields} [about] */
export function isOffered(model, name, about = {}) {
  const { verb, offered } = ACTIONS[name];
  if (verb && !model.rights.allow(verb)) return false;
  return !offered || Boolean(offered(model, about));
}

/**
 * Whether an action that is offered has to wait for the link.
 * @param {Model} model @param {string} name
 */
export function needsLink(model, name) {
  const offline = name === "yes" ? model.dialog?.offline : ACTIONS[name].offline;
  return !offline && !model.seat.seated;
}

/**
 * A key or a form can ask for what is not offered.
 * @param {Model} model @param {Action} action
 */
function sayWhyNot(model, { verb, useless }) {
  if (verb && !model.rights.allow(verb)) model.send("MAY", { command: verb, tag: "why" });
  else if (useless) model.explain(useless);
}

/**
 * A projector gives the role to the first person who comes, unless it has given a host's command.
 * Opening a host's dialog is none, so we give one that changes nothing else.
 * @param {Model} model
 */
function keepHostsRole({ role, rights, seat, send }) {
  if (role === "screen" && rights.role === "host") send("HOST", { id: seat.id });
}

/**
 * @param {Model} model @param {string} name @param {Fields} [about]
 * @returns {boolean} whether it was done
 */
export function act(model, name, about = {}) {
  const action = ACTIONS[name];
  if (needsLink(model, name)) {
    if (model.dialog) model.explain("The server cannot be reached. Try again in a moment.");
    return false;
  }
  if (!isOffered(model, name, about)) {
    sayWhyNot(model, action);
    return false;
  }
  const before = model.dialog;
  action.run(model, about);
  if (action.verb && model.dialog && !before) keepHostsRole(model);
  model.tick();
  return true;
}
