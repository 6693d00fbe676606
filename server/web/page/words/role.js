// What stays on the screen for as long as a claim is open, or we stand in for the host.
import { hasBoard, openClaim } from "../model/people.js";

/** @import { Model } from "../model/model.js" */

/** @param {Model} model @returns {string} the most urgent sentence, or none */
export function pendingText(model) {
  const { me, rights, room, seat } = model;
  if (!seat.seated) return "";

  const claim = openClaim(model);
  if (claim) {
    const loss = hasBoard(model, claim.name) ? ", whose board would be lost," : "";
    return `Is ${claim.name}${loss} really ${claim.claims}?`;
  }
  if (me?.claims) return `Waiting for the host to confirm that you are ${me.claims}.`;
  if (rights.role !== "stand-in") return "";
  const host = room.rows.find(({ id }) => id === room.fields.standin_for);
  return `You stand in until ${host?.name ?? "the host"} is back.`;
}
