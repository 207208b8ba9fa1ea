// Moves that carry a counter of one byte, put in order. A repeated or late one changes nothing. A
// gap that is not filled in time is left behind, by taking the cube's state.

/** @import { Port } from "./types.js" */
/** @typedef {{ move: string, clock?: number, elapsed?: number }} Counted with either time, or none */

const PATIENCE = 500; // ms
const A_TURN = 200; // ms
const LATE = 32; // counts behind; a packet that seems further back is far ahead

export class Sequence {
  #port;
  #askState;
  #recover;
  /** The count of the last move that was passed on. @type {number | null} */
  #last = null;
  #clock = 0;
  /** @type {Map<number, Counted>} */
  #waiting = new Map();
  /** A state whose moves have not all come. @type {{ count: number, facelets: string } | null} */
  #ahead = null;
  #timer = 0;

  /**
   * @param {Port} port
   * @param {() => unknown} askState
   * @param {(newest: number, size: number) => unknown} [recover] asks for missed moves
   */
  constructor(port, askState, recover) {
    this.#port = port;
    this.#askState = askState;
    this.#recover = recover;
  }

  /** Up to 0 for what is past. @param {number} count */
  #distance(count) {
    return ((count - (this.#last ?? count) + LATE) & 255) - LATE;
  }

  /** @param {number} count of the first @param {(Counted | null)[]} moves the newest first */
  moves(count, moves, isRecovered = false) {
    moves.forEach((one, age) => {
      const own = (count - age) & 255;
      if (one && this.#distance(count) > age && !this.#waiting.has(own))
        this.#waiting.set(own, one);
    });
    this.#drain(!isRecovered);
  }

  /** @param {number} count @param {string | null} facelets */
  state(count, facelets) {
    if (!facelets || this.#distance(count) < 0) return;
    this.#last ??= count & 255;
    this.#ahead = { count: count & 255, facelets };
    this.#drain(true);
  }

  /** @param {boolean} mayAsk */
  #drain(mayAsk) {
    while (this.#last !== null) {
      if (this.#ahead?.count === this.#last) {
        this.#port.state(this.#ahead.facelets);
        this.#ahead = null;
      }
      const count = (this.#last + 1) & 255;
      const next = this.#waiting.get(count);
      if (!next) break;
      this.#waiting.delete(count);
      this.#last = count;
      const clock = this.#clockOf(next, count);
      this.#clock = clock ?? this.#clock;
      this.#port.move(next.move, clock);
    }
    const counts = [...this.#waiting.keys(), ...(this.#ahead ? [this.#ahead.count] : [])];
    if (!counts.length) return this.close();
    const size = Math.min(...counts.map((count) => this.#distance(count)));
    if (mayAsk) this.#recover?.(((this.#last ?? 0) + size) & 255, size);
    this.#timer ||= setTimeout(() => this.#giveUp(), PATIENCE);
  }

  /** A move without a time lies shortly before the next with one, if there is any. @param {Counted} move @param {number} count */
  #clockOf({ clock, elapsed }, count) {
    if (clock !== undefined || elapsed !== undefined) return clock ?? this.#clock + (elapsed ?? 0);
    for (let step = 1; step <= this.#waiting.size; step++) {
      const later = this.#waiting.get((count + step) & 255)?.clock;
      if (later !== undefined)
        return later - step * Math.min(A_TURN, (later - this.#clock) / (step + 1));
    }
    return undefined;
  }

  #giveUp() {
    this.#timer = 0;
    if (this.#ahead) {
      this.#last = this.#ahead.count;
      for (const count of this.#waiting.keys())
        if (this.#distance(count) <= 0 || this.#distance(count) > 128) this.#waiting.delete(count);
    } else this.#askState();
    this.#drain(false);
  }

  close() {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }
}
