// Numbers as people read them.

/** @param {number} ms as in 1:05 */
export function clock(ms) {
  const seconds = Math.max(0, Math.floor(ms / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/**
 * A clock that runs down shows 0:00 only when the time is really up.
 * @param {number} ms
 */
export function clockLeft(ms) {
  return clock(Math.ceil(ms / 1000) * 1000);
}

/** @param {string | number} ms as in 1:05.3 */
export function tenths(ms) {
  return `${clock(Number(ms))}.${Math.floor((Number(ms) % 1000) / 100)}`;
}

/** @param {string | number} count @param {string} one @param {string} [many] */
export function plural(count, one, many = `${one}s`) {
  return `${count} ${Number(count) === 1 ? one : many}`;
}

/** @param {string} place as in 3rd */
export function ordinal(place) {
  const isTeen = /1\d$/.test(place);
  return place + ((!isTeen && ["th", "st", "nd", "rd"][Number(place) % 10]) || "th");
}

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * Joins the parts that are there.
 * @param {string} between @param {unknown[]} parts
 */
export function joined(between, parts) {
  return parts.filter(Boolean).join(between);
}
