// The cube and its net, which every tab shares.

import { Cube } from "./cube.js";
import { $, html } from "./dom.js";
import { geometry, paint } from "./geometry.js";
import { listen } from "./gestures.js";
import { buildNet, describe } from "./net.js";

export const cube = new Cube($("#scene"), (isFront) => ($("#front").hidden = isFront));
const cells = buildNet($("#net"), () => html("span", { class: "sticker" }));
let turner = null;

listen($("#scene"), cube, () => turner);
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

export function clear() {
  turner = null;
  cube.look();
  show(geometry.solved);
}
