// The one stream of timed turns. Keys, buttons, drags and a smart cube put turns in, and a screen listens.

import { isTaken } from "../lib/controls.js";
import { geometry } from "./geometry.js";

/** @import { Turn } from "../lib/answers.js" */
/** @import { Part } from "../lib/part.js" */
/**
 * @typedef {object} Timed
 * @property {Turn} turn
 * @property {number} at Unix milliseconds
 * @property {boolean} isSmart its face is then named as with white on top and green in front
 */

const stream = new EventTarget();

/** @param {Turn} turn */
export function makeTurn(turn, at = Date.now(), isSmart = false) {
  stream.dispatchEvent(new CustomEvent("turn", { detail: { turn, at, isSmart } }));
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
