// The Warm-ups tab.

import { amend } from "./address.js";
import { $, html, onSubmit } from "./dom.js";
import { paint } from "./geometry.js";
import { ask, reporting } from "./server.js";

const flat = $("#flat-form");
const cells = [...Array(9)].map(() => html("span", { class: "sticker" }));
let played = "";
let queue = Promise.resolve();

/** Add moves to those played, or start again with them. Resolves to a refusal, if there is one. */
function shift(moves, anew = false) {
  const work = async () => {
    const answer = await ask("flat", { moves: `${anew ? "" : played}\n${moves}` });
    played = answer.moves;
    cells.forEach((cell, at) => paint(cell, answer.grid[at]));
    $("#flat-grid").ariaLabel = [...answer.grid].join(" ");
    amend("warmups", { moves: played });
  };
  return (queue = queue.then(() => reporting(flat, work)));
}

export const open = ({ moves = "" }) => shift(moves, true);

$("#flat-grid").append(...cells);
for (const move of ["U", "R", "L", "B", "U'", "R'", "L'", "B'"]) {
  $("#flat-pad").append(
    html("button", { type: "button", class: "moves", click: () => shift(move) }, move),
  );
}
$("#flat-reset").addEventListener("click", () => shift("", true));
onSubmit(flat, async ({ moves }) => {
  if (!(await shift(moves))) flat.reset();
});
$("#push-form").addEventListener("input", () => ($("#pushed").textContent = ""));
onSubmit($("#push-form"), (fields) =>
  reporting($("#push-form"), async () => {
    $("#pushed").textContent = "";
    $("#pushed").textContent = (await ask("push", fields)).word;
  }),
);
