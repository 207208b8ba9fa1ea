// The Train tab. An exercise is in the address; once it has a result, it is only shown again.

import { amend, currentVisit, go } from "./address.js";
import { $, choose, html, onSubmit } from "./dom.js";
import { showReview } from "./review.js";
import { ask, reporting, send } from "./server.js";
import * as stage from "./stage.js";

const panel = $("#train");
const settings = $("#drill-form").elements;
const box = $("#attempt-form input");
let exercise = null;
let clock = { since: 0, stopped: 0 };
let storing = false;

const millis = () => Math.round((clock.stopped || performance.now()) - clock.since);
const restartClock = () => (clock = { since: performance.now(), stopped: 0 });

function offerLevels() {
  const [most, chosen] = [settings.pairs.value === "1" ? 10 : 8, Number(settings.level.value)];
  const lengths = [...Array(most).keys()].map((below) => html("option", {}, String(below + 1)));
  settings.level.replaceChildren(settings.level.options[0], ...lengths);
  settings.level.value = chosen <= most ? chosen : 0;
}

async function showStandings() {
  const { rows, warning } = await ask("standings");
  $("#history-warning").textContent = warning;
  $("#standings").hidden = !rows.length;
  $("#standings tbody").replaceChildren(
    ...rows.map((row) => {
      const share = html("meter", { value: row.passed / row.attempts, "aria-hidden": "true" });
      const passed = [share, ` ${row.passed} of ${row.attempts}`];
      const cells = [
        [`${row.cross}${row.pairs ? " x-cross" : ""}`],
        [row.level],
        passed,
        [`${row.seconds.toFixed(1)} s`],
      ];
      return html("tr", {}, ...cells.map((content) => html("td", {}, ...content)));
    }),
  );
}

/** With the `solution` of an attempt, show its review too. */
async function showExercise(solution, position) {
  const shown = await ask("exercise", { ...exercise, solution });
  const again = exercise.repeats ? ": one that you missed, in a new scramble" : "";
  $("#exercise-title").textContent = shown.title + again;
  $("#exercise-scramble").textContent = shown.scramble;
  $("#hints").replaceChildren(...shown.hints.map((hint) => html("p", {}, hint)));
  $("#hint").hidden = !shown.more_hints;
  $("#exercise").hidden = false;
  if (shown.review) showReview("train", shown.review, position);
  else stage.show(shown.colors);
}

function showResult(result) {
  $("#attempt-form").hidden = Boolean(result);
  $("#train-result").textContent = result;
  $("#train-result").classList.toggle("cheer", result.startsWith("Passed"));
  $("#next").classList.toggle("primary", Boolean(result) || !exercise);
}

function attempt(solution) {
  if (storing) return;
  storing = true;
  const visit = currentVisit();
  reporting(panel, async () => {
    const answer = await send("attempt", { ...exercise, solution, millis: millis() }).finally(
      () => (storing = false),
    );
    amend("train", { solution: answer.solution, result: answer.result }); // even if the tab was left
    if (visit !== currentVisit()) return;
    showResult(answer.result);
    $("#next").focus({ preventScroll: true });
    await showExercise(answer.solution);
    $("#headline").scrollIntoView({ block: "nearest" });
    await showStandings();
  });
}

export function open({
  scramble,
  cross = "white",
  slot,
  level = "0",
  repeats,
  hints,
  solution = "",
  result = "",
  at,
}) {
  const isNew = scramble !== exercise?.scramble;
  exercise = scramble
    ? { scramble, cross, slot, repeats: Number(repeats) || 0, hints: Number(hints) || 0 }
    : null;
  choose(settings.cross, cross);
  settings.pairs.value = slot ? "1" : "0";
  offerLevels();
  choose(settings.level, level);
  $("#next").textContent = exercise ? "Next" : "Start";
  $("#train-intro").hidden = Boolean(exercise);
  $("#exercise").hidden = true;
  showResult(result);
  reporting(panel, async () => {
    if (exercise) await showExercise(result ? solution : null, at);
    if (exercise && isNew && !result) {
      box.value = "";
      restartClock();
      if (matchMedia("(pointer: fine)").matches) box.focus({ preventScroll: true });
    }
    await showStandings();
  });
}

onSubmit($("#drill-form"), ({ cross, pairs, level }) =>
  reporting(panel, async () => {
    go("train", {
      ...(await ask("drill", { cross, pairs: Number(pairs), level: Number(level) })),
      level,
    });
  }),
);
onSubmit($("#attempt-form"), ({ solution }) => attempt(solution));
$("#give-up").addEventListener("click", () => attempt(""));
$("#hint").addEventListener("click", () => {
  exercise.hints = Math.min(3, exercise.hints + 1);
  amend("train", { hints: exercise.hints });
  box.focus();
  reporting(panel, () => showExercise());
});
$("#restart").addEventListener("click", () => {
  restartClock();
  box.focus();
});
box.addEventListener("input", () => (clock.stopped ||= performance.now()));
settings.pairs.addEventListener("change", offerLevels);
setInterval(() => {
  if (!panel.hidden) $("#train-clock").textContent = `${(millis() / 1000).toFixed(1)} s`;
}, 100);
