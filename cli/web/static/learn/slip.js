// Finding a slip: a question about one sticker, or what the answers have shown.

import { cube } from "../cube/cube.js";
import { geometry, NO_COLORS } from "../cube/geometry.js";
import { isCenter } from "../cube/painting.js";
import { net } from "../cube/pictures.js";
import { sticker } from "../cube/stickers.js";
import { button } from "../lib/controls.js";
import { css } from "../lib/styles.js";
import { h } from "../lib/view.js";

/** @import { Slip } from "../lib/answers.js" */
/**
 * @typedef {object} Choices
 * @property {(place: number, letter: string) => void} name
 * @property {(guess: NonNullable<Slip["guess"]>) => void} resume
 * @property {() => void} repaint
 */

export const slipSheet = css`
  #colors {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.4rem;
  }
  #colors button {
    padding-inline: 0.3rem;
  }
  #colors .sticker {
    flex: none;
    width: 1.4rem;
    height: 1.4rem;
    box-shadow: inset 0 0 0 1px #0005;
  }
`;

/** @param {Slip} slip @param {string} seen @param {Choices} choices */
export function slipView(
  { place, question, hold, colors: held = NO_COLORS, guess },
  seen,
  { name, resume, repaint },
) {
  if (place !== undefined) {
    const colors = Object.entries(geometry.colors).map(([letter, color]) =>
      button([sticker(letter, true, { "aria-hidden": "true" }), color.name], () =>
        name(place, letter),
      ),
    );
    return [
      h("p#hold", {}, h("b", {}, hold), " A few stickers will show what happened."),
      h("h2#question", {}, question),
      net({
        colors: [...seen].map((letter, at) => (isCenter(at) ? held[at] : letter)),
        marked: place,
      }),
      h("div#colors", {}, colors),
    ];
  }
  if (!guess) {
    return [
      h("h2", {}, "No single slip fits"),
      h("p", {}, question),
      button("Give my cube again", repaint, { class: "primary" }),
    ];
  }
  return [
    h("h2#found", {}, guess.words),
    h("p", {}, question),
    cube({ colors: guess.colors }),
    net({ colors: guess.colors }),
    button("Yes, go on", () => resume(guess), { class: "primary" }),
    button("No, give my cube again", repaint),
  ];
}
