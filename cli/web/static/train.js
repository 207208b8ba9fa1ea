// The Train tab. An exercise is in the address; once it has a result, it is only shown again.

import { amend, currentVisit, go, redirect } from "./address.js";
import { $, choose, html, once, onSubmit } from "./dom.js";
import { geometry } from "./geometry.js";
import { forNow, newKey } from "./memory.js";
import * as player from "./player.js";
import { showReview } from "./review.js";
import { ask, complain, reporting, send } from "./server.js";
import * as stage from "./stage.js";

const panel = $("#train");
const settings = $("#drill-form").elements;
const box = $("#attempt-form input");
let exercise = null;
let clock = { key: null, since: 0, stopped: 0, isTiming: false, typed: "" };
let own = []; // the positions of a cuber's long pauses that are still to come
let busy = false;

const isCross = (goal) => goal.endsWith("cross");
const millis = () => Math.max(0, Math.min(1e9, (clock.stopped || Date.now()) - clock.since));

const keptClocks = () => forNow.read("clocks") ?? [];

function setClock(changes) {
  clock = { ...clock, ...changes };
  forNow.write(
    "clocks",
    [clock, ...keptClocks().filter(({ key }) => key !== clock.key)].slice(0, 30),
  );
  $("#real-cube").textContent = clock.isTiming ? "Stop: it is solved" : "Time it on my cube";
}

const restartClock = (isTiming = false) => setClock({ since: Date.now(), stopped: 0, isTiming });

function offer(select, values) {
  const chosen = select.value;
  select.replaceChildren(select.options[0], ...values.map((value) => html("option", {}, value)));
  select.value = values.includes(chosen) ? chosen : select.options[0].value;
  select.parentElement.hidden = !values.length;
}

/** Only the choices that the goal has. */
function offerLevels() {
  const goal = settings.goal.value;
  const most = { cross: 8, "x-cross": 10, "xx-cross": 10 }[goal] ?? 0;
  offer(
    settings.level,
    [...Array(most).keys()].map((below) => String(below + 1)),
  );
  offer(settings.pick, (goal === "x-cross" && geometry.slots[settings.colors.value]) || []);
  settings.cases.parentElement.hidden = !["oll", "pll"].includes(goal);
  settings.cases.placeholder = goal === "oll" ? "all, or 21,27" : "all, or T,Ua,G";
  $("#pass-rule").textContent = geometry.rules[isCross(goal) ? "cross" : "later"];
}

/** With the `solution` of an attempt, show its review too. */
async function showExercise(solution, position, hints = exercise.hints) {
  const shown = await ask("exercise", { ...exercise, hints, solution });
  const again = { missed: ": one that you missed", export: ": where you paused" }[exercise.source];
  $("#exercise-title").textContent = shown.title + (again ?? "");
  $("#exercise-scramble").textContent = shown.scramble;
  $("#hints").replaceChildren(...shown.hints.map((hint) => html("p", {}, hint)));
  $("#hint").disabled = !shown.more_hints;
  $("#real-cube").hidden = isCross(exercise.goal);
  $("#exercise").hidden = false;
  if (shown.review) showReview("train", shown.review, position);
  else stage.show(shown.colors);
}

function showResult(result) {
  $("#attempt-form").hidden = Boolean(result);
  $("#train-result").textContent = result;
  $("#train-result").classList.toggle("cheer", result.startsWith("Passed"));
  $("#next").classList.toggle("primary", !exercise);
  $("#train-again").hidden = !result;
}

/** One thing at a time: a hint, an attempt or the next drill. */
async function alone(work) {
  if (busy) return;
  busy = true;
  await reporting(panel, work).finally(() => (busy = false));
}

/** With no `solution`, it was solved on a real cube. */
function attempt(solution) {
  const [visit, { key }] = [currentVisit(), clock];
  return alone(async () => {
    // An attempt whose reply was lost may have been stored, so it is the one that counts.
    setClock({ stopped: clock.stopped || Date.now() });
    setClock({ sent: clock.sent ?? { ...exercise, solution, key, millis: millis() } });
    const answer = await send("attempt", clock.sent).catch((error) => {
      if (error.isFinal && key === clock.key) setClock({ sent: null });
      throw error;
    });
    if (key !== clock.key) return;
    amend("train", { solution: answer.solution, result: answer.result }, true); // even if the tab was left
    if (visit !== currentVisit()) return;
    showResult(answer.result);
    $("#train-result").focus({ preventScroll: true });
    await showExercise(answer.solution);
    $("#train-again").scrollIntoView({ block: "nearest" });
  });
}

function next(leave = go) {
  const { goal, colors, level, pick, cases } = Object.fromEntries(new FormData($("#drill-form")));
  const chosen = { goal, colors, level: Number(level) || null, pick };
  if (!settings.cases.parentElement.hidden) chosen.cases = cases;
  return alone(async () => {
    const asked = { goal, cross: colors, level: chosen.level, slot: pick, cases: chosen.cases };
    const answer = await ask("drill", { ...asked, own: own[0] });
    $("#history-warning").textContent = answer.warning;
    leave("train", { ...chosen, ...answer.exercise, key: newKey(), own: own.slice(1).join() });
  });
}

export function open(fields) {
  const { scramble, cross = "white", slot, source, solution = "", result = "", at } = fields;
  const { goal = slot ? "x-cross" : "cross", colors = cross, key } = fields;
  const [repeats, hints] = [fields.repeats, fields.hints].map((text) => Number(text) || 0);
  exercise = scramble ? { scramble, goal, cross, slot, source, repeats, hints } : null;
  own = fields.own?.split(",") ?? [];
  busy = false;
  choose(settings.goal, goal);
  choose(settings.colors, colors);
  offerLevels();
  choose(settings.level, fields.level ?? "0");
  choose(settings.pick, fields.pick ?? "");
  settings.cases.value = fields.cases ?? "";
  $("#next").textContent = exercise ? "New drill" : "Start";
  $("#train-intro").hidden = Boolean(exercise);
  $("#exercise").hidden = true;
  showResult(result);
  if (fields.start) next(redirect);
  if (!exercise) return;
  const kept = keptClocks().find((one) => one.key === key);
  const isNew = !kept;
  setClock(kept ?? { key: key ?? newKey(), typed: "", sent: null });
  if (!key) amend("train", { key: clock.key }, true);
  box.value = clock.typed;
  stage.blank();
  reporting(panel, async () => {
    if (isNew) restartClock();
    await showExercise(result ? solution : null, at);
    if (result) return;
    if (isNew) restartClock();
    if (clock.isTiming) $("#real-cube").focus();
    else if (matchMedia("(pointer: fine)").matches) box.focus({ preventScroll: true });
    else player.reveal();
  });
}

onSubmit($("#drill-form"), () => next());
$("#drill-form").addEventListener("change", () => {
  own = [];
  offerLevels();
});
$("#next").addEventListener("click", (event) => event.detail === 2 && event.preventDefault());
$("#train-again").addEventListener("click", once(next));
onSubmit($("#attempt-form"), ({ solution }) => {
  if (solution.trim()) attempt(solution);
  else complain(panel, "type your moves, or give up");
});
$("#give-up").addEventListener(
  "click",
  once(() => attempt("")),
);
$("#hint").addEventListener("click", ({ detail }) => {
  box.focus({ preventScroll: true });
  if (detail > 1) return;
  alone(async () => {
    await showExercise(null, null, exercise.hints + 1); // it counts once it has arrived
    amend("train", { hints: (exercise.hints += 1) }, true);
  });
});
$("#real-cube").addEventListener(
  "click",
  once(() => (clock.isTiming ? attempt(null) : restartClock(true))),
);
$("#restart").addEventListener("click", () => {
  restartClock();
  box.focus();
});
box.addEventListener("input", () =>
  setClock({ typed: box.value, stopped: clock.stopped || Date.now(), isTiming: false }),
);
setInterval(() => {
  if (!panel.hidden) $("#train-clock").textContent = `${(millis() / 1000).toFixed(1)} s`;
}, 100);
