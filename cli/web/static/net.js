// The cube unfolded: U above L F R B, and D below.

import { html } from "./dom.js";
import { geometry } from "./geometry.js";

/** Fill a container with six faces. Returns the 54 cells, which `makeCell` makes from a place. */
export function buildNet(container, makeCell) {
  const cells = [...geometry.solved].map((_, place) => makeCell(place));
  const faces = geometry.faces.map(({ name }, face) =>
    html("div", { class: `face face-${name}` }, ...cells.slice(face * 9, face * 9 + 9)),
  );
  container.append(...faces);
  return cells;
}

/** The stickers in words, for a screen reader. */
export const describe = (colors) =>
  geometry.faces
    .map(({ word }, face) => `${word} ${[...colors].slice(face * 9, face * 9 + 9).join(" ")}`)
    .join("; ");
