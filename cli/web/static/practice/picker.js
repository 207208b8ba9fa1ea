// Choosing cases by their pictures.

import { casePicture } from "../cube/pictures.js";
import { key } from "../lib/controls.js";
import { css } from "../lib/styles.js";
import { h } from "../lib/view.js";

/** @import { Sheet } from "../lib/answers.js" */

export const pickerSheet = css`
  #picker {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(3.5rem, 1fr));
    gap: 0.2rem;
  }
  #picker button {
    flex-direction: column;
    gap: 0;
    padding: 0.15rem 0;
    border-color: var(--line);
    font-size: 0.7rem;
    overflow-wrap: anywhere;
  }
  #picker [aria-pressed="true"] {
    border-color: var(--accent);
    box-shadow: inset 0 0 0 2px var(--accent);
  }
  #picker .group {
    color: var(--accent);
    font-size: 0.6rem;
    overflow-wrap: normal;
  }
  #picker rubik-case {
    --case: 2.9rem;
  }
`;

/** A group's button chooses all of it. @param {Sheet} sheet @param {(chosen: string[]) => void} choose */
export function pickerView({ groups, chosen }, choose) {
  /** @param {import("../lib/view.js").Child} label @param {string[]} names @param {string} [kind] */
  const tile = (label, names, kind) => {
    const isChosen = names.every((name) => chosen.includes(name));
    const others = chosen.filter((name) => !names.includes(name));
    return key(label, () => choose(isChosen ? others : [...others, ...names]), {
      class: kind,
      "aria-pressed": `${isChosen}`,
    });
  };
  return h(
    "div#picker",
    {},
    groups.map(({ title, names, cases }) => [
      tile(title, names, "group"),
      cases.map(({ name, picture }) => tile([casePicture(picture), name], [name])),
    ]),
  );
}
