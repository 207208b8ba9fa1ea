// A smart cube names a face by its center, however it is held. A hold is any colors with its centers.

import { backward, geometry, permute, turnsIn } from "../cube/geometry.js";

/** @import { Turn } from "../lib/answers.js" */
/** @import { Colors } from "../cube/geometry.js" */
/** @import { Timed } from "../cube/turns.js" */

const AT_ONCE = 90; // ms between the two turns of a slice
const FACES = geometry.faces.map(({ name }) => name);

/** @param {Colors} colors */
const centers = (colors) => FACES.map((_, face) => colors[9 * face + 4]).join("");

const ROTATIONS = ["", "x", "x2", "x'", "z", "z'"].flatMap((tilt) =>
  ["", "y", "y2", "y'"].map((spin) => turnsIn(`${tilt} ${spin}`)),
);

/** @param {Colors} colors @param {Colors} hold */
const rotation = (colors, hold) =>
  ROTATIONS.find((turns) => centers(turns.reduce(permute, [...colors])) === centers(hold)) ?? [];

/** The same cube, in another hold. @param {Colors} colors @param {Colors} hold */
export const heldLike = (colors, hold) =>
  rotation(colors, hold)
    .reduce(permute, [...colors])
    .join("");

/** From white on top and green in front. @param {Colors} hold */
export const rotationTo = (hold) =>
  rotation(geometry.solved, hold)
    .map(({ name }) => name)
    .join(" ");

/** With the first of some cross colors on the bottom. @param {string} cross */
export const crossHold = (cross) => geometry.holds[cross.split(",")[0]] ?? geometry.holds.white;

/** A turn of a face, as it is called in another hold. @param {Turn} turn @param {Colors} from @param {Colors} to */
export function renamed({ name }, from, to) {
  const face = FACES[centers(to).indexOf(centers(from)[FACES.indexOf(name[0])])];
  return geometry.turns[face + name.slice(1)];
}

/** The slice that two turns of opposite faces amount to, if any. @param {Turn} first @param {Turn} second */
function sliceOf(first, second) {
  const { solved } = geometry;
  const both = [first, second].reduce(permute, [...solved]).join("");
  return turnsIn("M M' E E' S S'").find(
    (one) => heldLike(permute([...solved], one), solved) === both,
  );
}

/**
 * How to show a smart cube's turn on a cube that has these colors. If it makes a slice with the
 * turn before, that one is to be taken back.
 * @param {Colors} colors
 * @param {Timed} timed
 * @param {Timed | null} last
 * @returns {{ turn: Turn, back: Turn | null }}
 */
export function shownAs(colors, timed, last) {
  const [turn, before] = [timed, last ?? timed].map((one) =>
    renamed(one.turn, geometry.solved, colors),
  );
  const slice = last && timed.at - last.at < AT_ONCE && sliceOf(before, turn);
  return slice ? { turn: slice, back: backward(before) } : { turn, back: null };
}
