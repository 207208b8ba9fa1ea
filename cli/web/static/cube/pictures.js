// Flat pictures of a cube: its net, and a last layer seen from above.

import { define, Part } from "../lib/part.js";
import { css } from "../lib/styles.js";
import { h } from "../lib/view.js";
import { centerOf, geometry, NO_COLORS, placesOf } from "./geometry.js";
import { describe, sticker } from "./stickers.js";

/** @import { Colors } from "./geometry.js" */
/** @typedef {{ colors: Colors, marked?: number }} NetSettings `marked` is a place to ask about */
/** @typedef {{ colors: Colors, onlyTop: boolean }} CaseSettings */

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
    width: var(--case, 4.5rem);
    container-type: inline-size;
  }
  div {
    display: grid;
    grid-template: 2fr repeat(3, 5fr) 2fr / 2fr repeat(3, 5fr) 2fr;
    gap: 2cqi;
    aspect-ratio: 1;
    font-size: 9cqi;
  }
  .sticker {
    min-height: 0;
    box-shadow: inset 0 0 0 1px #0005;
  }
`;

/** @extends {Part<CaseSettings>} */
class Case extends Part {
  constructor() {
    super({ colors: NO_COLORS, onlyTop: false }, caseSheet);
  }

  /** @param {CaseSettings} settings */
  set settings(settings) {
    this.set(settings);
  }

  view() {
    const { colors, onlyTop } = this.state;
    const top = colors[centerOf(placesOf("U")[0])];
    const stickers = geometry.nodes
      .filter(({ position }) => position[1] === 1)
      .flatMap(({ position: [x, , z], places }) =>
        places.map((at) => {
          const [right, , front] = geometry.faces[Math.floor(at / 9)].normal;
          const style = { "grid-area": `${3 + z + front} / ${3 + x + right}` };
          return sticker(colors[at], !onlyTop || colors[at] === top, {
            style,
            "aria-hidden": "true",
          });
        }),
      );
    return h("div", { role: "img", "aria-label": "The top layer, seen from above" }, stickers);
  }
}

export const net = define("rubik-net", Net);
export const casePicture = define("rubik-case", Case);
