// The Play tab. The server replays the game for each action; the page keeps its clock.

import { amend, currentVisit, go, href } from "./address.js";
import { $, $$, html, onSubmit } from "./dom.js";
import { geometry, permute } from "./geometry.js";
import { forNow, newKey } from "./memory.js";
import { ask, reporting, send } from "./server.js";
import { remember } from "./settings.js";
import { keepSolve } from "./solves.js";
import * as stage from "./stage.js";

const panel = $("#play");
const MOST_ANIMATED = 150; // turns; more than these are skipped
let game = null;

const spent = (now) => Math.max(0, Math.min(1e9, game.began ? now - game.began : game.millis));

function showClock() {
  if (!game || panel.hidden) return;
  const text = new Date(spent(Date.now())).toISOString().slice(11, 19);
  $("#play-clock").textContent = text.replace(/^00:|^0/, "");
}

/** Play the turns that are waiting: the more there are, the faster. */
async function animate(mine) {
  if (mine.animating) return;
  mine.animating = true;
  while (mine.waiting.length && mine.visit === currentVisit()) {
    const { turn, ms } = mine.waiting.shift();
    await stage.cube.spin(
      turn,
      mine.waiting.length > MOST_ANIMATED ? 0 : ms / Math.min(3, 1 + mine.waiting.length / 2),
    );
    mine.colors = permute(mine.colors, turn);
    if (mine.visit === currentVisit()) stage.show(mine.colors);
  }
  mine.animating = false;
}

/** The address lags behind fast turns, so the browser tab keeps the game as it really is. */
function keep() {
  const { key, scramble, history, helped, began, millis, asked, undone } = game;
  forNow.write("game", { key, scramble, history, helped, began, millis, asked, undone });
}

function showFigures({ count = 0, half_turns = 0, message = "", cheers = false, won = false }) {
  const { scramble, history } = game;
  $("#play-count").textContent = count;
  $("#play-half").textContent = half_turns;
  $("#play-message").textContent = message;
  $("#play-message").classList.toggle("cheer", cheers);
  $("#play-record").hidden = !scramble;
  $("#play-scramble").textContent = scramble;
  $("#retry").href = href("play", { scramble });
  const game = { scramble, solution: history, source: "virtual", play: won ? 1 : null };
  $("#play-review").href = href("review", game);
  $("#play-review").classList.toggle("primary", won);
  for (const control of $$("#pad button, [data-action], #play-form > *", panel)) {
    control.disabled = won;
  }
  $("#redo").disabled = won || !game.undone.length;
  stage.allowTurns(won ? null : turn);
  showClock();
}

function update(answer, { action, moves, isRedo }, now) {
  const hasTurned = answer.history !== game.history;
  Object.assign(game, { history: answer.history, helped: answer.helped });
  if (action === "undo") game.undone.push(...answer.undone);
  else if (hasTurned && !isRedo && (action || moves)) game.undone = [];
  // Undoing a scrambled game to its start does not turn its clock back.
  if (!answer.started && !(game.scramble && game.began))
    Object.assign(game, { began: 0, millis: 0 });
  else if (answer.over)
    Object.assign(game, { began: 0, millis: game.began ? spent(now) : game.millis });
  else game.began ||= now - game.millis;
  const { key, history: solution, helped, began } = game;
  amend("play", { key, solution, helped, began: began || null, ms: game.millis || null });
}

function show(answer, ms) {
  showFigures(answer);
  if (answer.cheers) $("#play-message").scrollIntoView({ block: "nearest" });
  if (!game.colors) stage.show((game.colors = answer.colors));
  else game.waiting.push(...answer.turns.map((turn) => ({ turn, ms })));
  animate(game);
}

/** Actions wait for one another, since each needs the history that the last one left. */
function act(request, now = Date.now()) {
  const mine = game;
  game.asked.push([request, now]);
  keep();
  // Turns that were made before the tab was left still count.
  const work = async () => {
    if (mine !== game) return;
    const { scramble, history, helped, key } = game;
    const { action, moves } = request;
    const fields = { scramble, history, helped, action, moves, millis: spent(now) };
    const answer = await send("play", { ...fields, cross: $("#play-cross").value }).finally(() => {
      if (mine !== game) return;
      game.asked.shift();
      keep();
    });
    if (mine !== game) return;
    update(answer, request, now);
    keep();
    if (mine.visit === currentVisit()) show(answer, action === "step" ? 600 : 220);
    if (answer.won && answer.turns.length && !answer.helped) {
      await keepSolve({ key, at: now, scramble, millis: game.millis, moves: answer.history });
    }
  };
  return (mine.queue = mine.queue.then(() => reporting(panel, work)));
}

const turn = (moves) => act({ moves });

function redo() {
  const [moves, isHelped] = game.undone.pop() ?? [];
  if (moves) act({ moves, action: isHelped ? "helped" : null, isRedo: true });
}

export function open({ scramble = "", solution = "", helped = "", key = newKey(), began, ms }) {
  const kept = forNow.read("game");
  const [start, spentSoFar] = [began, ms].map((text) => Math.max(0, Math.round(text) || 0));
  game = { key, scramble, history: solution, helped, began: start, millis: spentSoFar };
  Object.assign(game, { asked: [], undone: [] });
  if (kept?.key === key && kept.scramble === scramble) game = kept;
  Object.assign(game, { visit: currentVisit(), queue: Promise.resolve(), waiting: [] });
  const unanswered = game.asked.splice(0).filter(([{ action, moves }]) => action || moves);
  amend("play", { key }, true);
  showFigures({});
  if (scramble || game.history) stage.blank();
  act({});
  for (const [request, now] of unanswered) act(request, now);
}

for (const suffix of ["", "'"]) {
  for (const name of [..."URFDLBxyz"].map((layer) => layer + suffix)) {
    $("#pad").append(html("button", { class: "moves", click: () => turn(name) }, name));
  }
}
for (const [key, move] of Object.entries(geometry.keys).sort(([, a], [, b]) =>
  a.localeCompare(b),
)) {
  $("#legend").append(
    html("div", {}, html("dt", {}, html("kbd", {}, key.toUpperCase())), html("dd", {}, move)),
  );
}
for (const button of $$("[data-action]", panel)) {
  button.addEventListener("click", () => act({ action: button.dataset.action }));
}
$("#shuffle").addEventListener("click", () =>
  reporting(panel, async () => {
    const { scramble } = await ask("shuffle", { length: Number($("#shuffle-length").value) });
    go("play", { scramble });
    $("#scene").focus({ preventScroll: true });
  }),
);
$("#redo").addEventListener("click", redo);
remember($("#play-cross"));
$("#reset").addEventListener("click", () => go("play"));
onSubmit($("#play-form"), async ({ moves }) => {
  const box = $("#play-form input");
  box.value = "";
  if (await turn(moves)) box.value ||= moves;
});
addEventListener("keydown", (event) => {
  if (panel.hidden || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.target.matches("input:not([type])") || $("#pad button").disabled) return;
  const move = geometry.keys[event.key.toLowerCase()];
  if (move) turn(move);
  else if (event.key === "Backspace") act({ action: "undo" });
  else return;
  event.preventDefault();
});
setInterval(showClock, 200);
