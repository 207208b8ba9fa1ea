// Flat pictures of a cube: its net, and a case.

import { define, Part } from "../lib/part.js";
import { css } from "../lib/styles.js";
import { h } from "../lib/view.js";
import { faceOf, geometry, NO_COLORS, placesOf } from "./geometry.js";
import { describe, paintOf, sticker } from "./stickers.js";

/** @import { Picture } from "../lib/answers.js" */
/** @import { Colors } from "./geometry.js" */
/** @typedef {{ colors: Colors, marked?: number }} NetSettings `marked` is a place to ask about */
/** @typedef {number[]} Vector */

const netSheet = css`
  :host {
    width: 100%;
    max-width: var(--net, 14rem);
    margin-inline: auto;
    container-type: inline-size;
  }
  #net {
    display: grid;
    grid-template-areas: ". U . ." "L F R B" ". D . .";
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 1.5cqi;
    font-size: 5cqi;
  }
  .face {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 1px;
  }
  .sticker {
    aspect-ratio: 1;
    min-height: 0;
    box-shadow: inset 0 0 0 1px #0004;
  }
  .marked {
    z-index: 1;
    outline: 3px solid var(--ink);
  }
  .marked::after {
    content: "?";
    color: #14161b;
  }
`;

/** @extends {Part<NetSettings>} */
class Net extends Part {
  constructor() {
    super({ colors: NO_COLORS }, netSheet);
  }

  /** @param {NetSettings} settings */
  set settings({ colors, marked }) {
    this.set({ colors, marked });
  }

  view() {
    const { colors, marked } = this.state;
    return h(
      "div#net",
      { role: "img", "aria-label": `The cube unfolded. ${describe(colors)}` },
      geometry.faces.map(({ name }) =>
        h(
          "div.face",
          { style: { "grid-area": name }, "aria-hidden": "true" },
          placesOf(name).map((at) =>
            sticker(colors[at], true, { class: at === marked && "marked" }),
          ),
        ),
      ),
    );
  }
}

const caseSheet = css`
  :host {
    flex: none;
    width: var(--case, 4.5rem);
  }
  svg {
    display: block;
    text-anchor: middle;
    dominant-baseline: central;
  }
  polygon {
    stroke: #14161b;
    stroke-width: 0.05;
    stroke-linejoin: round;
  }
  text {
    fill: var(--letter);
    font-size: 0.45px;
    font-weight: 600;
  }
`;

/**
 * How each view sees a sticker's corner, and which stickers it shows. From above, the top rows of
 * the sides are folded up.
 * @type {Record<string, { box: string, label: string, shows(at: Vector, normal: Vector): boolean, flat(point: Vector, normal: Vector): number[] }>}
 */
const VIEWS = {
  top: {
    box: "-2.05 -2.05 4.1 4.1",
    label: "The top layer, seen from above",
    shows: ([, y]) => y === 1,
    flat([x, y, z], [right, up, front]) {
      const out = up ? 0 : 0.08 + (1.5 - y) * 0.42;
      return [x + right * out, z + front * out];
    },
  },
  corner: {
    box: "-2.75 -2.75 5.5 5.5",
    label: "The top, the front and the right",
    shows: (_, normal) => normal.includes(1),
    flat: ([x, y, z]) => [(x - z) * 0.8, (x + z) * 0.42 - y * 0.9],
  },
  left: {
    box: "-2.75 -2.75 5.5 5.5",
    label: "The top, the left and the front",
    shows: (_, [right, up, front]) => up + front - right === 1,
    flat: ([x, y, z]) => [(x + z) * 0.8, (z - x) * 0.42 - y * 0.9],
  },
};

/** The four corners of a sticker. @param {Vector} position @param {Vector} normal */
function outline(position, normal) {
  const [first, second] = [0, 1, 2].filter((axis) => !normal[axis]);
  return [-1, 1, 1, -1].map((along, at) =>
    position.map(
      (value, axis) =>
        value + (axis === first ? along : axis === second ? (at < 2 ? -1 : 1) : normal[axis]) / 2,
    ),
  );
}

/** @extends {Part<Picture>} */
class Case extends Part {
  constructor() {
    super({ colors: NO_COLORS, view: "top" }, caseSheet);
  }

  /** @param {Picture} settings */
  set settings({ colors, view }) {
    if (colors !== this.state.colors || view !== this.state.view) this.set({ colors, view });
  }

  view() {
    const { colors } = this.state;
    const { box, label, shows, flat } = VIEWS[this.state.view];
    const stickers = geometry.nodes.flatMap(({ position, places }) =>
      places.map((at) => {
        const { normal } = faceOf(at);
        if (!shows(position, normal)) return null;
        const points = outline(position, normal).map((point) => flat(point, normal));
        const [x, y] = [0, 1].map((axis) => (points[0][axis] + points[2][axis]) / 2);
        return [
          h("polygon", { points: points.join(" "), style: { fill: paintOf(colors[at]) } }),
          colors[at] in geometry.colors && h("text", { x, y }, colors[at]),
        ];
      }),
    );
    return h("svg", { viewBox: box, role: "img", "aria-label": label }, stickers);
  }
}

export const net = define("rubik-net", Net);
export const casePicture = define("rubik-case", Case);
