// The Play tab. The server replays the game for each action; the page keeps its clock.

import { amend, currentVisit, go, href } from "./address.js";
import { $, $$, html, onSubmit } from "./dom.js";
import { geometry, permute } from "./geometry.js";
import { ask, reporting } from "./server.js";
import * as stage from "./stage.js";

const panel = $("#play");
const MOST_ANIMATED = 150; // turns; more than these are skipped
let game = null;

const millis = () => Math.round(game.millis + (game.since ? performance.now() - game.since : 0));

function showClock() {
  if (!game || panel.hidden) return;
  const text = new Date(millis()).toISOString().slice(11, 19);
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

function update(answer, now) {
  const { scramble } = game;
  Object.assign(game, { history: answer.history, helped: answer.helped });
  game.millis = answer.started ? now.millis : 0;
  game.since = answer.started && !answer.over ? now.time : 0;
  $("#play-count").textContent = answer.count;
  $("#play-half").textContent = answer.half_turns;
  $("#play-message").textContent = answer.message;
  $("#play-message").classList.toggle("cheer", answer.cheers);
  if (answer.message) $("#play-message").scrollIntoView({ block: "nearest" });
  $("#play-record").hidden = !scramble;
  $("#play-scramble").textContent = scramble;
  $("#retry").href = href("play", { scramble });
  $("#play-review").href = href("review", { scramble, solution: answer.history });
  showClock();
  amend("play", { solution: answer.history, helped: answer.helped, ms: game.millis || null });
}

/** Actions wait for one another, since each needs the history that the last one left. */
function act(fields) {
  const mine = game;
  const work = async () => {
    if (mine.visit !== currentVisit()) return;
    const { scramble, history, helped } = game;
    const now = { millis: millis(), time: performance.now() };
    const cross = $("#play-cross").value;
    const answer = await ask("play", {
      scramble,
      history,
      helped,
      cross,
      millis: now.millis,
      ...fields,
    });
    update(answer, now);
    if (!game.colors) stage.show((game.colors = answer.colors));
    else
      game.waiting.push(
        ...answer.turns.map((turn) => ({ turn, ms: fields.action === "step" ? 600 : 220 })),
      );
    animate(game);
  };
  return (mine.queue = mine.queue.then(() => reporting(panel, work)));
}

const turn = (moves) => act({ moves });

export function open({ scramble = "", solution = "", helped = "", ms }) {
  const spent = Math.min(1e9, Math.max(0, Number(ms) || 0));
  game = { scramble, history: solution, helped, millis: spent, since: 0, waiting: [] };
  Object.assign(game, { visit: currentVisit(), queue: Promise.resolve() });
  stage.allowTurns(turn);
  act({});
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
    go("play", await ask("shuffle", { length: Number($("#shuffle-length").value) }));
    $("#scene").focus({ preventScroll: true });
  }),
);
$("#reset").addEventListener("click", () => go("play"));
onSubmit($("#play-form"), async ({ moves }) => {
  const box = $("#play-form input");
  box.value = "";
  if (await turn(moves)) box.value ||= moves;
});
addEventListener("keydown", (event) => {
  if (panel.hidden || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.target.matches("input, select")) return;
  const move = geometry.keys[event.key.toLowerCase()];
  if (move) turn(move);
  else if (event.key === "Backspace") act({ action: "undo" });
  else return;
  event.preventDefault();
});
setInterval(showClock, 200);
