// The server's refusals, in a guest's words where its own are for people who type commands.

/** @import { Fields } from "./message.js" */

/** @type {Fields} */
const ENTRY_FIELDS = { name: "name", room: "room name", password: "password", key: "host key" };

/** @type {Fields} */
const SETTINGS = {
  best_of: "Races in a match",
  size: "Board size",
  target: "Target",
  lives: "Lives",
  time_limit: "Time limit",
  finish: "After a win",
  min_players: "Players needed",
  ahead: "Moves shown early",
  start: "The opening board",
  seconds: "Later start",
};

const NAME_CHARACTERS_MAX = 24;
const NAME_BYTES_MAX = 72;

/** @param {string} name one that the server will not take */
function nameFault(name) {
  if ([...name].length > NAME_CHARACTERS_MAX) {
    return `A name has at most ${NAME_CHARACTERS_MAX} characters.`;
  }
  if (new TextEncoder().encode(name).length > NAME_BYTES_MAX) return "Try a shorter name.";
  return "That name cannot be shown. Try one with plain letters.";
}

/** @param {Fields} ticket one that is too long to send */
export function overlongEntry(ticket) {
  const size = (/** @type {string} */ key) => ticket[key]?.length ?? 0;
  const [longest] = Object.keys(ENTRY_FIELDS).sort((a, b) => size(b) - size(a));
  if (longest === "name") return nameFault(ticket.name);
  return `That ${ENTRY_FIELDS[longest]} is far too long. Check what was pasted there.`;
}

/** @param {Fields} error @param {Fields} ticket */
export function entryRefusal({ code, key, text }, ticket) {
  if (code === "bad-value" && key === "name") return nameFault(ticket.name);
  if (code === "bad-value" && key === "room") {
    return "Give the room a short name, in English letters and digits.";
  }
  if (code === "full") return "Every seat on this server is taken. Try again in a while.";
  if (code !== "wrong-password") return `${text}.`;
  if (!ticket[key]) return "This race needs a password.";
  return `That ${ENTRY_FIELDS[key]} is wrong. Ask the host for it.`;
}

/** @param {Fields} error */
export function refusal({ code, key, text }) {
  if (key in SETTINGS) return `${SETTINGS[key]}: ${text.replace(/^Bad \w+: /, "")}.`;
  if (code === "bad-value" && key !== "text")
    return "That player has just come or gone. Choose again.";
  // There is nowhere on the page to type a command.
  return `${text.replace(/; type [A-Z]+ .*/, "")}.`;
}
