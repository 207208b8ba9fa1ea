// The other events' scrambles and pictures, from the files of cubing.js that the build has added.

const FOLDER = new URL("../cubing/", import.meta.url).href;
const WORKER = `${FOLDER}search-worker-entry.js`;

// cubing.js starts its worker from a plain address. No other may pass for a script.
Reflect.get(window, "trustedTypes")?.createPolicy("default", {
  createScriptURL: (/** @type {string} */ address) => (address === WORKER ? address : null),
});

/** @param {string} name @returns {Promise<any>} */
const load = (name) => import(`${FOLDER}${name}.js`);

/** @param {string} event @returns {Promise<string>} */
export async function scrambleFor(event) {
  const { randomScrambleForEvent } = await load("scramble");
  return `${await randomScrambleForEvent(event)}`.trim();
}

/**
 * The scrambled puzzle, as the text of an SVG. Rejects if the scramble cannot be played.
 * The drawing of the solved one names each sticker by its kind of piece, its place and its side.
 * @param {string} event
 * @param {string} scramble
 */
export async function pictureOf(event, scramble) {
  const { puzzles, wcaEvents } = await load("puzzles");
  const puzzle = puzzles[wcaEvents[event].puzzleID];
  /** @type {[any, string]} */
  const [model, solved] = await Promise.all([puzzle.kpuzzle(), puzzle.svg()]);
  const { patternData } = model.defaultPattern().applyAlg(scramble);
  const stickers = /(<[^<>]*?id="(\w+)-l(\d+)-o(\d+)"[^<>]*?)style="fill: ?([^";]*);?"/g;
  const colors = new Map(
    [...solved.matchAll(stickers)]
      .filter(([, tag]) => !tag.includes("data-copy-id"))
      .map(([, , kind, place, side, color]) => [`${kind} ${place} ${side}`, color]),
  );
  return solved.replace(stickers, (_, tag, kind, place, side) => {
    const { pieces, orientation } = patternData[kind];
    const { numOrientations: sides } = model.lookupOrbitDefinition(kind);
    const from = (Number(side) + sides - orientation[place]) % sides;
    return `${tag}style="fill: ${colors.get(`${kind} ${pieces[place]} ${from}`)}"`;
  });
}
