// The Solve tab.

import { amend, go } from "./address.js";
import { $, choose, onSubmit } from "./dom.js";
import { drawGraph } from "./graph.js";
import { forNow } from "./memory.js";
import * as painter from "./painter.js";
import * as player from "./player.js";
import { ask, complain, reporting } from "./server.js";
import { isLeftHanded } from "./settings.js";
import * as stage from "./stage.js";

const panel = $("#solve");
const form = $("#solve-form");
const { elements } = form;
let submitted = false;

const STYLED = ["optimal", "x-cross", "xx-cross", "cfop"];
const choices = () => ({
  method: elements.method.value,
  cross: elements.cross.value,
  style: elements.style.value === "human" ? null : elements.style.value,
});

const paintOn = (state) => go("solve", { paint: state, ...choices() });

function onPaint(state, cleared) {
  forNow.set("painting", state);
  if (cleared)
    paintOn(state); // a new entry in the history, so that Back undoes it
  else amend("solve", { paint: state, state: null, solution: null, at: null });
}

/** `paint` is a painting in progress, and `state` one that is to be solved. */
export async function open({
  scramble,
  state,
  paint,
  method = "optimal",
  cross = "white",
  style = "human",
  solution,
  at,
}) {
  const painting = state ?? paint;
  const byHand = submitted;
  submitted = false;
  elements.source.value = painting ? "paint" : "scramble";
  // A cube that is being solved is put out of reach of a stray tap.
  $("#solve-painter").hidden = !paint || Boolean(state);
  $("#repaint").hidden = !state;
  $("#solve-typed").hidden = $("#random").hidden = Boolean(painting);
  if (!painting) elements.scramble.value = scramble ?? elements.scramble.value;
  choose(elements.method, method);
  choose(elements.cross, cross);
  elements.style.value = style;
  $("#style").disabled = !STYLED.includes(method);
  if (painting) painter.open(painting, onPaint, $("#solve-painter"));
  if (!scramble && !state) return;
  if (!state) stage.blank();
  const refusal = await reporting(panel, async () => {
    const answer = await ask("solve", {
      scramble,
      state,
      method,
      cross,
      style,
      solution,
      left_handed: isLeftHanded(),
    });
    const walks = answer.scenes.some((scene) => scene.walk);
    player.load("solve", answer, { position: at, follow: walks ? drawGraph : null });
    amend("solve", { solution: answer.solution });
    if (!byHand) return;
    $("#run").focus({ preventScroll: true });
    player.reveal();
  });
  if (!refusal || !state) return;
  $("#solve-painter").hidden = false;
  $("#repaint").hidden = true;
  painter.open(state, onPaint, $("#solve-painter"));
  painter.mark(refusal.suspects);
  complain(panel, refusal.message); // again, since the painter has pushed it out of view
}

function solve(cube) {
  submitted = true;
  go("solve", { ...cube, ...choices() });
}

onSubmit(form, ({ source, scramble }) => {
  if (source === "scramble") {
    if (scramble.trim()) solve({ scramble });
    else complain(panel, "paste a scramble, or take a random one");
  } else if (painter.isDone(panel)) solve({ state: painter.state() });
});
form.addEventListener("change", ({ target }) => {
  if (target.name === "source" && target.value === "paint") {
    // Whoever paints a cube most likely wants all of it solved, with words.
    const method = elements.method.value === "optimal" ? "layers" : elements.method.value;
    forNow.set("method", elements.method.value);
    go("solve", { paint: forNow.get("painting") ?? painter.EMPTY, ...choices(), method });
  } else if (target.name === "source") {
    const method = elements.method.value === "layers" ? forNow.get("method") : null;
    go("solve", { ...choices(), method: method ?? elements.method.value });
  } else if (target.matches("select, [name=style]") && $("#player").hidden) {
    $("#style").disabled = !STYLED.includes(elements.method.value);
    amend("solve", { ...choices(), solution: null });
  } else if (target.matches("select, [name=style]")) {
    const cube =
      elements.source.value === "paint"
        ? { state: painter.state() }
        : { scramble: elements.scramble.value };
    go("solve", { ...cube, ...choices() });
  }
});
$("#repaint").addEventListener("click", () => {
  paintOn(painter.state());
  $("#canvas [tabindex='0']").focus();
});
$("#random").addEventListener("click", () =>
  reporting(panel, async () => solve({ scramble: (await ask("shuffle")).scramble })),
);
