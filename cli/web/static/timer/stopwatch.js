// A cuber's stopwatch: hold until it is ready, let go to start, and press to stop. It is told the
// time of everything, in milliseconds.

const HOLD = 300;
const INSPECTION = 15_000;
const GRACE = 2000; // beyond the inspection, for a +2; from then on it is a DNF (WCA A4d)
const CALLS = [12, 8]; // seconds of inspection
const LONG = 600_000; // from here on, a result is whole seconds (WCA 9f2)

/** @typedef {{ millis: number, penalty: number, dnf: boolean, ends: number[] }} Result */
/** @typedef {{ started: number, inspected: number, ends: number[] }} Run `inspected` is a span */

/** A time as timers show it: cut to hundredths, or to tenths. @param {number} millis */
export function single(millis, digits = 2) {
  const [hours, minutes, seconds] = [3_600_000, 60_000, 1000].map((unit, at) =>
    `${Math.floor(millis / unit) % (at ? 60 : Infinity)}`.padStart(2, "0"),
  );
  const whole = `${hours}:${minutes}:${seconds}`.replace(/^[0:]{1,7}/, "");
  const fraction = `${Math.floor(millis % 1000)}`.padStart(3, "0").slice(0, digits);
  return millis >= LONG ? whole : `${whole}.${fraction}`;
}

/** @param {number} inspected */
function penaltyAfter(inspected) {
  const dnf = inspected >= INSPECTION + GRACE;
  return { dnf, penalty: !dnf && inspected >= INSPECTION ? 2 : 0 };
}

export class Stopwatch {
  inspects = false;
  /** The names of its phases, each of which ends with a press. @type {string[]} */
  splits = [];
  /** @type {Run | null} */
  run = null;
  /** When the inspection began. @type {number | null} */
  #inspection = null;
  /** Since when the pad is held. @type {number | null} */
  #held = null;

  get isBusy() {
    return this.run !== null || this.#inspection !== null;
  }

  /** @param {number} now */
  phase(now) {
    if (this.run) return "running";
    if (this.#held === null) return this.#inspection === null ? "idle" : "inspecting";
    if (this.inspects && this.#inspection === null) return "asking";
    return now - this.#held < HOLD ? "holding" : "ready";
  }

  /** @param {number} now @returns {Result | null} if this ended a solve */
  press(now) {
    if (!this.run) {
      this.#held ??= now;
      return null;
    }
    const { started, ends } = this.run;
    if (ends.length >= this.splits.length - 1) return this.stop(now);
    ends.push(Math.max(1, Math.round(now - started)));
    return null;
  }

  /** @param {number} now */
  release(now) {
    const phase = this.phase(now);
    this.#held = null;
    if (phase === "asking") this.inspect(now);
    if (phase === "ready") this.start(now);
  }

  /** @param {number} now */
  inspect(now) {
    this.#inspection = now;
  }

  /** @param {number} now */
  start(now) {
    this.run = { started: now, inspected: now - (this.#inspection ?? now), ends: [] };
    this.#inspection = null;
  }

  /** @param {number} now @returns {Result | null} */
  stop(now) {
    if (!this.run) return null;
    const { started, inspected, ends } = this.run;
    this.run = null;
    return { millis: Math.max(1, Math.round(now - started)), ends, ...penaltyAfter(inspected) };
  }

  /** The finger slid away, so its press starts nothing. */
  slip() {
    this.#held = null;
  }

  /** Leave the inspection or the run without a result. */
  abandon() {
    this.run = this.#inspection = this.#held = null;
  }

  /** The seconds of inspection that were last called, or 0. @param {number} now */
  call(now) {
    return CALLS.find((seconds) => now - (this.#inspection ?? now) >= seconds * 1000) ?? 0;
  }

  /** What the display shows while it is busy. @param {number} now */
  text(now) {
    if (this.run) return single(Math.max(0, now - this.run.started), 1);
    const inspected = now - (this.#inspection ?? now);
    const { dnf, penalty } = penaltyAfter(inspected);
    return dnf ? "DNF" : penalty ? "+2" : `${Math.ceil((INSPECTION - inspected) / 1000)}`;
  }
}
