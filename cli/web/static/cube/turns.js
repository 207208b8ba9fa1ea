// The one stream of timed turns. Keys, buttons and drags put turns in, and a screen listens.

import { isTaken } from "../lib/controls.js";
import { geometry } from "./geometry.js";

/** @import { Turn } from "../lib/answers.js" */
/** @import { Part } from "../lib/part.js" */
/** @typedef {{ turn: Turn, at: number }} Timed `at` is in Unix milliseconds */

const stream = new EventTarget();

/** @param {Turn} turn */
export function makeTurn(turn, at = Date.now()) {
  stream.dispatchEvent(new CustomEvent("turn", { detail: { turn, at } }));
}

/** @param {Part<any>} part @param {(timed: Timed) => void} listener */
export function onTurn(part, listener) {
  part.listen(stream, "turn", ({ detail }) => listener(detail));
}

/** Let csTimer's keys make turns, while a part is on the page. @param {Part<any>} part */
export function turnByKeys(part) {
  part.listen(window, "keydown", (/** @type {KeyboardEvent} */ event) => {
    const turn = geometry.turns[geometry.keys[event.key.toLowerCase()]];
    if (!turn || isTaken(event)) return;
    event.preventDefault();
    makeTurn(turn);
  });
}
