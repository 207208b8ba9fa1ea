// A painting: a letter for each sticker of a real cube, or a blank.

import { BLANK, geometry, placesOf } from "./geometry.js";

/** The faces, in the order in which they are painted. */
export const TOUR = [..."FRBLUD"];
const ORDER = TOUR.flatMap(placesOf);

/** @param {number} place */
export const isCenter = (place) => place % 9 === 4;

/** Only the centers. @param {string} painting */
export const emptied = (painting) =>
  [...painting].map((letter, place) => (isCenter(place) ? letter : BLANK)).join("");

export const EMPTY = emptied(geometry.solved);

/** @param {string} text */
export const isPainting = (text) =>
  text.length === 54 && [...text].every((letter) => letter === BLANK || letter in geometry.colors);

/** @param {string} painting @param {number} place @param {string} letter */
export const painted = (painting, place, letter) =>
  painting.slice(0, place) + letter + painting.slice(place + 1);

/** @param {string} painting */
export const blanks = (painting) => ORDER.filter((place) => painting[place] === BLANK);

/**
 * The sticker after or before one, in the order of painting.
 * @param {number} place
 * @param {1 | -1} way
 * @param {boolean} withCenters
 */
export function beside(place, way, withCenters) {
  const open = ORDER.filter((one) => withCenters || one === place || !isCenter(one));
  return open[open.indexOf(place) + way] ?? place;
}
