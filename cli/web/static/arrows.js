// A move as a picture: the front of a cube, with an arrow on what turns.

import { html, svg } from "./dom.js";
import { geometry } from "./geometry.js";

const CELL = 12;
const RADIUS = 11;

/** An arrow that points up, `x` from the middle. */
function straight(x, twice) {
  const head = (y) => `M${x - 4} ${y + 5}l4 -5l4 5`;
  return `M${x} 14V-14${head(-14)}${twice ? head(-8) : ""}`;
}

/** An arrow that runs clockwise around the middle. */
function round(twice) {
  const head = (x) => `M${x - 5} ${-RADIUS - 4}l5 4l-5 4`;
  const arc = `M${RADIUS} 0A${RADIUS} ${RADIUS} 0 1 1 0 ${-RADIUS}h${twice ? 8 : 3}`;
  return arc + head(3) + (twice ? head(8) : "");
}

/** The picture of a turn. An arrow on a layer behind the front is dashed. */
function arrow({ layer, quarters }) {
  const { axis, depths } = geometry.layers[layer];
  const along = axis.findIndex(Boolean);
  const offsets = depths.map((depth) => depth * axis[along]);
  const way = Math.sign(quarters) * axis[along];
  const twice = Math.abs(quarters) === 2;
  const d =
    along === 2 ? round(twice) : offsets.map((offset) => straight(offset * CELL, twice)).join("");
  const transform = [`scale(1 ${way})`, `rotate(-90) scale(1 ${way})`, `scale(${way} 1)`][along];
  const lines = [-0.5, 0.5].map((at) => `M${at * CELL} -18v36M-18 ${at * CELL}h36`).join("");
  const kind = along === 2 && !offsets.includes(1) ? "way behind" : "way";
  return svg(
    "svg",
    { class: "arrow", viewBox: "-19 -19 38 38", "aria-hidden": "true" },
    svg("rect", { x: -18, y: -18, width: 36, height: 36, rx: 4 }),
    svg("path", { d: lines }),
    svg("path", { class: kind, d, transform }),
  );
}

/** A turn as its picture, its letter and its words. */
export const spelledOut = (turn) => [
  arrow(turn),
  html("b", { class: "moves" }, turn.name),
  html("span", {}, turn.words),
];
