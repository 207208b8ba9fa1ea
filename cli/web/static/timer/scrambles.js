// Scrambles are kept in store, so that the timer has one before Python or cubing.js is there. Each
// tab has its own for each event, with those before it and those that are to come first.

import { geometry, permute, turnsIn } from "../cube/geometry.js";
import { isSite } from "../lib/ends.js";
import { forGood, forNow } from "../lib/memory.js";
import { refused, send } from "../lib/python.js";
import { isForSpeed, MULTI, multiCubes } from "./events.js";

/** @typedef {import("../lib/answers.js").Shuffle & { isOwn?: boolean }} Scramble */

const [STOCK, OTHERS_STOCK] = [100, 2];
const AT_ONCE = 5; // so that a solve's own requests never wait long
const EARLIER = 20;
const NONE = { scramble: "", colors: "" };

/** By the names of their stores. @type {Map<string, Promise<void>>} */
const orders = new Map();

/** @param {string} name @param {string} event */
const keyOf = (name, event) =>
  isForSpeed(event) ? name : `${name} ${event}${event === MULTI ? ` ${multiCubes()}` : ""}`;

/** @param {string} key @returns {Scramble[]} */
const stock = (key) => forGood.read(key) ?? [];

/** @param {"earlier" | "later"} name @param {string} event @returns {Scramble[]} nearest first */
const queue = (name, event) => forNow.read(keyOf(name, event)) ?? [];

/** @param {string} event */
export const hasScrambles = (event) =>
  isForSpeed(event) || (geometry.has_cubing && geometry.events.some(({ id }) => id === event));

/** Nothing while the store is empty. @param {string} event @returns {Scramble | null} */
export function currentScramble(event) {
  const [key, store] = [keyOf("scramble", event), keyOf("scrambles", event)];
  if (!forNow.read(key)) {
    const isQueued = queue("later", event).length > 0;
    const [first, ...others] = isQueued ? queue("later", event) : stock(store);
    if (isQueued) forNow.write(keyOf("later", event), others);
    else if (first) forGood.write(store, others);
    forNow.write(key, first ?? null);
  }
  return forNow.read(key) ?? (hasScrambles(event) ? null : NONE);
}

/** @param {"earlier" | "later"} name @param {string} event */
function putAside(name, event) {
  const current = forNow.read(keyOf("scramble", event));
  const kept = [current, ...queue(name, event)].slice(0, name === "earlier" ? EARLIER : Infinity);
  if (current) forNow.write(keyOf(name, event), kept);
  forNow.remove(keyOf("scramble", event));
}

/** @param {string} event */
export const toNext = (event) => putAside("earlier", event);

/** @param {string} event */
export const hasPrevious = (event) => queue("earlier", event).length > 0;

/** @param {string} event */
export function toPrevious(event) {
  const [previous, ...others] = queue("earlier", event);
  if (!previous) return;
  putAside("later", event);
  forNow.write(keyOf("earlier", event), others);
  forNow.write(keyOf("scramble", event), previous);
}

/** Go on with these, and then with new ones. @param {string} event @param {Scramble[]} list */
export function useOwn(event, list) {
  toNext(event);
  forNow.write(
    keyOf("later", event),
    list.map((one) => ({ ...one, isOwn: true })),
  );
}

/** With the current one. @param {string} event */
export const ownLeft = (event) =>
  [forNow.read(keyOf("scramble", event)), ...queue("later", event)].filter((one) => one?.isOwn)
    .length;

/** @param {string} event @returns {Promise<Scramble[]>} */
async function fromCubing(event) {
  const cubes = event === MULTI ? multiCubes() : 1;
  /** @type {string[]} */
  const scrambles = [];
  try {
    const { scrambleFor } = await import("./cubing.js");
    while (scrambles.length < cubes) scrambles.push(await scrambleFor(event));
  } catch {
    throw refused("this event's scrambles could not be loaded; check the connection, and reload");
  }
  const lines = scrambles.map((one, at) => (event === MULTI ? `${at + 1}) ${one}` : one));
  return [{ scramble: lines.join("\n"), colors: "" }];
}

/** The site was built with some, for the seconds that Python takes on a first visit. */
async function drawFirst() {
  /** @type {string[]} */
  const scrambles = await (await fetch(new URL("../scrambles.json", import.meta.url))).json();
  const scramble = scrambles[Math.floor(Math.random() * scrambles.length)];
  const colors = turnsIn(scramble).reduce(permute, [...geometry.solved]);
  forGood.write("scrambles", [...stock("scrambles"), { scramble, colors: colors.join("") }]);
}

/** @param {string} event */
function order(event) {
  const [key, count] = [keyOf("scrambles", event), currentScramble(event) ? AT_ONCE : 1];
  const work = async () => {
    const made = await (isForSpeed(event)
      ? send("shuffle", { count }).then(({ shuffles }) => shuffles)
      : fromCubing(event));
    forGood.write(key, [...stock(key), ...made]);
  };
  if (!orders.has(key))
    orders.set(
      key,
      work().finally(() => orders.delete(key)),
    );
  return orders.get(key);
}

/** Fill the store, for as long as `grown` says so. @param {string} event @param {() => boolean} grown */
export async function restock(event, grown) {
  if (isSite && isForSpeed(event) && !currentScramble(event)) await drawFirst().then(grown, grown);
  const least = isForSpeed(event) ? STOCK - AT_ONCE : event === MULTI ? 1 : OTHERS_STOCK;
  while (hasScrambles(event) && stock(keyOf("scrambles", event)).length < least) {
    await order(event);
    if (!grown()) return;
  }
}
