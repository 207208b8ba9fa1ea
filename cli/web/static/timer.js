// The Timer tab.

import { href } from "./address.js";
import { $, $$, html, once } from "./dom.js";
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
let crossed = null; // the key of the solve whose cross is shown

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

function hideCross() {
  $("#timer-found").replaceChildren();
  crossed = null;
}

async function showCross({ scramble, key }) {
  const choices = { scramble, cross: $("#timer-cross").value };
  hideCross();
  const { headline, solution } = await ask("solve", { ...choices, left_handed: isLeftHanded() });
  if (key !== chosen?.key) return;
  crossed = key;
  const moves = html("a", { class: "moves", href: href("solve", choices) }, solution);
  $("#timer-found").replaceChildren(`${headline}. `, moves);
}

/** A solve that has been chosen meanwhile stays so, even if it is not in the list yet. */
async function showTimes() {
  const asked = chosen;
  const { figures, solves } = await ask("times");
  if (asked !== chosen) return;
  const shown = solves.find(({ solve }) => solve.key === chosen?.key) ?? solves[0];
  chosen = shown?.solve;
  $("#timer-figures").replaceChildren(
    ...Object.entries(figures).map(([name, value]) =>
      html("div", {}, html("dt", {}, name), html("dd", {}, value)),
    ),
  );
  $("#timer-times").replaceChildren(
    ...solves.map(({ solve, time }) => {
      const click = () => {
        chosen = solve;
        stopwatch.rest(time);
        reporting(panel, showTimes);
      };
      return html("button", { click, "aria-pressed": solve === chosen }, time);
    }),
  );
  $("#timer-last").hidden = !chosen;
  for (const button of $$("[data-penalty]", panel)) {
    button.ariaPressed = button.dataset.penalty === chosen?.penalty;
  }
  stopwatch.rest(shown?.time ?? "0.00");
  if (chosen && chosen.key !== crossed) await showCross(chosen);
}

function change(solve) {
  chosen = solve.remove ? null : solve;
  $("#timer-last").hidden = !chosen;
  if (chosen?.key !== crossed) hideCross();
  return reporting(panel, async () => {
    await keepSolve(solve);
    await showTimes();
  });
}

export function open() {
  stopwatch.resume();
  showScramble();
  reporting(panel, async () => {
    if (!current) await nextScramble();
    await sendSolves().finally(showTimes);
  });
}

stopwatch.listen({
  isReady: () => Boolean(current),
  onSolve(millis, penalty) {
    const solve = { key: newKey(), at: Date.now(), scramble: current.scramble, millis, penalty };
    change(solve);
    reporting(panel, nextScramble);
  },
});
for (const button of $$("[data-penalty]", panel)) {
  const { penalty } = button.dataset;
  const toggle = () => change({ ...chosen, penalty: penalty === chosen.penalty ? "" : penalty });
  button.addEventListener("click", once(toggle));
}
$("#timer-remove").addEventListener("click", () => {
  const { key, millis } = chosen;
  if (confirm(`Delete the solve of ${stopwatch.single(millis)}?`))
    change({ key, remove: true });
});
$("#timer-skip").addEventListener("click", () => reporting(panel, nextScramble));
$("#timer-cross").addEventListener("change", () => {
  if (chosen) reporting(panel, () => showCross(chosen));
});
addEventListener("focus", () => panel.hidden || reporting(panel, showTimes)); // another tab's solves
remember($("#inspection"));
remember($("#timer-cross"));
