// What is said of the link to the server.
import { ADVICE_AFTER_MS } from "../model/model.js";

/** @import { Model } from "../model/model.js" */

const WINDOW_FULL = "Waiting for the server. Moves do not count until it answers.";

/** @param {Model} model */
function outageAdvice({ outage, hello, seat }) {
  if (outage?.why) return outage.why;
  if (seat.id) return "Reconnecting… Are you still on the host's Wi-Fi?";
  if (hello.protocol)
    return "Cannot reach the game. Is it still running, and are you on its Wi-Fi?";
  return (
    "The page loaded, but cannot connect to the game. Turn off any VPN or content blocker, " +
    "or try another browser."
  );
}

/**
 * The most urgent sentence, or none.
 * @param {Model} model
 */
export function noticeText(model) {
  const { outage, play, seat, notice, lostMoves } = model;
  const stalled = outage || model.lateMs;
  if (model.playing && (play.overran || (play.windowFull && stalled))) return WINDOW_FULL;
  if (outage && model.now() - outage.since > ADVICE_AFTER_MS) return outageAdvice(model);
  return outage && seat.id ? "Reconnecting…" : `${notice.text} ${lostMoves.text}`.trim();
}

/**
 * The quiet mark of a slow link; empty while answers come in time.
 * @param {Model} model
 */
export function slowMark({ lateMs, seat }) {
  return lateMs && seat.id ? `${(lateMs / 1000).toFixed(1)} s` : "";
}

/** @param {Model} model */
export function roundTrip({ pulse, outage }) {
  const known = !outage && pulse.roundTripMs !== undefined;
  return known ? `Round trip to the server: ${pulse.roundTripMs} ms.` : "";
}
