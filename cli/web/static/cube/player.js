// Plays a playback on the cube, and fires "move" with each new position.

import { button, checkbox, choice, key } from "../lib/controls.js";
import { define, Part } from "../lib/part.js";
import { css } from "../lib/styles.js";
import { h } from "../lib/view.js";
import { arrowSheet, spelledOut } from "./arrows.js";
import { chart, chartSheet } from "./chart.js";
import { BELOW, cube } from "./cube.js";
import { timelineOf } from "./timeline.js";
import { backward, colorName, isSolved, NO_COLORS, placesOf } from "./geometry.js";
import { graph, graphSheet } from "./graph.js";

/** @import { Answer, Playback } from "../lib/answers.js" */
/** @import { Timeline, Placed } from "./timeline.js" */
/**
 * A new `playback` starts at `at`, and `plays` by itself if told to. A bare player has only the
 * cube and three buttons. One that `isLed` follows `at` also while its playback stays.
 * @typedef {{ playback: Playback | Answer, at?: unknown, plays?: boolean, isBare?: boolean, isLed?: boolean }} Settings
 */
/**
 * @typedef {object} State
 * @property {Playback | Answer} playback
 * @property {Timeline} timeline
 * @property {number} at
 * @property {Placed} [scene]
 * @property {import("./cube.js").Spin | null} spin
 * @property {boolean} isPlaying
 * @property {string} speed
 * @property {boolean} dims
 * @property {boolean} [isBare]
 */

const NORMAL = "560"; // ms a turn
const SPEEDS = [
  ["1400", "Slow"],
  [NORMAL, "Normal"],
  ["160", "Fast"],
];
const MOST_LISTED = 10; // scenes; of more, one is shown at a time

/** @param {number} ms */
const pause = (ms) => new Promise((done) => setTimeout(done, ms));
const LED = 120; // ms for a turn that a smart cube has made

const sheet = css`
  #now {
    min-height: 2.9rem;
    display: flex;
    align-items: center;
    justify-content: center;
    line-height: 1.2;
  }
  #hold {
    text-align: center;
  }
  #controls {
    flex-wrap: nowrap;
    justify-content: center;
  }
  #bare {
    display: flex;
  }
  #bare rubik-cube {
    flex: 1;
  }
  #bare #controls {
    flex-direction: column;
    align-items: stretch;
    gap: 0.25rem;
  }
  #run {
    width: 5rem;
    flex: none;
  }
  #count {
    white-space: nowrap;
  }
  svg.icon {
    width: 16px;
    flex: none;
    fill: currentColor;
  }
  .done {
    color: var(--muted);
  }
  .next {
    border-radius: 4px;
    background: var(--accent);
    color: var(--on-accent);
  }
  #parts {
    display: none;
  }
  /* On a phone, only the part that plays is shown, so that its words fit beside its arrows. */
  @media (width < 800px) {
    #parts {
      display: flex;
    }
    .explained #now,
    .explained .part:not([aria-current]) {
      display: none;
    }
    .explained rubik-cube {
      --cubie: 1.9rem;
    }
  }
  .faulted {
    border-left: 4px solid var(--bad);
  }
  .stack {
    gap: 0.4rem;
  }
`;

/** @extends {Part<State>} */
class Player extends Part {
  #run = 0; // changes to stop whatever is playing

  constructor() {
    const playback = { colors: NO_COLORS, scenes: [] };
    super(
      {
        playback,
        timeline: timelineOf(playback),
        at: 0,
        spin: null,
        isPlaying: false,
        speed: NORMAL,
        dims: true,
      },
      arrowSheet,
      chartSheet,
      graphSheet,
      sheet,
    );
  }

  /** @param {Settings} settings */
  set settings({ playback, at, plays, isBare, isLed }) {
    if (playback === this.state.playback) {
      const [{ timeline, at: now }, to] = [this.state, Number(at)];
      const spin = to === now + 1 ? { turn: timeline.turns[now], ms: LED } : null;
      if (isLed && to !== now) this.set({ at: to, spin, scene: timeline.sceneAt(to) });
      return;
    }
    const timeline = timelineOf(playback);
    const kept = this.state.speed === "real" ? NORMAL : this.state.speed;
    const position = timeline.position(at);
    this.#run += 1;
    this.set({
      playback,
      timeline,
      isBare,
      at: position,
      scene: timeline.sceneAt(position),
      spin: null,
      isPlaying: false,
      speed: timeline.times ? "real" : kept,
    });
    if (plays) queueMicrotask(() => this.#play());
  }

  get #isExplained() {
    return this.state.timeline.scenes.some(({ follows }) => follows.length);
  }

  get #pace() {
    return Number(this.state.speed) || Number(NORMAL);
  }

  /** @param {Partial<State>} changes */
  #show(changes) {
    this.set(changes);
    this.fire("move", this.state.at);
  }

  #stop() {
    this.#run += 1;
    this.set({ isPlaying: false });
  }

  /** @param {number} at @param {Placed} [scene] */
  #seek(at, scene = this.state.timeline.sceneAt(at)) {
    this.#stop();
    this.#show({ at, scene, spin: null });
  }

  /** One turn. Its scene stays until the turn has been seen. @param {1 | -1} way */
  async #step(way, ms = Math.min(this.#pace * 0.6, 600)) {
    const { timeline, at } = this.state;
    const index = way > 0 ? at : at - 1;
    if (!timeline.turns[index]) return;
    const spin = { turn: way > 0 ? timeline.turns[index] : backward(timeline.turns[index]), ms };
    const scene = timeline.sceneAt(index);
    this.#show({ at: at + way, spin, scene });
    const arrives = scene?.walk && scene.end === at + way;
    await pause(ms + (arrives ? Math.max(500, this.#pace) : 0));
    if (spin === this.state.spin) this.set({ scene: timeline.sceneAt(at + way) });
  }

  async #play() {
    const { timeline } = this.state;
    if (this.state.at === timeline.turns.length) this.#seek(0);
    const run = (this.#run += 1);
    const isOn = () =>
      run === this.#run && this.isConnected && this.state.at < timeline.turns.length;
    const times = this.state.speed === "real" ? timeline.times : null;
    const began = performance.now() - (times?.[Math.max(0, this.state.at - 1)] ?? 0);
    /** @param {number} at */
    const due = (at) => began + (times?.[at] ?? Infinity) - performance.now();
    this.set({ isPlaying: true });
    while (isOn()) {
      const { at } = this.state;
      const rest = this.#pace * (timeline.scenes.some(({ end }) => end === at) ? 1.4 : 0.4);
      await pause(times ? due(at) : rest);
      if (isOn())
        await this.#step(1, times ? Math.max(0, Math.min(140, due(at + 1) - 20)) : undefined);
    }
    if (run === this.#run) this.#stop();
  }

  /** @param {string} label @param {1 | -1} way @param {string} d */
  #stepButton(label, way, d) {
    const step = () => {
      this.#stop();
      this.#step(way);
    };
    return key(h("svg.icon", { viewBox: "0 0 16 16" }, h("path", { d })), step, {
      "aria-label": label,
    });
  }

  #controls() {
    const { timeline, at, isPlaying, isBare } = this.state;
    const oninput = (/** @type {{ target: HTMLInputElement }} */ { target }) =>
      this.#seek(Number(target.value));
    return h(
      "div#controls.row",
      {},
      this.#stepButton("Step back", -1, "M3 3h2v10H3zM13 3v10L6 8z"),
      button(isPlaying ? "Pause" : "Play", () => (isPlaying ? this.#stop() : this.#play()), {
        id: "run",
      }),
      this.#stepButton("Step forward", 1, "M11 3h2v10h-2zM3 3v10l7-5z"),
      !isBare &&
        h("input.grow", {
          type: "range",
          max: timeline.turns.length,
          ".value": at,
          "aria-label": "Position in the solution",
          oninput,
        }),
      !isBare && h("small#count", {}, `${timeline.count(at)} / ${timeline.count()}`),
    );
  }

  /** @param {Placed} scene */
  #sceneView(scene) {
    const { at } = this.state;
    const moves = scene.turns.map(({ name }, index) => {
      const ahead = scene.start + index - at;
      return [h("span", { class: ahead < 0 ? "done" : !ahead && "next" }, name), " "];
    });
    return button(
      [h("b", {}, scene.title), h("span.moves", {}, moves), h("small", {}, scene.text)],
      () => this.#seek(scene.start, scene),
      {
        class: ["item", scene.is_faulted && "faulted", this.#isExplained && "part"],
        "aria-current": scene === this.state.scene && "step",
      },
    );
  }

  #partsView() {
    return h(
      "div#parts.row",
      {},
      this.state.timeline.scenes.map((scene) =>
        button(scene.title.replace("Part ", ""), () => this.#seek(scene.start, scene), {
          class: "grow",
          "aria-label": scene.title,
          "aria-pressed": `${scene === this.state.scene}`,
        }),
      ),
    );
  }

  #scenesView() {
    const {
      timeline: { scenes },
      scene,
    } = this.state;
    if (scenes.length <= MOST_LISTED || !scene) return scenes.map((one) => this.#sceneView(one));
    const titles = scenes.map(({ title }, index) => [`${index}`, title]);
    /** @param {string} index */
    const jump = (index) => this.#seek(scenes[+index].start, scenes[+index]);
    return [this.#sceneView(scene), choice("Step", titles, `${scenes.indexOf(scene)}`, jump)];
  }

  view() {
    const { playback, timeline, at, scene, spin, speed, dims, isBare } = this.state;
    const colors = timeline.colorsAt(at);
    const lit = dims ? timeline.litAt(at, scene) : null;
    const shown = cube({
      colors,
      lit,
      spin,
      trails: timeline.trailsAt(at, scene),
      from: !isBare && timeline.endsBelow(at) ? BELOW : undefined,
    });
    const hasTurns = timeline.turns.length > 0;
    if (isBare || !hasTurns) return h("div#bare", {}, shown, hasTurns && this.#controls());
    const [top, front] = ["U", "F"].map((face) => colorName(colors[placesOf(face)[4]]));
    /** @param {string} chosen */
    const setSpeed = (chosen) => {
      this.#stop();
      this.set({ speed: chosen });
    };
    return h(
      "div.split",
      { class: this.#isExplained && "explained" },
      h(
        "div.stack",
        {},
        shown,
        h("small#hold", {}, `Now: ${top} on top, ${front} in front`),
        h(
          "p#now",
          {},
          timeline.turns[at]
            ? spelledOut(timeline.turns[at])
            : h("b", {}, isSolved(colors) ? "Solved" : "Done"),
        ),
        this.#controls(),
      ),
      h(
        "div.stack",
        {},
        timeline.scenes.some(({ walk }) => walk) && graph(scene, at, colors),
        this.#isExplained && this.#partsView(),
        h("div#scenes.stack", {}, this.#scenesView()),
        "needed" in playback && chart(playback, at, (position) => this.#seek(position)),
        h(
          "div.row",
          {},
          choice(
            "Speed",
            timeline.times ? [["real", "Real pace"], ...SPEEDS] : SPEEDS,
            speed,
            setSpeed,
          ),
          checkbox("Gray the rest", dims, (isChecked) => this.set({ dims: isChecked })),
        ),
      ),
    );
  }
}

export const player = define("rubik-player", Player);
