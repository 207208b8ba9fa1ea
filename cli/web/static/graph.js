// The twelve edge nodes and their links, with the walk of one edge and the locked nodes.

import { $, svg } from "./dom.js";
import { geometry } from "./geometry.js";

const RADIUS = 21;
const RINGS = { 1: 204, 0: 138, "-1": 66 }; // by height: as if looking down into the cube

const nodes = geometry.edges.map((name, number) => {
  const {
    position: [x, y, z],
    places,
  } = geometry.nodes.find((node) => node.name === name);
  const scale = RINGS[y] / Math.hypot(x, z);
  return { name, number, places, x: x * scale, y: z * scale };
});

/** A link's line and its middle. The top face's links bend around the middle ring. */
function course(a, b) {
  const bend = [a, b].every(({ name }) => name.includes("U")) ? 1.85 : 1;
  const [x, y] = [((a.x + b.x) / 2) * bend, ((a.y + b.y) / 2) * bend];
  return {
    d: `M${a.x} ${a.y}Q${x} ${y} ${b.x} ${b.y}`,
    x: (a.x + b.x + 2 * x) / 4,
    y: (a.y + b.y + 2 * y) / 4,
  };
}

function link(a, b, label, kind) {
  const { d, x, y } = course(a, b);
  const tag = [svg("circle", { cx: x, cy: y, r: kind ? 12 : 8 }), svg("text", { x, y }, label)];
  return svg("g", { class: `link ${kind}` }, svg("path", { d }), ...tag);
}

function padlock() {
  const shackle = svg("path", { d: "M-3 0v-3a3 3 0 0 1 6 0v3" });
  const body = svg("rect", { x: -5, y: -1, width: 10, height: 7, rx: 1.5 });
  return svg(
    "g",
    { class: "padlock", transform: "translate(18 -18)" },
    svg("circle", { r: 10 }),
    shackle,
    body,
  );
}

/** The traveling edge, in its own two colors. */
function traveler({ x, y, places }, colors, kind) {
  const halves = places.flatMap((place, half) => [
    svg("path", {
      d: `M0 -20A20 20 0 0 ${half} 0 20z`,
      fill: geometry.colors[colors[place]].paint,
    }),
    svg("text", { x: half ? 9 : -9 }, colors[place]),
  ]);
  return svg(
    "g",
    { class: `traveler ${kind}`, transform: `translate(${x} ${y})` },
    ...halves,
    svg("circle", { r: RADIUS }),
  );
}

export function drawGraph({ at, scene, colors }) {
  const { route = [], locked: others = [] } = scene?.walk ?? {};
  const done = at - scene?.start;
  const home = done === route.length - 1 ? [route.at(-1)] : [];
  const locked = others.filter((one) => one[done] === one[0]).map((one) => one[0]);
  const away = others.filter((one) => one[done] !== one[0]).map((one) => one[done]);
  const links = (way, kind) =>
    way.slice(1).flatMap((to, index) => {
      const state = `${kind} ${index < done ? "walked" : "ahead"}`;
      const { name } = scene.turns[index];
      return to === way[index] ? [] : link(nodes[way[index]], nodes[to], name, state);
    });
  const walked = [...others.flatMap((one) => links(one, "detour")), ...links(route, "")];
  const circles = nodes.map(({ name, number, x, y }) => {
    const kind = locked.includes(number) ? "locked" : route.includes(number) ? "on-path" : "";
    const label = [
      svg("text", { y: -6 }, String(number)),
      svg("text", { y: 8, class: "name" }, name),
    ];
    return svg(
      "g",
      { class: `node ${kind}`, transform: `translate(${x} ${y})` },
      svg("circle", { r: RADIUS }),
      ...label,
    );
  });
  const locks = [...locked, ...home].map((number) =>
    svg("g", { transform: `translate(${nodes[number].x} ${nodes[number].y})` }, padlock()),
  );
  const picture = $("#graph svg");
  picture.replaceChildren(
    ...geometry.links.map(({ from, to, face }) => link(nodes[from], nodes[to], face, "")),
    ...walked,
    ...circles,
    ...away.map((number) => traveler(nodes[number], colors, "away")),
    ...(route.length ? [traveler(nodes[route[done]], colors, "")] : []),
    ...locks,
  );
  const names = (numbers) => numbers.map((number) => nodes[number].name).join(", ") || "none";
  picture.ariaLabel = `The node graph. Path: ${names(route)}. Locked: ${names(locked)}.`;
  $("#graph").hidden = false;
}
