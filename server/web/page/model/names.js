// People's and rooms' names. Those that come from the server are compared as it spells them.

export const MAIN_ROOM = "main";

/**
 * Evens out the ways in which one name gets typed.
 * @param {string} typed
 */
export const fold = (typed) => typed.trim().replace(/\s+/g, " ").normalize("NFC").toLowerCase();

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
  return fold(typed ?? "").replace(/ /g, "-") || MAIN_ROOM;
}
