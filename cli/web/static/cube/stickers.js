// One sticker, and all of them in words.

import { h } from "../lib/view.js";
import { colorName, geometry, placesOf } from "./geometry.js";

/** @import { Colors } from "./geometry.js" */

/** @param {string} letter */
export const paintOf = (letter) => geometry.colors[letter]?.paint ?? "var(--unlit)";

/** One that is not lit is light gray. @param {string} letter @param {import("../lib/view.js").Props} [props] */
export function sticker(letter, isLit = true, props = {}) {
  const shown = isLit && letter in geometry.colors ? letter : "";
  return h(
    "span.sticker",
    { ...props, style: { ...props.style, "--paint": paintOf(shown) } },
    shown,
  );
}

/** For a screen reader. @param {Colors} colors */
export const describe = (colors) =>
  geometry.faces
    .map(
      ({ name, word }) =>
        `${word}: ${placesOf(name)
          .map((at) => colorName(colors[at]))
          .join(" ")}`,
    )
    .join("; ");
