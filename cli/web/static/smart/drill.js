// A drill on a smart cube: it is set up, and its turns are heard until Python says that they have
// done what was asked. Then it fires "done", with those turns and the milliseconds before them.

import { onTurn } from "../cube/turns.js";
import { define, Part } from "../lib/part.js";
import { send } from "../lib/python.js";
import { css } from "../lib/styles.js";
import { h } from "../lib/view.js";
import { clock } from "../timer/clock.js";
import { smart } from "./cube.js";
import { live } from "./live.js";
import { Recording } from "./recording.js";
import { setup } from "./setup.js";

/**
 * @typedef {object} Settings
 * @property {import("../lib/answers.js").Exercise} exercise
 * @property {object} asked the exercise, as Python takes it
 */

const MOST_TURNS = 300;
const STUCK = 5000; // ms without a turn, after which a case is judged as it is; others get twice that

const sheet = css`
  :host {
    display: grid;
    gap: 0.4rem;
    --cubie: clamp(1.3rem, 3.6dvh, 2.6rem);
    --pad: 9rem;
  }
  #go {
    text-align: center;
  }
`;

/** @extends {Part<Partial<Settings> & { recording: Recording | null, note: string }>} */
class Drill extends Part {
  #isAsking = false;
  #resting = 0;

  constructor() {
    super({ recording: null, note: "" }, sheet);
  }

  connectedCallback() {
    onTurn(this, (timed) => {
      const count = this.state.recording?.turns.push(timed);
      if (count === 1) {
        this.draw();
        this.#clock?.drive("start", timed.at);
      }
      if (!count) return;
      this.#ask();
      clearTimeout(this.#resting);
      const { picture, is_timed_only } = this.state.exercise ?? {};
      this.#resting = setTimeout(
        () => this.#finish(),
        picture && !is_timed_only ? STUCK : 2 * STUCK,
      );
    });
    this.listen(smart, "jump", () => {
      if (this.state.recording)
        this.#again("The cube lost some turns, so that one does not count.");
    });
  }

  /** @param {Settings} settings */
  set settings(settings) {
    this.set(settings);
  }

  /** Only a drill with a beat has one. */
  get #clock() {
    return /** @type {import("../timer/clock.js").Driven | null} */ (this.find("rubik-clock"));
  }

  /** @param {string} note */
  #again(note) {
    this.set({ recording: null, note });
  }

  /** Times are the cube's own, so it does no harm if the answer is slow. */
  async #ask() {
    const { recording, asked } = this.state;
    if (!recording || this.#isAsking) return;
    if (recording.turns.length > MOST_TURNS) return this.#again("Set it up again.");
    this.#isAsking = true;
    const { moves } = recording;
    const answer = await send("reached", { ...asked, turns: moves }).catch(() => null);
    this.#isAsking = false;
    if (recording !== this.state.recording || !this.isConnected) return;
    if (answer?.turns) this.#finish(answer.turns);
    else if (moves !== recording.moves) this.#ask();
  }

  /** @param {number} [count] of the turns that were needed */
  #finish(count) {
    const { recording } = this.state;
    if (!recording?.turns.length || !this.isConnected || smart.status !== "on") return;
    const turns = recording.moves.split(" ").slice(0, count).join(" ");
    this.#again("");
    this.fire("done", { turns, millis: recording.look });
  }

  view() {
    const { exercise, recording, note } = this.state;
    if (!exercise?.smart) return null;
    const { target, moves, hold, solving, first } = exercise.smart;
    // The turn that made it ready is still being heard.
    const onready = (/** @type {CustomEvent} */ { detail }) =>
      queueMicrotask(() => this.set({ recording: new Recording(detail), note: "" }));
    const { beat, is_blind } = exercise;
    const hint = "Solve all four pairs";
    const onstop = () => this.#again("");
    return [
      h("small", {}, `${note} ${first}`),
      recording
        ? h("p#go.scramble.good", {}, exercise.is_planned ? "Plan it, then turn." : "Go.")
        : setup({ target, moves, hold }, { onready }),
      beat > 0 &&
        recording &&
        clock({ task: target, shown: "0.00", beat, hint }, { onresult: onstop, onabandon: onstop }),
      !(is_blind && recording?.turns.length) && live({ hold: recording ? solving : hold }),
    ];
  }
}

export const smartDrill = define("rubik-drill", Drill);
