// A solve on a smart cube: its scramble is ticked off, and its turns start and stop the clock. It
// fires "solve" with the clock's result and the moves, and passes on its "begin" and "abandon".

import { geometry, isSolved } from "../cube/geometry.js";
import { onTurn } from "../cube/turns.js";
import { define, Part } from "../lib/part.js";
import { crossColor } from "../lib/settings.js";
import { css } from "../lib/styles.js";
import { h } from "../lib/view.js";
import { clock } from "../timer/clock.js";
import { smart } from "./cube.js";
import { crossHold } from "./holds.js";
import { live } from "./live.js";
import { Recording } from "./recording.js";
import { setup } from "./setup.js";

/**
 * @typedef {object} Settings
 * @property {import("../lib/answers.js").Shuffle} next
 * @property {import("../timer/clock.js").Settings} timing
 */

const INCOMPLETE = "The moves are incomplete: the cube lost some turns.";
const NO_TIME = "The cube may have been solved while it was away, so its time is not known.";
const WAKING = 6; // so many turns may only undo those that woke a solved cube

const sheet = css`
  :host {
    display: grid;
    gap: 0.3rem;
  }
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 7.5rem;
    align-items: center;
    --pad: 9rem;
    --digits: clamp(2.4rem, 12vw, 6rem);
    --cubie: 1.3rem;
  }
  rubik-setup,
  p {
    min-height: 6.6rem;
    text-align: center;
  }
`;

/** @extends {Part<Partial<Settings> & { recording: Recording | null }>} */
class Timing extends Part {
  constructor() {
    super({ recording: null }, sheet);
  }

  get #clock() {
    return /** @type {import("../timer/clock.js").Driven} */ (this.find("rubik-clock"));
  }

  connectedCallback() {
    onTurn(this, (timed) => {
      const { recording } = this.state;
      if (!recording) return;
      if (recording.turns.push(timed) === 1) this.#clock.drive("start", timed.at);
      if (isSolved(smart.colors)) this.#clock.drive("stop", timed.at);
      else if (recording.turns.length === 1) this.draw();
    });
    this.listen(smart, "jump", ({ detail: at }) => {
      const { recording } = this.state;
      if (!recording) return;
      recording.isWhole = false;
      if (smart.status !== "on") recording.backAt = recording.turns.length;
      if (!recording.turns.length)
        this.#abandon(); // nobody knows when it began
      else if (isSolved(smart.colors)) this.#clock.drive("stop", at);
    });
    this.listen(smart, "change", () => this.draw());
  }

  /** @param {Settings} settings */
  set settings(settings) {
    const isSame = settings.next.scramble === this.state.next?.scramble;
    this.set({ ...settings, recording: isSame ? this.state.recording : null });
  }

  #abandon() {
    this.#clock.drive("abandon", 0);
    this.set({ recording: null });
  }

  /** The turn that made it ready is still being heard. @param {number} at */
  #ready(at) {
    queueMicrotask(() => {
      this.set({ recording: new Recording(at) });
      if (this.state.timing?.inspects) this.#clock.drive("inspect", at);
    });
  }

  /** A hand that stops the clock over an unsolved cube gives up. @param {import("../timer/stopwatch.js").Result} result */
  #finish({ millis, penalty, dnf }) {
    const { recording } = this.state;
    const isSeen = smart.status === "on";
    const moves = isSeen && recording?.isWhole ? recording.moves : "";
    const isJustBack = recording && recording.turns.length - recording.backAt <= WAKING;
    const isUntimed = isJustBack && isSolved(smart.colors);
    const comment = isUntimed ? NO_TIME : INCOMPLETE;
    const values = { penalty, dnf: dnf || (isSeen && !isSolved(smart.colors)) };
    this.set({ recording: null });
    this.fire("solve", {
      millis: isUntimed ? 0 : millis,
      moves,
      values: moves ? values : { ...values, comment },
    });
  }

  #hint() {
    const { recording } = this.state;
    if (!recording) return "Turn the scramble: white on top, green in front";
    if (!recording.turns.length) return "Your first turn starts the clock";
    return smart.status === "on" ? "Solve it, or tap to give up" : "The cube is away: tap to stop";
  }

  view() {
    const { next, timing, recording } = this.state;
    if (!next || !timing) return null;
    const onready = (/** @type {CustomEvent} */ { detail }) => this.#ready(detail);
    return [
      recording
        ? h(
            "p#ready.scramble.good",
            {},
            recording.turns.length ? "Solving…" : "Scrambled. Go when you are ready.",
          )
        : setup({ target: next.colors, moves: next.scramble }, { onready }),
      h(
        "div",
        {},
        clock(
          { ...timing, splits: [], hint: this.#hint() },
          {
            onresult: (/** @type {CustomEvent} */ { detail }) => this.#finish(detail),
            // Only a solve is given up. An inspection just ends, and the cube stays scrambled.
            onabandon: (/** @type {CustomEvent} */ { detail }) => {
              if (recording?.turns.length) this.set({ recording: null });
              this.fire("abandon", detail);
            },
            onbegin: () => this.fire("begin"),
          },
        ),
        live({ hold: recording ? crossHold(crossColor()) : geometry.solved }),
      ),
    ];
  }
}

export const smartTiming = define("rubik-timing", Timing);
