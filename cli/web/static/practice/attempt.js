// One attempt at an exercise. The browser tab keeps it, so that a reload loses nothing.

import { forNow } from "../lib/memory.js";

/**
 * @typedef {object} Attempt
 * @property {string} key under which the history stores it once
 * @property {number} since when the exercise was first shown
 * @property {number} [millis] until the clock was stopped, or the first move typed
 * @property {string} [typed]
 * @property {boolean} [isTaught] its lesson has been seen
 */

const KEPT = 30;

/** @returns {Attempt[]} */
const kept = () => forNow.read("attempts") ?? [];

/** @param {string} key */
export const attemptOf = (key) => kept().find((one) => one.key === key);

/** @param {Attempt} attempt */
export function keepAttempt(attempt) {
  forNow.write(
    "attempts",
    [attempt, ...kept().filter(({ key }) => key !== attempt.key)].slice(0, KEPT),
  );
  return attempt;
}

/** @param {Attempt} attempt */
export const millisOf = ({ millis, since }) =>
  millis ?? Math.max(0, Math.min(1e9, Date.now() - since));
