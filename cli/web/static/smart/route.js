// Turns that a smart cube is to make, ticked off as it makes them. A wrong one adds its way back.

import { dot, geometry } from "../cube/geometry.js";

/** @import { Turn } from "../lib/answers.js" */
/** @typedef {{ layer: number, quarters: number, index: number | null }} Step `index` in the route */

/** @param {{ layer: number }} a @param {{ layer: number }} b */
const isParallel = (a, b) =>
  dot(geometry.layers[a.layer].axis, geometry.layers[b.layer].axis) !== 0;

/** @param {{ layer: number, quarters: number }} step */
const turnOf = ({ layer, quarters }) =>
  geometry.turns[geometry.layers[layer].name + ["", "", "2", "'"][quarters & 3]];

export class Route {
  /** @type {Step[]} */
  #left;

  /** @param {Turn[]} turns of faces */
  constructor(turns) {
    this.turns = turns;
    this.#left = turns.map(({ layer, quarters }, index) => ({
      layer,
      quarters: quarters & 3,
      index,
    }));
  }

  /** Opposite faces may be turned in either order. @param {Turn} turn */
  turn(turn) {
    const end = this.#left.findIndex((step) => !isParallel(step, turn));
    const open = end < 0 ? this.#left : this.#left.slice(0, end);
    const step = open.find(({ layer }) => layer === turn.layer);
    if (step) step.quarters = (step.quarters - turn.quarters) & 3;
    else this.#left.unshift({ layer: turn.layer, quarters: -turn.quarters & 3, index: null });
    this.#left = this.#left.filter(({ quarters }) => quarters);
  }

  get isDone() {
    return !this.#left.length;
  }

  /** The first turn that is not yet made. */
  get next() {
    return this.#left.find(({ index }) => index !== null)?.index ?? this.turns.length;
  }

  /** @param {number} at */
  isMade(at) {
    return !this.#left.some(({ index }) => index === at);
  }

  /** The turns that lead back to the route. Half of a half turn is no fault. */
  get back() {
    return this.#left.flatMap(({ layer, quarters, index }) => {
      const due = index === null ? 0 : this.turns[index].quarters & 3;
      return due === 2 || due === quarters ? [] : [turnOf({ layer, quarters: quarters - due })];
    });
  }
}
