// The cube and its net, which every tab shares.

import { Cube } from "./cube.js";
import { $, html } from "./dom.js";
import { geometry, paint } from "./geometry.js";
import { listen } from "./gestures.js";
import { buildNet, describe } from "./net.js";

export const cube = new Cube($("#scene"), (isFront) => ($("#front").hidden = isFront));
const cells = buildNet($("#net"), () => html("span", { class: "sticker" }));
let turner = null;
let tapper = null;

listen(
  $("#scene"),
  cube,
  () => turner,
  (place) => tapper?.(place),
);
cells.forEach((cell, place) => cell.addEventListener("click", () => tapper?.(place)));
$("#front").addEventListener("click", () => {
  cube.look(undefined, true);
  $("#scene").focus();
});

export function show(colors, dimmed) {
  cube.show(colors, dimmed);
  cells.forEach((cell, place) => paint(cell, colors[place], dimmed?.[place]));
  $("#net").ariaLabel = `The net: ${describe(colors)}`;
}

/** Let drags turn layers, by calling `play` with each move. */
export const allowTurns = (play) => (turner = play);

/** Let taps on the cube and the net call `tap` with a sticker's place. */
export const allowTaps = (tap) => (tapper = tap);

/** A cube with no colors, while the real one is on its way. */
export const blank = () => show(Array(54).fill("_"));

export function clear() {
  turner = tapper = null;
  cube.look();
  show(geometry.solved);
}
