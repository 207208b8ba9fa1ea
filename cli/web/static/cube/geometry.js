// What Python derived from the node graph. The page only moves lists by its permutations.

/** @import { Geometry, Turn } from "../lib/answers.js" */
/** @typedef {ArrayLike<string> & Iterable<string>} Colors a letter for each sticker */

/** @type {Geometry} */
export const geometry = await (await fetch(new URL("../geometry.json", import.meta.url))).json();

export const BLANK = "_";
export const NO_COLORS = BLANK.repeat(54);
export const PLACES = [...Array(54).keys()];

/** @param {number[]} a @param {number[]} b */
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

/**
 * A list with an item for each sticker, after a turn.
 * @template T
 * @param {T[]} items
 * @param {Turn} turn
 */
export function permute(items, { layer, quarters }) {
  const { permutation } = geometry.layers[layer];
  let result = items;
  for (let count = 0; count < (quarters + 4) % 4; count++) {
    const before = result;
    result = [];
    permutation.forEach((to, from) => (result[to] = before[from]));
  }
  return result;
}

/** The turn as it is made backward, for the cube to draw. @param {Turn} turn */
export const backward = (turn) => ({ ...turn, quarters: -turn.quarters });

/** @param {number} place */
export const faceOf = (place) => geometry.faces[Math.floor(place / 9)];

/** The places of a face's stickers, row by row. @param {string} name */
export const placesOf = (name) => PLACES.filter((place) => faceOf(place).name === name);

/** @param {number} place */
export const centerOf = (place) => place - (place % 9) + 4;

/** @param {Colors} colors */
export const isSolved = (colors) => PLACES.every((at) => colors[at] === colors[centerOf(at)]);

/** @param {string} letter */
export const colorName = (letter) => geometry.colors[letter]?.name ?? "blank";

/** Moves as Python writes them. @param {string} moves */
export const turnsIn = (moves) => moves.split(" ").flatMap((name) => geometry.turns[name] ?? []);
