// People's and rooms' names, compared as the server compares them.

export const MAIN_ROOM = "main";

/** @param {string} name */
const fold = (name) => name.trim().normalize("NFC").toLowerCase();

/** @param {string | undefined} a @param {string | undefined} b */
export function sameName(a, b) {
  return a && b ? fold(a) === fold(b) : false;
}

/**
 * Empty for someone who only watches, since the server calls them all the same.
 * @param {string | undefined} name
 */
export function playerName(name) {
  return name && name !== "watcher" ? name : "";
}

/**
 * The server takes no spaces, so "Class 5B" is the room class-5b.
 * @param {string | null | undefined} typed
 */
export function roomName(typed) {
  return fold(typed ?? "").replace(/\s+/g, "-") || MAIN_ROOM;
}
