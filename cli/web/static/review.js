// The Review tab.

import { amend, go } from "./address.js";
import { drawChart } from "./chart.js";
import { $, choose, onSubmit } from "./dom.js";
import * as player from "./player.js";
import { ask, reporting } from "./server.js";
import * as stage from "./stage.js";

const form = $("#review-form");
let submitted = false;

/** Show a review: its words, its film, and the chart that follows the film. */
export function showReview(tab, answer, position) {
  const follow = answer.moves && (({ at }) => drawChart(answer, at, player.seek));
  player.load(tab, answer, { position, follow });
}

export async function open({ scramble = "", solution = "", cross = "any", source, at, play }) {
  const byHand = submitted;
  submitted = false;
  form.elements.scramble.value = scramble;
  form.elements.solution.value = solution;
  choose(form.elements.cross, cross);
  if (!scramble && !solution) return;
  stage.blank();
  await reporting(form, async () => {
    showReview("review", await ask("review", { scramble, solution, cross, source }), at);
    if (byHand) $("#headline").focus({ preventScroll: true });
    if (byHand || play) player.reveal();
    if (!play) return;
    amend("review", { play: null });
    player.play();
  });
}

onSubmit(form, (fields) => {
  submitted = true;
  go("review", fields);
});
