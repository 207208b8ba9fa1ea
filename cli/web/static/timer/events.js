// The event that is being timed, and how it is timed.

import { geometry } from "../cube/geometry.js";
import { sessionEvents, sessionName } from "../lib/history.js";
import { forGood } from "../lib/memory.js";
import { FIRST_SESSION } from "../lib/outbox.js";
import { isOn, setting } from "../lib/settings.js";

export const [USUAL, FEWEST_MOVES, MULTI] = ["333", "333fm", "333mbf"];
export const MOST_CUBES = 70;
const STAGES = ["Cross", "F2L", "OLL", "PLL"];
const BLIND = ["Memo", "Execution"];

export const currentEvent = () => sessionEvents().get(sessionName()) ?? USUAL;

/** Also of a puzzle that the WCA lacks. @param {string} id */
export const eventOf = (id) =>
  geometry.events.find((event) => event.id === id) ?? {
    id,
    title: Object.hasOwn(geometry.other_events, id) ? geometry.other_events[id] : id,
    attempts: 5,
    is_blind: false,
    is_cube: false,
  };

/** For a choice: these events' titles by their ids, the WCA's first. @param {Iterable<string>} ids */
export function eventLabels(ids) {
  const [given, known] = [new Set(ids), geometry.events.map(({ id }) => id)];
  const sorted = new Set([...known.filter((id) => given.has(id)), ...given]);
  return [...sorted].map((id) => [id, eventOf(id).title]);
}

/** The WCA's, and the history's other puzzles. @param {string[]} more */
export const allEvents = (more = []) =>
  eventLabels([...geometry.events.map(({ id }) => id), ...sessionEvents().values(), ...more]);

/** Whether it has a cross, and Python's scrambles. @param {string} event */
export const isForSpeed = (event) => event === USUAL || event === "333oh";

export const multiCubes = () => Math.min(MOST_CUBES, Math.max(2, Number(setting("cubes")) || 2));

/** The names of a solve's splits. @param {string} event */
export const phasesOf = (event) =>
  eventOf(event).is_blind ? BLIND : isForSpeed(event) ? STAGES : [];

/** Those that the clock is to take. @param {string} event */
export const splitsOf = (event) =>
  (eventOf(event).is_blind ? !isOn("no memo") : isOn("splits")) ? phasesOf(event) : [];

/** The session of an event that was used last, or the name for its first. @param {string} event */
export function sessionFor(event) {
  const [events, last] = [sessionEvents(), forGood.get(`session of ${event}`)];
  const names = [...events.keys()].filter((name) => events.get(name) === event);
  let name = names.find((one) => one === last) ?? names.at(-1);
  if (name !== undefined) return name;
  name = event === USUAL ? FIRST_SESSION : eventOf(event).title;
  while (events.has(name)) name = `${name} (${event})`;
  return name;
}

/** Before this tab goes to another session. */
export const noteSession = () => forGood.set(`session of ${currentEvent()}`, sessionName());
