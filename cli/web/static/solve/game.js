// A game on the virtual cube. It is plain data, and each action gives the next game.

import { backward, isSolved, permute } from "../cube/geometry.js";

/** @import { Turn } from "../lib/answers.js" */
/** @typedef {Turn} Played its `millis` count from the first turn */
/**
 * @typedef {object} Game
 * @property {string} key
 * @property {string} scramble
 * @property {boolean} isScrambled
 * @property {boolean} isHelped by a hint or the solver; no undo takes that back
 * @property {string[]} colors as they are now
 * @property {Played[]} played
 * @property {Played[]} undone
 * @property {number} began Unix milliseconds; 0 while the clock stands
 * @property {number} millis on the clock while it stands
 */

/** @param {string} key @param {string} scramble @param {string} colors @returns {Game} */
export const newGame = (key, scramble, colors) => ({
  key,
  scramble,
  isScrambled: !isSolved(colors),
  isHelped: false,
  colors: [...colors],
  played: [],
  undone: [],
  began: 0,
  millis: 0,
});

/** @param {Game} game @param {number} now */
export const spent = ({ began, millis }, now) =>
  Math.max(0, Math.min(1e9, began ? now - began : millis));

/** @param {Game} game */
export const isOver = ({ isScrambled, colors }) => isScrambled && isSolved(colors);

/** Over, without help, and so a solve to keep. @param {Game} game */
export const isOwn = (game) => isOver(game) && !game.isHelped;

/** @param {Game} game */
export const quarterTurns = ({ played }) => played.reduce((sum, { weight }) => sum + weight, 0);

/** @param {Game} game */
export const movesOf = ({ played }) =>
  played.map(({ name, millis }) => (millis === null ? name : `${name}@${millis}`)).join(" ");

/**
 * The clock runs from the first turn of a layer until the cube is solved.
 * @param {Game} game
 * @param {Turn} turn
 * @param {number} now
 * @returns {Game}
 */
export function play(game, turn, now) {
  const millis = spent(game, now);
  const played = [...game.played, { ...turn, millis }];
  const next = { ...game, played, millis, undone: [], colors: permute(game.colors, turn) };
  const runs = !isOver(next) && (game.began || turn.weight);
  return { ...next, began: runs ? now - millis : 0 };
}

/** A scrambled game's clock is not turned back. @param {Game} game @param {number} now @returns {Game} */
export function undo(game, now) {
  const last = game.played.at(-1);
  if (!last) return game;
  const played = game.played.slice(0, -1);
  const next = {
    ...game,
    played,
    undone: [...game.undone, last],
    colors: permute(game.colors, backward(last)),
  };
  if (!quarterTurns(next) && !game.isScrambled) return { ...next, began: 0, millis: 0 };
  return isOver(game) ? { ...next, began: now - game.millis } : next;
}

/** @param {Game} game @param {number} now @returns {Game} */
export function redo(game, now) {
  const last = game.undone.at(-1);
  return last ? { ...play(game, last, now), undone: game.undone.slice(0, -1) } : game;
}
