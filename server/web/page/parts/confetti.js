// Small tiles that rain on a winner.
import { $, make, reducedMotion } from "./dom.js";

const PIECES = 60;
const COLOURS = 9;

/** @param {number} low @param {number} high */
const between = (low, high) => low + Math.random() * (high - low);

export function throwConfetti() {
  if (reducedMotion.matches) return;
  for (let n = 0; n < PIECES; n++) {
    const piece = $("#confetti").appendChild(make("i"));
    piece.dataset.tile = String(8 * 2 ** (n % COLOURS));
    piece.style.left = `${between(0, 100)}%`;
    const transform = [
      "translate(0, 0) rotate(0turn)",
      `translate(${between(-10, 10)}vw, 110vh) rotate(${between(-2, 2)}turn)`,
    ];
    const timing = { duration: between(2000, 3500), delay: between(0, 1200), easing: "ease-in" };
    piece.animate({ transform }, timing).onfinish = () => piece.remove();
  }
}
