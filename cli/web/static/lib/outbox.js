// Changes to solves and settings wait here until the history has taken them. Each has a key of its own in the
// browser's storage, so that two tabs never write over each other's.

import { forGood, newKey } from "./memory.js";

/**
 * @typedef {object} Timed a solve as the page timed it
 * @property {string} session
 * @property {number} at Unix milliseconds
 * @property {string} scramble
 * @property {number} millis
 * @property {string} [typed] the time as it was typed, for Python to read in the place of `millis`
 * @property {number[]} [ends] the milliseconds at which its splits ended
 * @property {string} [moves]
 * @property {string} [source]
 * @property {string} [event]
 */
/** @typedef {{ penalty?: number, dnf?: boolean, comment?: string, deleted?: boolean }} Values */
/** @typedef {{ solve: Timed, key?: undefined } | { key: string, solve?: undefined }} Target */
/** @typedef {{ setting: string, value: string, event?: string }} Setting `event` is a new session's */
/** @typedef {Partial<{ solve: Timed, key: string } & Setting> & Values} Changed */
/** @typedef {Changed & { id: string, at: number }} Change */

const PREFIX = "change ";
export const FIRST_SESSION = "Timer";

/** The oldest first. @returns {Change[]} */
export const waiting = () =>
  forGood
    .keysFrom(PREFIX)
    .flatMap((key) => forGood.read(key) ?? [])
    .sort((a, b) => a.at - b.at);

/** @param {Changed} change @returns {Change} */
export function post(change) {
  const id = newKey();
  const at = Math.max(Date.now(), (waiting().at(-1)?.at ?? 0) + 1);
  forGood.write(PREFIX + id, { ...change, id, at });
  return { ...change, id, at };
}

/** @param {Change[]} changes */
export function forget(changes) {
  for (const { id } of changes) forGood.remove(PREFIX + id);
}

/** Take over the solves that waited in the browser's storage 1. */
export function takeUnsent() {
  for (const { at, scramble, millis, moves, penalty } of Object.values(
    forGood.read("unsent") ?? {},
  )) {
    const solve = { session: FIRST_SESSION, at, scramble, millis, moves };
    if (scramble) post({ solve, penalty: penalty === "+2" ? 2 : 0, dnf: penalty === "DNF" });
  }
  forGood.remove("unsent");
}
