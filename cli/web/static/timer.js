// The Timer tab.

import { href } from "./address.js";
import { $, $$, html } from "./dom.js";
import { forNow, newKey } from "./memory.js";
import { ask, reporting, send } from "./server.js";
import { isLeftHanded, remember } from "./settings.js";
import { keepSolve, sendSolves } from "./solves.js";
import * as stage from "./stage.js";
import * as stopwatch from "./stopwatch.js";

const panel = $("#timer");
let current = forNow.read("scramble"); // with its cube's colors
let upcoming = null;
let chosen = null; // the solve that the penalty buttons are about

function showScramble() {
  $("#timer-scramble").textContent = current?.scramble ?? "Scrambling…";
  if (panel.hidden) return;
  if (current) stage.show(current.colors);
  else stage.blank();
}

/** The next is asked for at once, so that it is there when a solve ends. */
async function nextScramble() {
  forNow.write("scramble", (current = null));
  showScramble();
  const waited = upcoming;
  upcoming = null;
  forNow.write("scramble", (current = (await waited) ?? (await send("shuffle"))));
  showScramble();
  upcoming ??= send("shuffle").catch(() => null);
}

async function showCross({ scramble, key }) {
  const choices = { scramble, cross: $("#timer-cross").value };
  $("#timer-found").replaceChildren();
  const { headline, solution } = await ask("solve", { ...choices, left_handed: isLeftHanded() });
  if (key !== chosen?.key) return;
  const moves = html("a", { class: "moves", href: href("solve", choices) }, solution);
  $("#timer-found").replaceChildren(`${headline}. `, moves);
}

async function showTimes(key = chosen?.key) {
  const { figures, solves } = await ask("times");
  const shown = solves.find(({ solve }) => solve.key === key) ?? solves[0];
  const isOther = shown?.solve.key !== chosen?.key;
  chosen = shown?.solve;
  $("#timer-figures").replaceChildren(
    ...Object.entries(figures).map(([name, value]) =>
      html("div", {}, html("dt", {}, name), html("dd", {}, value)),
    ),
  );
  $("#timer-times").replaceChildren(
    ...solves.map(({ solve, time }) => {
      const click = () => reporting(panel, () => showTimes(solve.key));
      return html("button", { click, "aria-pressed": solve === chosen }, time);
    }),
  );
  $("#timer-last").hidden = !chosen;
  for (const button of $$("[data-penalty]", panel)) {
    button.ariaPressed = button.dataset.penalty === chosen?.penalty;
  }
  stopwatch.rest(shown?.time ?? "0.00");
  if (chosen && (isOther || !$("#timer-found").firstChild)) await showCross(chosen);
}

function change(solve) {
  return reporting(panel, async () => {
    await keepSolve(solve);
    await showTimes(solve.key);
  });
}

export function open() {
  stopwatch.reset();
  showScramble();
  reporting(panel, async () => {
    if (!current) await nextScramble();
    await sendSolves();
    await showTimes();
  });
}

stopwatch.listen({
  isReady: () => Boolean(current),
  onSolve(millis, penalty) {
    const solve = { key: newKey(), at: Date.now(), scramble: current.scramble, millis, penalty };
    reporting(panel, nextScramble);
    change(solve);
  },
});
for (const button of $$("[data-penalty]", panel)) {
  button.addEventListener("click", ({ detail }) => {
    const { penalty } = button.dataset;
    if (detail !== 2) change({ ...chosen, penalty: penalty === chosen.penalty ? "" : penalty });
  });
}
$("#timer-remove").addEventListener("click", () => {
  if (confirm("Delete this solve?")) change({ key: chosen.key, remove: true });
});
$("#timer-skip").addEventListener("click", () => reporting(panel, nextScramble));
$("#timer-cross").addEventListener("change", () => {
  if (chosen) reporting(panel, () => showCross(chosen));
});
remember($("#inspection"));
remember($("#timer-cross"));
