// Speaks through a screen reader. Only our own moves are said unasked, so rivals never interrupt.
import { $, make, write } from "../parts/dom.js";
import { boardWords, moveWords, standingsWords } from "../words/speech.js";

/** @import { Board } from "../model/game.js" */
/** @import { Model } from "../model/model.js" */

/** @type {Board | undefined} */
let lastBoard;

/** A new element is read out even if its words are the same as before. @param {string} text */
function say(text) {
  const words = make("span");
  write(words, text);
  $("#speech").replaceChildren(words);
}

/** @param {Model} model */
function boardInHand({ movable, play, room, warmUp }) {
  if (movable === "warm-up") return warmUp.board;
  return room.paused ? undefined : play.shown;
}

/** @param {Model} model */
export function sayMove(model) {
  const [before, board] = [lastBoard, boardInHand(model)];
  lastBoard = board;
  if (board?.dir && board.life === before?.life && board.moves === before.moves + 1) {
    say(moveWords(before, board));
  }
}

/** A phone's screen reader has buttons for these, which nobody else sees. @param {Model} model */
export function listenToReadingKeys(model) {
  /** @type {Record<string, () => void>} */
  const readings = {
    KeyB: () => say(boardWords(boardInHand(model))),
    KeyT: () => say(standingsWords(model)),
  };
  $("#read-board").addEventListener("click", readings.KeyB);
  $("#read-standings").addEventListener("click", readings.KeyT);
  addEventListener("keydown", ({ code, ctrlKey, metaKey, altKey, target }) => {
    const typing = /** @type {Element} */ (target).closest("form");
    if (!typing && !ctrlKey && !metaKey && !altKey) readings[code]?.();
  });
}
