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

/**
 * Cuts a sentence where it has one of `names` as whole words. Every second piece is a name.
 * @param {string} text @param {string[]} names
 */
export function splitAtNames(text, names) {
  const found = names.filter((name) => name && text.includes(name));
  if (!found.length) return [text];
  const choices = found
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"));
  // Safari looks behind only from 16.4, so what stands before a name is matched too.
  const edge = "[^\\p{L}\\p{N}]";
  const pattern = new RegExp(`(^|${edge})(${choices.join("|")})(?=$|${edge})`, "gu");
  return text.replace(pattern, "$1\0$2\0").split("\0");
}
