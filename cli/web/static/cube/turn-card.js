// A tap on any written move shows it on a cube.

import { button } from "../lib/controls.js";
import { define, Part } from "../lib/part.js";
import { css } from "../lib/styles.js";
import { h } from "../lib/view.js";
import { arrowSheet, spelledOut } from "./arrows.js";
import { cube } from "./cube.js";
import { geometry } from "./geometry.js";

/** @import { Turn } from "../lib/answers.js" */

const sheet = css`
  dialog {
    width: 18rem;
    margin: auto;
    padding: 0.75rem;
    border: 1px solid var(--line);
    border-radius: 14px;
    background: var(--card);
    color: inherit;
    --cubie: 2.2rem;
  }
`;

/** The move that is written at a point, in the text of an element. @param {Element} element @param {MouseEvent} point */
function turnAt(element, { clientX: x, clientY: y }) {
  const range = new Range();
  for (const node of element.childNodes) {
    const words =
      node instanceof Text ? node.data.matchAll(/(?<![A-Za-z'])[A-Za-z]w?[2']?(?![A-Za-z])/g) : [];
    for (const { 0: word, index } of words) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const { left, right, top, bottom } = range.getBoundingClientRect();
      if (left - 4 <= x && x <= right + 4 && top <= y && y <= bottom) return geometry.turns[word];
    }
  }
  return undefined;
}

/** @extends {Part<{ turn: Turn | null }>} */
class TurnCard extends Part {
  constructor() {
    super({ turn: null }, arrowSheet, sheet);
  }

  /** @param {Turn} turn */
  show(turn) {
    this.set({ turn });
    this.#dialog.showModal();
  }

  get #dialog() {
    return /** @type {HTMLDialogElement} */ (this.find("dialog"));
  }

  view() {
    const { turn } = this.state;
    const close = () => this.#dialog.close();
    const onclick = (/** @type {Event} */ { target }) => target === this.#dialog && close();
    return h(
      "dialog#turn",
      { onclick, "aria-label": "A move" },
      turn &&
        h(
          "div.stack",
          {},
          cube({ colors: geometry.solved, arrow: turn }),
          spelledOut(turn),
          button("Close", close),
        ),
    );
  }
}

define("rubik-turn-card", TurnCard);
const card = document.body.appendChild(new TurnCard());

/** @param {Element} element @param {MouseEvent} point */
export function showTurnAt(element, point) {
  const turn = turnAt(element, point);
  if (turn && !String(getSelection())) card.show(turn);
}
