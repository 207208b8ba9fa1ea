// A turn drawn on the 3D cube, as an arrow on what moves; and a dot where a finger starts.

import { h } from "../lib/view.js";
import { faceOf, geometry } from "./geometry.js";

/** @import { Turn } from "../lib/answers.js" */
/** @typedef {(position: number[]) => number[]} Project from the cube's space to the screen */

const SKIN = 1.52; // from the middle of the cube to just above its stickers, in boxes

/** A line through points, with a head, or two for a half turn. @param {number[][]} points @param {number} heads */
function line(points, heads) {
  const [[x1, y1], [x, y]] = points.slice(-2);
  const [dx, dy] = [x - x1, y - y1].map((along) => (0.3 * along) / Math.hypot(x - x1, y - y1));
  const head = (/** @type {number} */ back) => {
    const [hx, hy] = [x - back * dx, y - back * dy];
    return `M${hx - dx - dy} ${hy - dy + dx}L${hx} ${hy}L${hx - dx + dy} ${hy - dy - dx}`;
  };
  const d = `M${points.join("L")}${[0, 1.1].slice(0, heads).map(head).join("")}`;
  return h("g.pointer", {}, h("path.rim", { d }), h("path.line", { d }));
}

/** One arrow for each layer that moves, on the front if it shows there. @param {Turn} turn @param {Project} project */
export function arrowsOn({ layer, quarters }, project) {
  const { axis, depths } = geometry.layers[layer];
  const along = axis.findIndex(Boolean);
  const way = Math.sign(quarters) * axis[along];
  return depths.map((depth) => {
    const at = depth * axis[along];
    const round = [...Array(14).keys()].map((step) => way * (0.33 * step - 2.2));
    const ends = [-1.15 * way, 1.15 * way];
    const points = [
      ends.map((end) => [at, end, SKIN]),
      ends.map((end) => [-end, at, SKIN]),
      at === 1
        ? round.map((angle) => [Math.sin(angle), Math.cos(angle), SKIN])
        : ends.map((end) => [end, SKIN, at]),
    ][along];
    return line(points.map(project), Math.abs(quarters) === 2 ? 2 : 1);
  });
}

/** It shows through the cube, since fingers push from behind. @param {number} place @param {Project} project */
export function fingerOn(place, project) {
  const [{ position }] = geometry.nodes.filter(({ places }) => places.includes(place));
  const [cx, cy] = project(position.map((step, at) => step + 0.6 * faceOf(place).normal[at]));
  const isBehind = faceOf(place).normal.includes(-1);
  return h("circle.finger", { class: isBehind && "behind", cx, cy, r: 0.3 });
}
