// Scrambles are kept in store, so that the timer has one before Python is there.

import { forGood, forNow } from "../lib/memory.js";
import { send } from "../lib/python.js";

/** @import { Shuffle } from "../lib/answers.js" */

const STOCK = 100;
const AT_ONCE = 5; // so that a solve's own requests never wait long

/** @type {Promise<void> | null} */
let asking = null;

/** @returns {Shuffle[]} */
const stock = () => forGood.read("scrambles") ?? [];

/** @param {number} count */
const order = (count) =>
  (asking ??= send("shuffle", { count })
    .then(({ shuffles }) => forGood.write("scrambles", [...stock(), ...shuffles]))
    .finally(() => (asking = null)));

/** This browser tab's scramble; nothing if the store is empty. @returns {Shuffle | null} */
export function currentScramble() {
  if (!forNow.read("scramble") && stock().length) {
    const [first, ...others] = stock();
    forGood.write("scrambles", others);
    forNow.write("scramble", first);
  }
  return forNow.read("scramble");
}

export const dropScramble = () => forNow.remove("scramble");

/** Fill the store, and call `grown` as it grows. @param {() => void} grown */
export async function restock(grown) {
  while (stock().length <= STOCK - AT_ONCE) {
    await order(forNow.read("scramble") ? AT_ONCE : 1);
    grown();
  }
}
