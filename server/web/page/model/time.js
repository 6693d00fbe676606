// For telling when time alone will next change the page, so that it can sleep until then.

export const SECOND_MS = 1000;

/**
 * The first moment from `since` on that is a whole number of periods before or after `anchor`.
 * @param {number} since @param {number} anchor @param {number} periodMs
 */
export function nextBeat(since, anchor, periodMs) {
  return anchor + Math.ceil((since - anchor) / periodMs) * periodMs;
}
