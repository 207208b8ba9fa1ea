// The stopwatch's pad, for a finger or the space bar. It fires "begin" when an inspection or a run
// does, "result" when a solve ends, "abandon" with whether one was given up, and "rest" once
// it no longer covers the page.

import { keepAwake } from "../lib/awake.js";
import { isTaken } from "../lib/controls.js";
import { forNow } from "../lib/memory.js";
import { define, Part } from "../lib/part.js";
import { keepSound, soundTime, tone } from "../lib/sound.js";
import { css } from "../lib/styles.js";
import { h } from "../lib/view.js";
import { Stopwatch } from "./stopwatch.js";

/**
 * @typedef {object} Settings
 * @property {string} task what is being timed; without one it does not start. A run of the same
 *   task goes on after a reload
 * @property {string} shown while it rests
 * @property {string} [news] to stand under that
 * @property {boolean} [inspects]
 * @property {string[]} [splits] the names of its phases
 * @property {boolean} [hides] the time while it runs
 * @property {string} [hint] for a clock that something else starts, by `drive`
 * @property {boolean} [isTimedOutside] so that the pad only begins an inspection
 * @property {number} [beat] of a metronome while it runs, in a minute
 */

const SWIPE = 30; // pixels
const AHEAD = 0.12; // seconds
const BOUNCE = 300; // ms after a stop in which the pad still takes every tap

const sheet = css`
  :host {
    height: var(--pad, clamp(9rem, 28dvh, 20rem));
  }
  #pad {
    display: grid;
    place-content: center;
    gap: 0.2rem;
    height: 100%;
    padding: 0.5rem;
    border-radius: 14px;
    background: var(--well);
    text-align: center;
    cursor: pointer;
    touch-action: pan-y;
    user-select: none;
    -webkit-user-select: none;
    -webkit-touch-callout: none;
  }
  #pad.large {
    position: fixed;
    z-index: 3;
    inset: 0;
    border-radius: 0;
    touch-action: none;
    --digits: initial;
  }
  #time {
    font: 600 var(--digits, clamp(3.2rem, 17vw, 7rem)) / 1.1 var(--mono);
  }
  #news {
    min-height: 1.45em;
    color: var(--good);
    font-weight: 700;
  }
  .large #news {
    color: var(--ink);
    font-size: 1.6rem;
  }
  #pad[data-phase="holding"] {
    color: var(--bad);
  }
  #pad[data-phase="ready"] {
    background: var(--good-tint);
    color: var(--good);
  }
  button {
    position: fixed;
    z-index: 4;
    inset: 0.75rem 0.75rem auto auto;
  }
`;

/** @extends {Part<Settings & { isStopping: boolean }>} */
class Clock extends Part {
  #watch = new Stopwatch();
  #isGivenUp = false;
  #called = 0;
  #settling = 0;
  #nextBeat = 0;
  /** Where the pad was touched. */
  #touch = [0, 0];

  constructor() {
    super({ task: "", shown: "", isStopping: false }, sheet);
  }

  connectedCallback() {
    keepAwake(this);
    keepSound(this, () => Boolean(this.state.beat || this.state.inspects));
    this.listen(window, "keydown", (event) => this.#keyDown(event));
    this.listen(window, "keyup", (event) => {
      if (event.key === " " || this.state.isStopping) this.#release(event);
    });
    this.listen(window, "pointerup", (event) => {
      this.#release(event);
      // After a tap on a checkbox, the space bar is the clock's again.
      const tapped = event.composedPath()[0].closest?.("label")?.querySelector("[type=checkbox]");
      if (tapped) setTimeout(() => tapped.blur(), 100);
    });
    this.listen(window, "blur", () => this.#slip());
    this.every(50, () => this.#tick());
  }

  /** A reload does not come here, so only it keeps a run. */
  disconnectedCallback() {
    super.disconnectedCallback();
    forNow.remove("run");
  }

  /** @param {Settings} settings */
  set settings(settings) {
    const kept = forNow.read("run");
    if (settings.task !== this.state.task) this.#watch.abandon();
    if (kept?.task === settings.task && !this.#watch.run) {
      this.#watch.run = { ...kept.run, started: performance.now() - (Date.now() - kept.since) };
    }
    Object.assign(this.#watch, {
      inspects: Boolean(settings.inspects),
      splits: settings.splits ?? [],
    });
    this.set({ hint: "", beat: 0, isTimedOutside: false, ...settings });
  }

  get isBusy() {
    return this.#watch.isBusy || this.state.isStopping;
  }

  /**
   * @param {"inspect" | "start" | "stop" | "abandon"} action
   * @param {number} at Unix milliseconds
   * @param {number} [millis] the time of the run, where another clock has taken it
   */
  drive(action, at, millis) {
    const [watch, now] = [this.#watch, at - performance.timeOrigin];
    if (!this.state.task) return;
    if (action === "abandon" && millis !== undefined) {
      if (watch.run) this.#abandon(); // a reset is also how an inspection may end
      this.#isGivenUp = false;
      return;
    }
    // The other clock's start may have been missed. A run that was given up here stays so.
    if (action === "stop" && millis && !watch.run && !this.#isGivenUp) watch.start(now - millis);
    this.#isGivenUp = false;
    const result = watch[action](now);
    this.#changed();
    if (result) this.fire("result", { ...result, millis: millis ?? result.millis });
  }

  /** Draw what has changed, and keep a run for a reload. */
  #changed(isStopping = false) {
    const { run } = this.#watch;
    const since = run && Date.now() - (performance.now() - run.started);
    forNow.write("run", run && { task: this.state.task, run, since });
    this.set({ isStopping });
    if (this.#watch.isBusy) this.fire("begin");
  }

  #tick() {
    const call = this.#watch.call(performance.now());
    if (call > this.#called) this.#beep(this.#called ? 2 : 1);
    this.#called = call;
    this.#keepBeat();
    if (this.#watch.phase(0) !== "idle") this.draw();
  }

  /** The next beat is handed to the sound's own clock a little ahead, so that it is even. */
  #keepBeat() {
    const [{ run }, { beat }, now] = [this.#watch, this.state, soundTime()];
    if (!run || !beat) return;
    this.#nextBeat = Math.max(this.#nextBeat, now);
    if (this.#nextBeat > now + AHEAD) return;
    tone(this.#nextBeat, 0.04);
    this.#nextBeat += 60 / beat;
  }

  /** @param {number} times */
  #beep(times) {
    for (let at = 0; at < times; at++) tone(soundTime() + at * 0.2, 0.12);
  }

  /** @param {Event} event */
  #press({ timeStamp }) {
    clearTimeout(this.#settling);
    const [{ task, isStopping, hint, isTimedOutside }, watch] = [this.state, this.#watch];
    const isMine = isTimedOutside ? watch.inspects && !watch.isBusy : !hint || watch.run;
    if (!task || isStopping || !isMine) return;
    const result = this.#watch.press(timeStamp);
    this.#changed(Boolean(result));
    if (result) this.fire("result", result);
  }

  /** @param {Event} event */
  #release({ timeStamp }) {
    if (this.state.isStopping) {
      clearTimeout(this.#settling);
      this.#settling = setTimeout(() => this.#slip(), BOUNCE);
    } else if (this.#watch.phase(timeStamp) !== "idle") {
      this.#watch.release(timeStamp);
      this.#changed();
    }
  }

  #slip() {
    this.#watch.slip();
    this.set({ isStopping: false });
    this.fire("rest");
  }

  #abandon() {
    const { isBusy, run } = this.#watch;
    this.#isGivenUp ||= run !== null;
    this.#watch.abandon();
    this.#changed();
    this.fire("abandon", isBusy);
  }

  /** @param {KeyboardEvent} event */
  #keyDown(event) {
    if (event.key === "Escape") this.#abandon();
    else if (this.#watch.run || (event.key === " " && (this.#watch.isBusy || !isTaken(event)))) {
      event.preventDefault();
      const [target] = event.composedPath();
      if (target instanceof HTMLElement) target.blur(); // or letting go would press it
      if (!event.repeat) this.#press(event);
    }
  }

  #hint() {
    const { run, inspects, splits, isBusy } = this.#watch;
    if (this.state.hint) return this.state.hint;
    if (!this.state.task) return "Waiting for a scramble";
    if (run) return splits.length ? "Tap at the end of each" : "";
    if (inspects && !isBusy) return "Tap here or press space to inspect";
    return "Hold here or hold space, then let go";
  }

  view() {
    const [watch, now] = [this.#watch, performance.now()];
    const { shown, news, task, isStopping, hides, isTimedOutside } = this.state;
    const call = watch.call(now);
    const busyNews = watch.run
      ? watch.splits[watch.run.ends.length]
      : call > 0 && `${call} seconds`;
    return [
      h(
        "div#pad",
        {
          class: (watch.isBusy || isStopping) && "large",
          "data-phase": task && !isStopping ? watch.phase(now) : "waiting",
          onpointerdown: (/** @type {PointerEvent} */ event) => {
            if (!event.isPrimary || event.button) return; // two hands on the pad are one press
            this.#touch = [event.clientX, event.clientY];
            this.#press(event);
          },
          onpointermove: (/** @type {PointerEvent} */ { clientX, clientY, buttons, isPrimary }) => {
            const [x, y] = this.#touch;
            const isFar = Math.hypot(clientX - x, clientY - y) > SWIPE;
            if (buttons && isPrimary && isFar && !this.#watch.isBusy) this.#slip();
          },
          onpointercancel: () => this.#slip(),
          // Once it is ready, a finger that trembles does not scroll.
          ontouchmove: (/** @type {Event} */ event) => {
            if (event.cancelable && watch.phase(event.timeStamp) === "ready")
              event.preventDefault();
          },
          // The finger that stops the clock must not also press what lies under it.
          ontouchend: (/** @type {Event} */ event) => event.cancelable && event.preventDefault(),
          oncontextmenu: (/** @type {Event} */ event) => event.preventDefault(),
        },
        h(
          "div#time",
          { role: "timer" },
          watch.run && hides ? "solve" : watch.isBusy ? watch.text(now) : shown,
        ),
        h("div#news", { role: "status" }, watch.isBusy ? busyNews : news),
        h("small", {}, this.#hint()),
      ),
      watch.isBusy &&
        (!watch.run || isTimedOutside) &&
        h("button", { onclick: () => this.#abandon() }, "Cancel"),
    ];
  }
}

/** @typedef {Clock} Driven */
export const clock = define("rubik-clock", Clock);
