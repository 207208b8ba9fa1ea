// A plan in the address: `left` counts the exercises of this step, and `then` has the later steps.

import { href, read } from "../lib/address.js";

export const CHECK_UP = "check-up"; // as a drill's `course`

/** @param {import("../lib/answers.js").Drill[]} drills */
export const planAddress = ([first, ...later]) =>
  href("train", { ...first, then: later.map((one) => href("train", one)).join(" ") });

/**
 * Where a plan leads after this exercise; null while its step goes on, or if there is no plan.
 * @param {Record<string, string | undefined>} fields
 */
export function onward({ left, then = "", over, course }) {
  if (!left || (Number(left) > 1 && !(over && course))) return null;
  const later = then.split(" ").filter(Boolean);
  return later.length ? planAddress(later.map((one) => read(one).fields)) : "#progress";
}
