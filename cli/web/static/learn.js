// The Learn tab: take a real cube, then one step a screen.

import { amend, go, href } from "./address.js";
import { spelledOut } from "./arrows.js";
import { $, $$, html, once, onSubmit } from "./dom.js";
import { paint } from "./geometry.js";
import { forGood } from "./memory.js";
import { buildNet } from "./net.js";
import * as painter from "./painter.js";
import * as player from "./player.js";
import { ask, reporting } from "./server.js";
import * as stage from "./stage.js";

const panel = $("#learn");
const form = $("#learn-form");
let shown = null; // the address's fields, and the answer to them

function turnTo(step, slips = shown.slips) {
  go("learn", { state: shown.state, slips, step: step || null });
}

function onPaint(state, cleared) {
  if (cleared) go("learn", { paint: state });
  else amend("learn", { paint: state, state: null, slips: null, step: null });
  forGood.set("lesson", href("learn", { paint: state }));
}

function takeCube(painting) {
  form.hidden = false;
  forGood.set("lesson", painting === painter.EMPTY ? "" : href("learn", { paint: painting }));
  painter.open(painting, onPaint, $("#learn-painter"));
}

function runList(runs) {
  let first = 0;
  return runs.map(({ title, turns, times }) => {
    const rows = turns.map((turn) => html("li", {}, ...spelledOut(turn)));
    const run = html("div", {}, ...(title ? [html("h3", {}, title)] : []), html("ol", {}, ...rows));
    const start = first;
    first += turns.length * times;
    return { run, rows, start, end: first };
  });
}

function showStep(answer, position) {
  const runs = runList(answer.runs);
  const isLast = answer.step === answer.steps;
  $("#lesson-title").textContent = answer.title;
  $("#lesson-text").textContent = answer.text;
  $("#lesson-runs").replaceChildren(...runs.map(({ run }) => run));
  $("#lesson-progress").value = answer.steps ? answer.step / answer.steps : 1;
  $("#lesson-back").disabled = answer.step === 0;
  $("#lesson-next").textContent = isLast ? "Another cube" : "Next";
  $("#lesson").hidden = false;
  const follow = ({ at }) => {
    for (const { rows, start, end } of runs) {
      const next = start <= at && at < end ? (at - start) % rows.length : -1;
      rows.forEach((row, index) => row.classList.toggle("next", at > 0 && index === next));
    }
  };
  player.load("learn", answer, { position, follow });
  player.reveal();
}

function slipButton({ words, colors, slips, step }) {
  const net = html("span", { class: "net", "aria-hidden": "true" });
  const cells = buildNet(net, () => html("span", { class: "sticker" }));
  cells.forEach((cell, place) => paint(cell, colors[place]));
  return html("button", { click: once(() => turnTo(step, slips)) }, net, words);
}

/** The slips of the step before, and of the step that is shown. */
function showSlips({ slips }) {
  $$("#slips section").forEach((group, index) => {
    group.hidden = !slips[index].length;
    $("div", group).replaceChildren(...slips[index].map(slipButton));
  });
  $("#lesson").hidden = true;
  $("#slips").hidden = false;
  $("#slips h2").scrollIntoView({ block: "nearest" });
}

export async function open({ state, paint: painting, slips = "", step = "0", at, lost }) {
  const left = forGood.get("lesson");
  if (!state && !painting && left?.includes("?")) {
    location.replace(left);
    return;
  }
  form.hidden = $("#slips").hidden = true;
  if (!state || state !== shown?.state) $("#lesson").hidden = true;
  shown = { state, slips };
  if (!state) {
    takeCube(painting ?? painter.EMPTY);
    return;
  }
  stage.blank();
  const refusal = await reporting(panel, async () => {
    const answer = await ask("lesson", { state, slips, step: Number(step) || 0 });
    shown.answer = answer;
    const isOver = answer.step === answer.steps;
    forGood.set("lesson", isOver ? "" : href("learn", { state, slips, step }));
    showStep(answer, at);
    if (lost) showSlips(answer);
  });
  if (!refusal) return;
  $("#lesson").hidden = true;
  takeCube(state);
  painter.mark(refusal.suspects);
}

/** A button's work, which waits until the step is shown: a double click moves on only once. */
function onPress(selector, work) {
  $(selector).addEventListener(
    "click",
    once(() => shown?.answer && work(shown.answer)),
  );
}

onSubmit(form, () => {
  if (painter.isDone(panel)) go("learn", { state: painter.state() });
});
onPress("#lesson-back", ({ step }) => turnTo(step - 1));
onPress("#lesson-next", ({ step, steps }) => {
  if (step < steps) turnTo(step + 1);
  else go("learn", { paint: painter.EMPTY });
});
onPress("#mismatch", ({ step }) =>
  go("learn", { state: shown.state, slips: shown.slips, step, lost: 1 }),
);
onPress("#slips-back", ({ step }) => turnTo(step));
onPress("#retake", ({ step, colors }) =>
  go("learn", { paint: step ? painter.emptied(colors) : colors }),
);
onPress("#lesson-new", () => go("learn", { paint: painter.EMPTY }));
