// The twelve edge nodes and their links, with the walk of one edge and the locked nodes.

import { css } from "../lib/styles.js";
import { h } from "../lib/view.js";
import { geometry } from "./geometry.js";
import { paintOf } from "./stickers.js";

/** @import { Colors } from "./geometry.js" */
/** @typedef {typeof nodes[number]} Node */

const RADIUS = 21;
const RINGS = [66, 138, 204]; // by height: as if looking down into the cube

const nodes = geometry.edges.map((name, number) => {
  const [
    {
      position: [x, y, z],
      places,
    },
  ] = geometry.nodes.filter((node) => node.name === name);
  const scale = RINGS[y + 1] / Math.hypot(x, z);
  return { name, number, places, x: x * scale, y: z * scale, isTop: y > 0 };
});

export const graphSheet = css`
  #graph {
    text-align: center;
  }
  #graph svg {
    width: 100%;
    max-height: 52vh;
    text-anchor: middle;
  }
  #graph text {
    fill: var(--mark, var(--ink));
    font-size: 13px;
    font-weight: 700;
    dominant-baseline: central;
  }
  .link {
    --mark: var(--muted);
  }
  .link path {
    fill: none;
    stroke: var(--line);
    stroke-width: 2;
  }
  .link circle {
    fill: var(--card);
  }
  .detour,
  .away {
    --accent: var(--bad);
  }
  .link:is(.ahead, .walked) :is(path, circle) {
    stroke: var(--accent);
  }
  .link:is(.ahead, .walked) path {
    stroke-width: 5;
  }
  .link.ahead path {
    stroke-dasharray: 7 4;
  }
  .link.walked {
    --mark: var(--on-accent);
  }
  .link.walked circle {
    fill: var(--accent);
  }
  .node circle {
    fill: var(--well);
    stroke: var(--edge);
  }
  .node.on-path circle {
    fill: var(--tint);
    stroke: var(--accent);
    stroke-width: 2.5;
  }
  .node.locked {
    --mark: var(--card);
  }
  .node.locked circle {
    fill: var(--ink);
  }
  .traveler {
    --mark: #14161b;
  }
  .traveler circle {
    fill: none;
    stroke: var(--accent);
    stroke-width: 4;
  }
  .padlock {
    fill: var(--card);
    stroke: var(--ink);
    stroke-width: 1.6;
  }
  .padlock rect {
    fill: var(--ink);
  }
`;

/** @param {Node} node */
const on = ({ x, y }) => `translate(${x} ${y})`;

/**
 * The top face's links bend around the middle ring.
 * @param {Node} a
 * @param {Node} b
 * @param {string} label
 */
function link(a, b, label, kind = "") {
  const bend = a.isTop && b.isTop ? 1.85 : 1;
  const [viaX, viaY] = [((a.x + b.x) / 2) * bend, ((a.y + b.y) / 2) * bend];
  const [x, y] = [(a.x + b.x + 2 * viaX) / 4, (a.y + b.y + 2 * viaY) / 4];
  return h(
    "g.link",
    { class: kind },
    h("path", { d: `M${a.x} ${a.y}Q${viaX} ${viaY} ${b.x} ${b.y}` }),
    h("circle", { cx: x, cy: y, r: kind ? 12 : 8 }),
    h("text", { x, y }, label),
  );
}

/** @param {Node} node */
const padlock = (node) =>
  h(
    "g.padlock",
    { transform: `${on(node)} translate(18 -18)` },
    h("circle", { r: 10 }),
    h("path", { d: "M-3 0v-3a3 3 0 0 1 6 0v3" }),
    h("rect", { x: -4, y: 0, width: 8, height: 5, rx: 1 }),
  );

/** An edge on its way, in its own two colors. @param {Node} node @param {Colors} colors */
const traveler = (node, colors, kind = "") =>
  h(
    "g.traveler",
    { class: kind, transform: on(node) },
    node.places.map((place, half) => [
      h("path", { d: `M0 -20A20 20 0 0 ${half} 0 20z`, fill: paintOf(colors[place]) }),
      h("text", { x: half ? 9 : -9 }, colors[place]),
    ]),
    h("circle", { r: RADIUS }),
  );

/** @param {import("./timeline.js").Placed | undefined} scene @param {number} at @param {Colors} colors */
export function graph(scene, at, colors) {
  const { route = [], locked: others = [] } = scene?.walk ?? {};
  const done = at - (scene?.start ?? 0);
  const home = done === route.length - 1 ? route.slice(-1) : [];
  const locked = others.filter((one) => one[done] === one[0]).map((one) => one[0]);
  const away = others.filter((one) => one[done] !== one[0]).map((one) => one[done]);
  /** @param {number[]} way */
  const links = (way, kind = "") =>
    scene?.turns.map(({ name }, index) => {
      const [from, to] = [nodes[way[index]], nodes[way[index + 1]]];
      return from !== to && link(from, to, name, `${kind} ${index < done ? "walked" : "ahead"}`);
    });
  /** @param {number[]} numbers */
  const names = (numbers) => numbers.map((number) => nodes[number].name).join(", ") || "none";
  const label = `The node graph. Path: ${names(route)}. Locked: ${names(locked)}.`;
  return h(
    "figure#graph",
    {},
    h(
      "svg",
      { viewBox: "-232 -232 464 464", role: "img", "aria-label": label },
      geometry.links.map(({ from, to, face }) => link(nodes[from], nodes[to], face)),
      others.map((one) => links(one, "detour")),
      links(route),
      nodes.map((node) =>
        h(
          "g.node",
          {
            class: locked.includes(node.number)
              ? "locked"
              : route.includes(node.number) && "on-path",
            transform: on(node),
          },
          h("circle", { r: RADIUS }),
          h("text", { y: -6 }, node.number),
          h("text", { y: 8 }, node.name),
        ),
      ),
      away.map((number) => traveler(nodes[number], colors, "away")),
      route.length > 0 && traveler(nodes[route[done]], colors),
      [...locked, ...home].map((number) => padlock(nodes[number])),
    ),
    h("figcaption.muted", {}, "Blue is the edge's path. Red is a locked edge, away for a moment."),
  );
}
