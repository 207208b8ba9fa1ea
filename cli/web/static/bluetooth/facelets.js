// The cubes' ways to send a state, as facelets: a face's letter for each sticker, faces U R F D L B.

export const FACES = "URFDLB";
export const SOLVED = [...FACES].map((face) => face.repeat(9)).join("");

/** For each face, those that lie above it, to its right, below it and to its left. */
const AROUND = ["BRFL", "UBDF", "URDL", "FRBL", "UFDB", "ULDR"];

/** A sticker's place, by its own face and then its piece's others. @param {string} faces */
function placeOf([own, ...others]) {
  const face = FACES.indexOf(own);
  const [up, right, down, left] = [...AROUND[face]].map((one) => +others.includes(one));
  return 9 * face + 4 + 3 * (down - up) + right - left;
}

/** Null unless it has each center in its place, and nine of each letter. @param {string} facelets */
export const checked = (facelets) =>
  facelets.length === 54 &&
  [...FACES].every(
    (face, at) => facelets[9 * at + 4] === face && facelets.split(face).length === 10,
  )
    ? facelets
    : null;

/**
 * @typedef {object} Pieces
 * @property {string} names of the places, each with its faces in the cube's own order
 * @property {number[]} order which piece is at each place
 * @property {number[]} twists
 */

/** Null unless each piece is there once. @param {Pieces[]} kinds */
export function fromPieces(...kinds) {
  const facelets = [...SOLVED];
  for (const { names, order, twists } of kinds) {
    const places = names.split(" ");
    if (!places.every((name, at) => order.includes(at) && twists[at] < name.length)) return null;
    places.forEach((name, at) =>
      [...places[order[at]]].forEach((letter, side) => {
        const face = name[(side + twists[at]) % name.length];
        facelets[placeOf(face + name.replace(face, ""))] = letter;
      }),
    );
  }
  return facelets.join("");
}
