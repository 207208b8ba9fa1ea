// Arrows over the 3D cube, from pieces to where they go. They show through it, as a dot in the
// piece's colors does, because a cross is built where one cannot see.

import { css } from "../lib/styles.js";
import { h } from "../lib/view.js";
import { geometry } from "./geometry.js";

/** @typedef {{ from: number, to: number, colors: string[] }} Trail between stickers' places */

const OUT = 1.3; // from the middle of the cube to a piece's dot, in boxes
const DOT = 0.2;

export const trailSheet = css`
  #trails {
    position: absolute;
    width: 5.5em;
    height: 5.5em;
    pointer-events: none;
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  #trails .rim {
    stroke: #fff;
    stroke-width: 0.2;
  }
  #trails .line {
    stroke: #14161b;
    stroke-width: 0.1;
  }
  #trails .other .rim {
    stroke-width: 0.11;
  }
  #trails .other .line {
    stroke-width: 0.05;
    stroke-dasharray: 0.1 0.12;
  }
  #trails .pointer .rim {
    stroke-width: 0.28;
  }
  #trails .pointer .line {
    stroke-width: 0.14;
  }
  #trails .finger {
    fill: #f2b18c;
    stroke: #14161b;
    stroke-width: 0.08;
  }
  #trails .finger.behind {
    fill-opacity: 0.7;
    stroke-dasharray: 0.1 0.14;
  }
  #trails .dot {
    stroke: #14161b;
    stroke-width: 0.04;
  }
`;

/** A bow away from the middle of the cube, with its head. @param {number[]} start @param {number[]} end */
function bow([x1, y1], [x2, y2]) {
  const side = Math.sign((x1 + x2) * (y2 - y1) - (y1 + y2) * (x2 - x1)) || 1;
  const [x, y] = [(x1 + x2) / 2 + (side * (y2 - y1)) / 4, (y1 + y2) / 2 - (side * (x2 - x1)) / 4];
  const back = Math.atan2(y - y2, x - x2);
  const barbs = [-0.5, 0.5].map(
    (by) => `${x2 + 0.32 * Math.cos(back + by)} ${y2 + 0.32 * Math.sin(back + by)}`,
  );
  return `M${x1} ${y1}Q${x} ${y} ${x2} ${y2}M${barbs[0]}L${x2} ${y2}L${barbs[1]}`;
}

/** A slice of a disc for each color. @param {number[]} center @param {string[]} colors */
function dot([x, y], colors) {
  /** @param {number} part */
  const rim = (part) => {
    const angle = (2 * Math.PI * part) / colors.length;
    return `${x + DOT * Math.sin(angle)} ${y - DOT * Math.cos(angle)}`;
  };
  return colors.map((color, at) =>
    h("path.dot", {
      d: `M${x} ${y}L${rim(at)}A${DOT} ${DOT} 0 0 1 ${rim(at + 1)}Z`,
      fill: geometry.colors[color].paint,
    }),
  );
}

/**
 * The first trail is the main one.
 * @param {Trail[]} trails
 * @param {(position: number[]) => number[]} project from the cube's space to the screen, in boxes
 * @param {import("../lib/view.js").Child} more to draw above them
 */
export function trailsView(trails, project, more) {
  /** @param {number} place */
  const point = (place) => {
    const [{ position }] = geometry.nodes.filter(({ places }) => places.includes(place));
    return project(position.map((step) => step * OUT));
  };
  const lines = trails.map(({ from, to }, at) => {
    const [start, end] = [from, to].map(point);
    const d = bow(start, end);
    return (
      `${start}` !== `${end}` &&
      h("g.trail", { class: at > 0 && "other" }, h("path.rim", { d }), h("path.line", { d }))
    );
  });
  return h(
    "svg#trails",
    { viewBox: "-2.75 -2.75 5.5 5.5", "aria-hidden": "true" },
    lines.toReversed(),
    trails.map(({ from, colors }) => dot(point(from), colors)),
    more,
  );
}
