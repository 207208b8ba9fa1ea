// A cube's clock, fitted to ours. It keeps the gaps between turns free of the radio's delays, but
// runs up to 1% fast or slow.

const POINTS = 400;
const LONG_ENOUGH = 10_000; // ms, to tell a clock's rate
const MOST_SKEW = 0.03;
// In ms. After a long rest the two clocks are set alike again, and so they are if far apart. A
// packet that is merely late changes nothing.
const [A_PAUSE, A_REST, ADRIFT] = [1000, 20_000, 5000];

export class FittedClock {
  /** The cube's time and ours, at each turn. @type {[number, number][]} */
  #points = [];
  #fitted = 0;

  /** The least-squares slope, once it can be believed. */
  get #rate() {
    const points = this.#points;
    const [x, y] = [0, 1].map(
      (at) => points.reduce((sum, one) => sum + one[at], 0) / points.length,
    );
    const [across, spread] = [1, 0].map((at) =>
      points.reduce((sum, one) => sum + (one[0] - x) * (one[at] - [x, y][at]), 0),
    );
    const isLong = points[points.length - 1][0] - points[0][0] > LONG_ENOUGH;
    return isLong && Math.abs(across / spread - 1) < MOST_SKEW ? across / spread : 1;
  }

  /** When a turn was made, by our clock. @param {number} clock the cube's @param {number} now */
  fit(clock, now) {
    const last = this.#points.at(-1);
    const fitted = last ? this.#fitted + this.#rate * (clock - last[0]) : now;
    const idle = last ? now - last[1] : 0;
    const isOff = idle > A_REST || (idle > A_PAUSE && Math.abs(fitted - now) > ADRIFT);
    if (isOff || (last && clock < last[0])) {
      this.#points = [];
      this.#fitted = Math.max(this.#fitted, now);
    } else this.#fitted = fitted;
    this.#points = [...this.#points.slice(-POINTS), [clock, now]];
    return this.#fitted;
  }
}
