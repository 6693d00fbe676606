// The winner's moment.
import { paintBoard } from "./board.js";
import { $, calm, clock, make, plural, write } from "./dom.js";

/** @import { Result } from "./seat.js" */

/** @type {Record<string, string>} */
const ENDINGS = { stuck: "Nobody could go on.", time: "Time is up.", stopped: "Race stopped." };

function throwConfetti() {
  for (let i = 0; i < 60; i++) {
    const piece = $("#confetti").appendChild(make("i"));
    piece.dataset.tile = String(8 << (i % 9));
    piece.style.left = `${Math.random() * 100}%`;
    piece.animate(
      { translate: `${Math.random() * 20 - 10}vw 110vh`, rotate: `${Math.random() * 4 - 2}turn` },
      { duration: 2000 + Math.random() * 1500, delay: Math.random() * 1200, easing: "ease-in" },
    ).onfinish = () => piece.remove();
  }
}

/** @param {Result} result @param {string} id our own @returns {string} the result in words */
export function showResult({ end, winner, rows, players }, id) {
  const mine = rows.find((row) => row.id === id);
  const ours = winner?.id === id;
  const figures = [ENDINGS[end.reason]];
  if (winner?.by === "target")
    figures.push(`${winner.tile} in ${clock(+winner.ms)} and ${plural(winner.moves, "move")}.`);
  else if (winner) figures.push(`Best score: ${winner.score}.`);
  if (mine && !ours) figures.push(`You placed ${mine.rank} of ${Math.max(+mine.rank, players)}.`);

  write($("#winner"), ours ? "You" : (winner?.name ?? "No"));
  write($("#verdict"), ours ? "win!" : winner ? "wins!" : "winner");
  write($("#figures"), figures.join("\n").trim());
  const cells = winner && rows.find((row) => row.id === winner.id)?.cells;
  $("#winning").hidden = !winner;
  if (winner) paintBoard($("#winning"), cells ?? winner.tile);
  if (winner && (ours || !mine) && !calm.matches) throwConfetti();
  return `${$("#result h2").textContent} ${$("#figures").textContent}`;
}
