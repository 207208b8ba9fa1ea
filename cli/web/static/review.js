// The Review tab.

import { go, href } from "./address.js";
import { drawChart } from "./chart.js";
import { $, choose, html, onSubmit } from "./dom.js";
import * as player from "./player.js";
import { ask, reporting } from "./server.js";

const form = $("#review-form");
let submitted = false;

/** Show a review: its words, its film, and the chart that follows the film. */
export function showReview(tab, answer, position) {
  const { scramble, cross } = answer;
  const links = Object.entries(answer.better).map(([label, solution]) =>
    html(
      "a",
      { href: href("review", { scramble, solution, cross }), click: () => (submitted = true) },
      label,
    ),
  );
  const follow = ({ at }) => drawChart(answer, at, player.seek);
  player.load(tab, answer, { position, follow, notes: [html("p", { class: "row" }, ...links)] });
}

export async function open({ scramble = "", solution = "", cross = "any", at }) {
  const byHand = submitted;
  submitted = false;
  form.elements.scramble.value = scramble;
  form.elements.solution.value = solution;
  choose(form.elements.cross, cross);
  if (!scramble) return;
  await reporting(form, async () => {
    showReview("review", await ask("review", { scramble, solution, cross }), at);
    if (byHand) $("#headline").focus();
  });
}

onSubmit(form, (fields) => {
  submitted = true;
  go("review", fields);
});
