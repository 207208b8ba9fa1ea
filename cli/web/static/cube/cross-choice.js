// The list of cross colors.

import { choice } from "../lib/controls.js";
import { geometry } from "./geometry.js";

/** @param {string} chosen @param {(cross: string) => unknown} choose */
export function crossChoice(chosen, choose) {
  const colors = Object.values(geometry.colors).map(({ name }) => [name, name]);
  const several = Object.entries({ "white,yellow": "white or yellow", any: "any" });
  return choice("Cross color", [...colors, ...several], chosen, choose);
}
