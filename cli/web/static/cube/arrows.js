// A move as a picture: the front of a cube, with an arrow on what turns.

import { css } from "../lib/styles.js";
import { h } from "../lib/view.js";
import { geometry } from "./geometry.js";

/** @import { Turn } from "../lib/answers.js" */

const CELL = 12;

export const arrowSheet = css`
  .turn {
    display: flex;
    align-items: center;
    gap: 0.5rem;
  }
  .turn b {
    min-width: 1.6rem;
  }
  .arrow {
    flex: none;
    width: 2.2rem;
    fill: none;
    stroke: var(--line);
  }
  .arrow rect {
    stroke: var(--edge);
  }
  .arrow .way {
    stroke: var(--accent);
    stroke-width: 2.6;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .arrow .behind {
    stroke-dasharray: 3 4;
  }
  .arrow.whole rect {
    fill: var(--tint);
    stroke: var(--accent);
  }
`;

/** An arrow that points up, `x` from the middle. @param {number} x @param {boolean} isTwice */
function straight(x, isTwice) {
  const heads = (isTwice ? [-14, -8] : [-14]).map((y) => `M${x - 4} ${y + 5}l4 -5l4 5`);
  return `M${x} 14V-14${heads.join("")}`;
}

/** An arrow that runs clockwise around the middle. @param {number} r @param {boolean} isTwice */
function round(r, isTwice) {
  const heads = (isTwice ? [3, 8] : [3]).map((x) => `M${x - 4} ${-r - 3}l4 3l-4 3`);
  return `M${r} 0A${r} ${r} 0 1 1 0 ${-r}h${isTwice ? 8 : 3}${heads.join("")}`;
}

/**
 * An arrow on a layer behind the front is dashed. The whole cube is tinted, and where it turns
 * like the front it is drawn small, inside its arrow.
 * @param {Turn} turn
 */
export function arrow({ layer, quarters }) {
  const { axis, depths } = geometry.layers[layer];
  const along = axis.findIndex(Boolean);
  const offsets = depths.map((depth) => depth * axis[along]);
  const way = Math.sign(quarters) * axis[along];
  const [isTwice, isWhole, isRound] = [Math.abs(quarters) === 2, depths.length === 3, along === 2];
  const d = isRound
    ? round(isWhole ? 15.5 : 11, isTwice)
    : offsets.map((offset) => straight(offset * CELL, isTwice)).join("");
  const transform = [`scale(1 ${way})`, `rotate(-90) scale(1 ${way})`, `scale(${way} 1)`][along];
  const lines = [-0.5, 0.5].map((at) => `M${at * CELL} -18v36M-18 ${at * CELL}h36`).join("");
  return h(
    "svg.arrow",
    { class: isWhole && "whole", viewBox: "-20 -20 40 40", "aria-hidden": "true" },
    h(
      "g",
      { transform: isWhole && isRound && "scale(0.45)" },
      h("rect", { x: -18, y: -18, width: 36, height: 36, rx: 4 }),
      h("path", { d: lines }),
    ),
    h("path.way", { class: isRound && !offsets.includes(1) && "behind", d, transform }),
  );
}

/** A turn as its picture, its letter and its words. @param {Turn} turn */
export const spelledOut = (turn) =>
  h("span.turn", {}, arrow(turn), h("b.moves", {}, turn.name), h("span", {}, turn.words));
