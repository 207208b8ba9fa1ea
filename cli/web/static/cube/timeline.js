// A playback, laid out for playing. Position n is the cube after n turns.

import { centerOf, isSolved, permute, PLACES, placesOf } from "./geometry.js";

/** @import { Playback, Scene, Turn } from "../lib/answers.js" */
/** @typedef {Scene & { start: number, end: number }} Placed */

export class Timeline {
  /** @type {Turn[]} */
  turns = [];
  /** For each position, where each sticker was at the start. */
  #origins = [PLACES];
  #colors;

  /** @param {Playback} playback */
  constructor({ colors, scenes, times }) {
    this.#colors = colors;
    this.times = times;
    /** @type {Placed[]} */
    this.scenes = scenes.map((scene) => ({
      ...scene,
      start: this.turns.length,
      end: this.turns.push(...scene.turns),
    }));
    this.turns.forEach((turn, at) => this.#origins.push(permute(this.#origins[at], turn)));
  }

  /** The nearest position to whatever an address says. @param {unknown} at */
  position(at) {
    return Math.max(0, Math.min(this.turns.length, Math.trunc(Number(at)) || 0));
  }

  /** Between two scenes it is the next, so that its words come before its moves. @param {number} at */
  sceneAt(at) {
    return (
      this.scenes.find((scene) => at < scene.end) ??
      this.scenes.findLast((scene) => scene.turns.length) ??
      this.scenes.at(-1)
    );
  }

  /** The moves that count, up to a position. */
  count(at = this.turns.length) {
    return this.turns.slice(0, at).reduce((sum, { count }) => sum + count, 0);
  }

  /** @param {number} at */
  colorsAt(at) {
    return this.#origins[at].map((origin) => this.#colors[origin]);
  }

  /** Where the stickers that a scene is about are. @param {number} at @param {Scene} [scene] */
  litAt(at, scene) {
    const lit = !isSolved(this.colorsAt(at)) && scene?.lit;
    return lit ? PLACES.filter((place) => lit.includes(this.#origins[at][place])) : null;
  }

  /** Where the pieces that a scene follows are, and where it leaves them.
   * @param {number} at
   * @param {Placed} [scene]
   * @returns {import("./trails.js").Trail[]}
   */
  trailsAt(at, scene) {
    if (!scene || at < scene.start || at >= scene.end) return [];
    return scene.follows.map((stickers) => ({
      from: this.#origins[at].indexOf(stickers[0]),
      to: this.#origins[scene.end].indexOf(stickers[0]),
      colors: stickers.map((origin) => this.#colors[origin]),
    }));
  }

  /** Whether this is the end, and all that there is to see is a cross on the bottom. @param {number} at */
  endsBelow(at) {
    const colors = this.colorsAt(at);
    const edges = placesOf("D").filter((_, cell) => cell % 2);
    const isLast = at > 0 && at === this.turns.length;
    return (
      isLast && !isSolved(colors) && edges.every((one) => colors[one] === colors[centerOf(one)])
    );
  }
}

/** @type {WeakMap<Playback, Timeline>} */
const timelines = new WeakMap();

/** A playback is laid out once, whoever shows it. @param {Playback} playback */
export function timelineOf(playback) {
  const timeline = timelines.get(playback) ?? new Timeline(playback);
  timelines.set(playback, timeline);
  return timeline;
}
