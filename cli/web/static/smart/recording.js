// The turns of one solve or drill on a smart cube.

export class Recording {
  /** @type {import("../cube/turns.js").Timed[]} */
  turns = [];
  /** Whether no turn was lost. */
  isWhole = true;
  /** The count of turns when the cube last came back changed. */
  backAt = -Infinity;

  /** @param {number} readyAt when the cube was set up, in Unix milliseconds */
  constructor(readyAt) {
    this.readyAt = readyAt;
  }

  /** In timed notation, from the first turn. */
  get moves() {
    const [first] = this.turns;
    return this.turns.map(({ turn, at }) => `${turn.name}@${Math.round(at - first.at)}`).join(" ");
  }

  /** The milliseconds before the first turn. */
  get look() {
    return Math.max(0, Math.round((this.turns[0]?.at ?? this.readyAt) - this.readyAt));
  }
}
