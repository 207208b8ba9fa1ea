// Where a smart cube is within a step of a lesson.

import { timelineOf } from "../cube/timeline.js";
import { centerOf, colorName, geometry, placesOf } from "../cube/geometry.js";
import { smart } from "./cube.js";
import { heldLike, renamed } from "./holds.js";
import { Route } from "./route.js";

/**
 * Null if the cube has not been at the step's start lately.
 * @param {import("../lib/answers.js").Playback} step
 * @returns {{ at: number, isDone: boolean, back: { turn: import("../lib/answers.js").Turn, color: string }[] } | null}
 *   `back` has the turns that undo a slip, as the learner holds the cube
 */
export function following(step) {
  const [timeline, { solved }] = [timelineOf(step), geometry];
  const places = timeline.turns.flatMap(({ weight }, at) => (weight ? [at] : []));
  const route = new Route(
    places.map((at) => renamed(timeline.turns[at], timeline.colorsAt(at), solved)),
  );
  const made = smart.since(heldLike(step.colors, solved));
  if (!made) return null;
  // What comes after the step's last turn belongs to the next, whose start is then in the trail.
  const isDone =
    made.some((turn) => (route.turn(turn), route.isDone)) || (!places.length && made.length > 0);
  const at = made.length ? (places[route.next] ?? timeline.turns.length) : 0;
  const hold = timeline.colorsAt(places[route.next] ?? timeline.turns.length);
  const back = (isDone ? [] : route.back).map((turn) => ({
    turn: renamed(turn, solved, hold),
    color: colorName(solved[centerOf(placesOf(turn.name[0])[0])]),
  }));
  return { at, isDone, back };
}
