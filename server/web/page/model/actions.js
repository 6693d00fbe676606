// Everything that a button or a shortcut can do, and when it is offered. Only what the server
// will accept is offered.

/** @import { Fields } from "./message.js" */
/** @import { Model } from "./model.js" */

/**
 * `about` is what the action is done with: a seat's id, a preset, or the answers of a form. An
 * `offline` action needs no link, or waits for it.
 * @typedef {object} Action
 * @property {(model: Model, about: Fields) => unknown} offered
 * @property {(model: Model, about: Fields) => void} run
 * @property {boolean} [offline]
 */

/** @param {Model} model */
const betweenRaces = ({ view }) => view === "lobby" || view === "result";

/** @param {Model} model */
const hostsBetweenRaces = (model) => model.isHost && betweenRaces(model);

/**
 * A stand-in, for a host whose link has dropped, cannot do anything final.
 * @param {Model} model
 */
const hostsOutright = ({ isHost, room }) => isHost && !room.fields.standin_for;

/** @param {Model} model */
const raceIsOn = ({ room }) => room.fields.phase === "racing" || room.phase === "racing";

/**
 * Whether the players can do without a host who has wandered off.
 * @param {Model} model
 */
const mayStandIn = ({ seat, room }) => seat.isPlayer && !room.keyed;

/**
 * The row of a seat that the host may take from its owner.
 * @param {Model} model @param {string} id
 */
function otherSeat(model, id) {
  const { room, seat } = model;
  const entitled = hostsOutright(model) || hostsBetweenRaces(model);
  if (!entitled || id === seat.id || id === room.fields.standin_for) return undefined;
  return room.rows.find((row) => row.id === id && row.state !== "left");
}

/** @param {Model} model @param {string} id */
const nameOf = ({ room }, id) => room.rows.find((row) => row.id === id)?.name;

/**
 * @param {Model} model @param {string} text
 * @param {() => void} yes @param {() => void} [callOff]
 */
function ask(model, text, yes, callOff) {
  model.dialog = { name: "question", text, yes, callOff };
}

/** @param {Model} model @param {(() => void) | undefined} deed */
function answer(model, deed) {
  model.dialog = undefined;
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
};

/** @type {Record<string, Action>} */
const PLAYING = {
  ready: {
    offline: true,
    offered: (model) => model.seat.isPlayer && betweenRaces(model),
    run(model) {
      model.readyMark.set(!model.ready);
      model.results.show(false);
    },
  },
  retry: {
    offline: true,
    offered({ playing, play, room }) {
      const board = play.shown;
      return playing && board?.state === "stuck" && board.life !== Number(room.fields.lives);
    },
    run: ({ play }) => play.retry(),
  },
  resign: {
    offline: true,
    offered: (model) => model.playing,
    run: (model) => ask(model, "Give up this race?", () => model.play.resign()),
  },
  leave: {
    offline: true,
    offered: ({ role, view, seat }) =>
      role === "player" && (view === "lobby" || view === "entering" || seat.awaitsNextRace),
    run: ({ seat }) => seat.leave(),
  },
  // The key is given with the seat, so the big screen leaves and comes in again.
  unlock: {
    offline: true,
    offered: ({ role, seat, room, isHost }) =>
      role === "screen" && seat.id && room.keyed && !seat.keyed && !isHost,
    run: ({ seat }) => seat.leave(),
  },
};

/** @type {Record<string, Action>} */
const HOSTING = {
  takeControls: {
    offered: (model) => model.room.keyed && model.seat.keyed && !hostsOutright(model),
    run: ({ send, seat }) => send("HOST", { id: seat.id }),
  },
  start: {
    offered(model) {
      const { ready, present } = model.room;
      const withMajority = mayStandIn(model) && model.ready && 2 * ready > present;
      return betweenRaces(model) && present > 0 && (model.isHost || withMajority);
    },
    run: ({ send }) => send("START"),
  },
  stop: {
    offered(model) {
      const abandoned = model.view === "race" && model.out && model.room.abandoned;
      const underWay = model.view === "race" || model.view === "countdown";
      return (underWay && hostsOutright(model)) || (abandoned && mayStandIn(model));
    },
    run(model) {
      const stop = () => model.send("STOP");
      const callOff = () => model.send("CANCEL");
      const mayCallOff = hostsOutright(model) && raceIsOn(model);
      ask(model, "Stop the race for everyone?", stop, mayCallOff ? callOff : undefined);
    },
  },
  pause: {
    offered: (model) =>
      model.isHost && raceIsOn(model) && (!model.room.paused || model.room.phase === "countdown"),
    run: ({ send }) => send("PAUSE"),
  },
  unpause: {
    offered: ({ isHost, room }) => isHost && room.paused && room.phase === "racing",
    run: ({ send }) => send("PAUSE", { on: "0" }),
  },
  preset: {
    offered: hostsBetweenRaces,
    run: ({ send }, { preset }) => send("SET", { preset }),
  },
  settings: {
    offered: hostsBetweenRaces,
    run: (model) => (model.dialog = { name: "settings" }),
  },
  save: {
    offered: hostsBetweenRaces,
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
    offered: (model) => hostsOutright(model) && betweenRaces(model) && model.results.last,
    run: (model) => ask(model, "Forget everyone's wins and points?", () => model.send("CLEAR")),
  },
};

/** @type {Record<string, Action>} */
const SEATS = {
  players: {
    offered: ({ isHost, room, seat }) =>
      isHost && Number(room.counts.players) > Number(seat.isPlayer),
    run: (model) => (model.dialog = { name: "players" }),
  },
  kick: {
    offered: (model, { id }) => otherSeat(model, id),
    run: (model, { id }) =>
      ask(model, `Remove ${nameOf(model, id)}?`, () => model.send("KICK", { id })),
  },
  handOver: {
    offered(model, { id }) {
      const row = otherSeat(model, id);
      return hostsOutright(model) && row && !row.away && !row.bot;
    },
    run: (model, { id }) =>
      ask(model, `Make ${nameOf(model, id)} the host?`, () => model.send("HOST", { id })),
  },
  give: {
    offered: (model, { id, to }) =>
      otherSeat(model, id)?.away && to && (to !== model.seat.id || hostsOutright(model)),
    run(model, { id, to }) {
      const text = `Give ${nameOf(model, id)}'s seat and board to ${nameOf(model, to)}?`;
      ask(model, text, () => model.send("GIVE", { id, to }));
    },
  },
  handicap: {
    offered: (model) => hostsBetweenRaces(model) && model.room.fields.auto_handicap !== "1",
    run: ({ send }, { id, seconds }) => send("HANDICAP", { id, seconds, tag: "dialog" }),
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
  help: {
    offline: true,
    offered: () => true,
    run: (model) => (model.dialog = { name: "help" }),
  },
  close: {
    offline: true,
    offered: () => true,
    run: (model) => answer(model, undefined),
  },
  yes: {
    offline: true,
    offered: ({ dialog }) => dialog?.yes,
    run: (model) => answer(model, model.dialog?.yes),
  },
  callOff: {
    offered: ({ dialog, room }) => dialog?.callOff && !room.isWon,
    run: (model) => answer(model, model.dialog?.callOff),
  },
};

const ACTIONS = { ...ENTERING, ...PLAYING, ...HOSTING, ...SEATS, ...LOOKING };

/** @param {Model} model @param {string} name @param {Fields} [about] */
export function isOffered(model, name, about = {}) {
  return Boolean(ACTIONS[name].offered(model, about));
}

/**
 * Whether an action that is offered has to wait for the link.
 * @param {Model} model @param {string} name
 */
export function needsLink(model, name) {
  return !ACTIONS[name].offline && !model.seat.seated;
}

/**
 * @param {Model} model @param {string} name @param {Fields} [about]
 * @returns {boolean} whether it was done
 */
export function act(model, name, about = {}) {
  if (!isOffered(model, name, about) || needsLink(model, name)) return false;
  ACTIONS[name].run(model, about);
  model.tick();
  return true;
}
