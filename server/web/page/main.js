// Picks the view that fits what the seat knows, and draws it.
import { paintBoard, playBoard } from "./board.js";
import { Chart } from "./chart.js";
import { drawControls, wireControls } from "./controls.js";
import { $, clock, make, plural, write } from "./dom.js";
import { listen } from "./input.js";
import { showResult } from "./result.js";
import { Seat } from "./seat.js";
import { drawStandings, drawWall } from "./standings.js";

/** @import { Fields } from "./message.js" */

const NOTICE_MS = 6000;
/** The big screen holds a result this long, and then until someone is ready for more. */
const RESULT_MS = 15000;
const QUIET_ZONE = 4;

const role = location.pathname === "/screen" ? "screen" : "player";
const room = new URLSearchParams(location.search).get("room")?.toLowerCase() || "main";
const seat = new Seat(role, room);
const chart = new Chart();
let view = "";
let noticeTimer = 0;

/** @param {string} text */
const announce = (text) => write($("#announcement"), text);

function currentView() {
  if (!seat.id) return seat.ticket ? "entering" : "join";
  if (seat.result) return "result";
  if (seat.phase === "racing") return "race";
  return seat.phase === "countdown" ? "countdown" : "lobby";
}

/** @param {Fields} invite */
function drawInvite({ url, qr }) {
  const rows = qr.split("/");
  const dark = rows.flatMap((row, y) => rows.map((_, x) =>
    (parseInt(row[x >> 2], 16) << (x % 4)) & 8 ? `M${x} ${y}h1v1h-1z` : ""));
  const side = rows.length + 2 * QUIET_ZONE;
  $("#qr").setAttribute("viewBox", `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`);
  $("#modules").setAttribute("d", dark.join(""));
  write($("#url"), url.replace(/^http:\/\/|\/$/g, ""));
}

/** @param {Fields} rules */
function drawRules({ name, size, target, lives, time_limit, closed }) {
  const rules = [`First to ${target}`, `${size}×${size}`, +lives && plural(lives, "life", "lives"),
    +time_limit && clock(+time_limit * 1000), +closed && "No latecomers"];
  $("#rules").replaceChildren(...rules.flatMap((rule) => rule ? make("li", rule) : []));
  write($("#goal"), `First to ${target}`);
  write($("#target"), target);
  history.replaceState(null, "", name === "main" ? location.pathname : `?room=${name}`);
}

function drawPlay() {
  const { board, me, room: { lives } } = seat;
  if (!board) return;
  const state = me?.state === "resigned" ? me.state : board.state;
  const canRetry = state === "stuck" && board.life !== lives;
  const why = state === "resigned" ? "You resigned" : canRetry ? "Stuck!" : "No lives left";
  write($("#rank"), me ? `${me.rank}/${Math.max(+me.rank, +seat.scores.players)}` : "");
  write($("#score"), board.score);
  write($("#life"), +lives ? `${board.life}/${lives}` : board.life);
  write($("#why"), why);
  $("#retry").hidden = !canRetry;
  $("#out").hidden = state === "racing" || state === "won";
  announce($("#out").hidden ? "Go!" : why);
}

function drawTime() {
  const ms = performance.now() - seat.goAt;
  const limitMs = +seat.room.time_limit * 1000;
  const count = String(Math.max(1, Math.ceil(-ms / 1000)));
  if (view === "race") write($("#clock"), clock(limitMs ? limitMs - ms + 999 : ms));
  if (view === "countdown") write($("#count"), ($("#lights").dataset.count = count));
  const held = performance.now() - (seat.result?.at ?? Infinity);
  if (role === "screen" && held > RESULT_MS && +seat.scores.ready) $("#back").click();
}

function drawNotice() {
  const text = seat.lost ? "Reconnecting…" : seat.notice;
  if (text === $("#notice").textContent) return;
  write($("#notice"), text);
  clearTimeout(noticeTimer);
  if (seat.ticket) noticeTimer = setTimeout(() => ((seat.notice = ""), draw()), NOTICE_MS);
}

function draw() {
  const entered = view !== currentView();
  view = document.body.dataset.view = currentView();
  for (const element of document.querySelectorAll("[data-in]")) {
    const shown = element.matches(`[data-in~=${view}], [data-in~=${role}-${view}]`);
    element.toggleAttribute("hidden", !shown);
  }
  if (entered) {
    scrollTo(0, 0);
    if (seat.result) announce(showResult(seat.result, seat.id));
    else announce(view === "countdown" ? "Get ready." : "");
  }
  const { players, ready } = seat.scores;
  const tally = +players ? `${ready} of ${players} ready` : "Waiting for players";
  write($("#tally"), tally);
  write($("#waiting"), +ready ? `${tally} for a rematch` : "");
  const place = [seat.hello.title, seat.room.name ?? room];
  write($("#place"), place.filter((name) => name && name !== "main").join(" / "));
  document.body.classList.toggle("lost", seat.lost);
  drawNotice();
  drawControls(seat, view);
  drawTime();
  drawStandings(seat, view);
  if (view === "race") role === "player" ? drawPlay() : drawWall(seat.rows);
  if (!$("#chart").hasAttribute("hidden")) chart.draw(seat.result?.rows ?? seat.rows);
}

/** A racing phone shows few rows, and leaves the Wi-Fi to the moves. */
function tuneFeed() {
  const frugal = role === "player" && seat.phase === "racing";
  seat.send("FEED", frugal ? { every: "250", rows: "15" } : { every: "100", rows: "100" });
  seat.send("SCORES");
}

seat.on("ROOM", tuneFeed);
seat.on("GO", tuneFeed);
seat.on("WELCOME", () => seat.send("INVITE"));
seat.on("INVITE", drawInvite);
seat.on("ROOM", drawRules);
seat.on("BOARD", (board) => playBoard($("#board"), board));
seat.on("standings", ({ ms }) => {
  if (role === "screen" && seat.phase === "racing")
    chart.record(`${seat.id} ${seat.room.race}`, +ms, seat.rows);
});
seat.on("change", draw);

document.documentElement.className = role;
$("#watch").setAttribute("href", `/screen${location.search}`);
paintBoard($("#poster"), "2,8,16/64,2048,256/32,512,1024");
wireControls(seat, room);
// The tag keeps quiet the refusal of a move that crossed the end of the race.
listen(() => view === "race" && role === "player", (dir) => seat.send("MOVE", { dir, tag: "m" }));
addEventListener("resize", draw);
setInterval(drawTime, 100);
draw();
