// Learn: take a real cube, then one step a screen. With `lost`, it finds a slip: from the stickers
// that were named (`seen`), or from a whole new painting.

import { arrowSheet, spelledOut } from "../cube/arrows.js";
import { backward, NO_COLORS } from "../cube/geometry.js";
import { painter } from "../cube/painter.js";
import { emptied, EMPTY, isPainting, painted } from "../cube/painting.js";
import { timelineOf } from "../cube/timeline.js";
import { onTurn } from "../cube/turns.js";
import { amend, go, href, read, redirect } from "../lib/address.js";
import { button, fold, isTaken, link } from "../lib/controls.js";
import { forGood } from "../lib/memory.js";
import { defineScreen, Screen } from "../lib/screen.js";
import { css } from "../lib/styles.js";
import { h } from "../lib/view.js";
import { smart } from "../smart/cube.js";
import { following } from "../smart/following.js";
import { slipSheet, slipView } from "./slip.js";
import { stepSheet, stepView } from "./step.js";

/** @import { Lesson, Slip } from "../lib/answers.js" */
/** @typedef {{ lesson: Lesson | null, slip: Slip | null, painting: string, at: number, spin?: import("../cube/cube.js").Spin | null }} State */

const A_TURN = 350; // ms
const FAR = 6; // turns to take back

const sheet = css`
  progress {
    width: 100%;
    height: 0.5rem;
  }
  #title {
    font-size: 1.05rem;
  }
  progress {
    display: block;
  }
  /* Next stays where the thumb is, whatever is unfolded. */
  #onward {
    position: sticky;
    bottom: var(--bar);
    flex-wrap: nowrap;
    background: var(--page);
  }
`;

/** @extends {Screen<State>} */
export default class Learn extends Screen {
  /** A smart cube has led to this step, and may be further already. Going back stays. */
  #isLed = false;

  constructor() {
    super(
      { lesson: null, slip: null, painting: EMPTY, at: 0 },
      arrowSheet,
      stepSheet,
      slipSheet,
      sheet,
    );
  }

  connectedCallback() {
    onTurn(this, () => this.#follow());
    this.listen(window, "keydown", (event) => this.#press(event));
    for (const type of ["change", "jump"]) this.listen(smart, type, () => this.#follow());
  }

  /** The arrow keys go by turns, and Enter by steps. @param {KeyboardEvent} event */
  #press(event) {
    const { lesson, at } = this.state;
    const isOnControl = event
      .composedPath()
      .some((one) => one instanceof Element && one.matches("a, button, summary"));
    if (!lesson || this.fields.lost || event.defaultPrevented || isTaken(event)) return;
    const way = { ArrowRight: 1, ArrowLeft: -1, Enter: isOnControl ? 0 : 1 }[event.key];
    if (!way) return;
    event.preventDefault();
    const [hasTurn, step] = [timelineOf(lesson).turns[way > 0 ? at : at - 1], lesson.step + way];
    if (hasTurn && event.key !== "Enter") this.#step(way > 0 ? 1 : -1);
    else if (step >= 0 && step <= lesson.steps) this.#turnTo(step);
  }

  /** One turn on, or back. @param {1 | -1} way */
  #step(way) {
    const { lesson, at } = this.state;
    const turn = lesson && timelineOf(lesson).turns[way > 0 ? at : at - 1];
    if (!turn) return;
    this.set({ at: at + way, spin: { turn: way > 0 ? turn : backward(turn), ms: A_TURN } });
    amend({ at: at + way });
  }

  /** The step that a smart cube is to make, if there is one. */
  get #followed() {
    const { lesson } = this.state;
    return smart.isUsed && !this.fields.lost && lesson && lesson.step < lesson.steps
      ? lesson
      : null;
  }

  #follow() {
    const lesson = this.#followed;
    const place = lesson && following(lesson);
    if (lesson) this.#isLed = Boolean(place?.isDone);
    if (lesson && place?.isDone) {
      this.set({ lesson: null });
      redirect("learn", { ...this.#place, step: lesson.step + 1 });
    } else this.set({ at: place?.at ?? this.state.at });
  }

  /** A wrong turn and its way back, or that the cube is somewhere else. @param {Lesson} lesson */
  #slipNotice(lesson) {
    const place = following(lesson);
    if (place && place.back.length <= FAR) {
      const back = place.back.map(({ turn, color }) =>
        h("li", {}, spelledOut(turn), ` (the face with the ${color} center)`),
      );
      return (
        back.length > 0 &&
        h(
          "div#wrong.error",
          { role: "alert" },
          "That turn was wrong. Take it back:",
          h("ol", {}, back),
        )
      );
    }
    return h(
      "div#wrong.notice",
      {},
      "Your cube is not at this step.",
      button("Go on from my cube", () => go("learn", { state: smart.colors })),
    );
  }

  /** The lesson and the step of the address. */
  get #place() {
    const { state, slips = "", step } = this.fields;
    return { state, slips, step: Math.max(0, Math.trunc(Number(step)) || 0) };
  }

  async open() {
    const { state, paint, lost, seen = NO_COLORS, at } = this.fields;
    const { fields: left } = read(forGood.get("lesson") ?? "");
    if (!state && !paint && (left.state || left.paint)) return redirect("learn", left);
    if (!state && !paint && !this.fields.cube && forGood.get("course")) return redirect("course");
    this.set({ lesson: null, slip: null, painting: paint ?? state ?? EMPTY, at: Number(at) || 0 });
    if (!state) return;
    const lesson = await this.ask("lesson", this.#place);
    const slip = lost && lost !== "paint" ? await this.ask("slip", { ...this.#place, seen }) : null;
    // Only a step that was shown becomes the saved place.
    forGood.set("lesson", lesson.step < lesson.steps ? href("learn", this.#place) : "");
    const turn = timelineOf(lesson).position(at);
    this.set({ lesson, slip, painting: paint ?? emptied(lesson.colors), at: turn, spin: null });
    scrollTo(0, 0);
    if (this.#isLed) this.#follow();
  }

  /** @param {number} step */
  #turnTo(step) {
    go("learn", { ...this.#place, step });
  }

  #startOver() {
    forGood.set("lesson", "");
    go("learn", { paint: EMPTY });
  }

  /** A cube that one slip explains keeps its lesson. @param {string} painting */
  async #take(painting) {
    const { guess } = this.state.lesson
      ? await this.ask("slip", { ...this.#place, seen: painting })
      : {};
    go("learn", guess ? { ...this.#place, lost: 1, seen: painting } : { state: painting });
  }

  #painterView() {
    const onpaint = (/** @type {CustomEvent} */ { detail: paint }) => {
      this.set({ painting: paint });
      if (this.state.lesson) return amend({ paint, scan: null });
      amend({ paint, state: null, slips: null, step: null });
      forGood.set("lesson", href("learn", { paint }));
    };
    const ondone = (/** @type {CustomEvent} */ { detail }) =>
      this.reporting(() => this.#take(detail));
    const action = this.state.lesson ? "Go on" : "Start the lesson";
    return [
      h("h2", {}, "Your cube, one face at a time"),
      painter(
        { painting: this.state.painting, action, scans: Boolean(this.fields.scan) },
        { key: action, onpaint, ondone },
      ),
    ];
  }

  /** @param {Lesson} lesson @param {Slip | null} slip */
  #lostView(lesson, slip) {
    const { seen: given = "" } = this.fields;
    const seen = isPainting(given) ? given : NO_COLORS;
    return h(
      "section.card.narrow",
      {},
      slip
        ? slipView(slip, seen, {
            name: (place, letter) =>
              go("learn", { ...this.#place, lost: 1, seen: painted(seen, place, letter) }),
            resume: ({ state, slips, step }) => go("learn", { state, slips, step }),
            repaint: () => go("learn", { ...this.#place, lost: "paint" }),
          })
        : this.#painterView(),
      slip && seen !== NO_COLORS && button("Take my last answer back", () => history.back()),
      slip && button("Scan my cube", () => go("learn", { ...this.#place, lost: "paint", scan: 1 })),
      this.refusalView(),
      button("Back to the step", () => this.#turnTo(lesson.step), { class: "quiet" }),
    );
  }

  /** @param {Lesson} lesson */
  #stepView(lesson) {
    const { step, steps, title } = lesson;
    const restart = () =>
      confirm("Leave this lesson, and start with another cube?") && this.#startOver();
    const more = [lesson.why].filter(Boolean).map((text) => h("p", {}, text));
    const lost = () => go("learn", { ...this.#place, lost: 1 });
    return h(
      "section#step.stack.narrow",
      {},
      h("h2#title", {}, title),
      h("progress", { value: steps ? step / steps : 1, "aria-label": "Steps done" }),
      h("div", {}, this.#followed && this.#slipNotice(lesson)),
      stepView(lesson, this.state, (way) => this.#step(way)),
      h(
        "div#onward.row",
        {},
        button("Back", () => this.#turnTo(step - 1), { disabled: !step }),
        step < steps
          ? button("Next", () => this.#turnTo(step + 1), { class: "primary grow" })
          : link("Get faster: the course", "#course", "primary grow"),
      ),
      steps > 0 && button("My cube looks different", lost, { class: "quiet" }),
      lesson.do && h("p#rule", {}, lesson.terms, ` ${lesson.do}`),
      lesson.do && h("small", {}, "Purple rings mark the piece to look for."),
      more.length > 0 && fold("Why it works", more),
      step < steps
        ? button("Start over", restart, { class: "quiet" })
        : button("Another cube", () => this.#startOver(), { class: "quiet" }),
    );
  }

  view() {
    const { lesson, slip, refusal } = this.state;
    if (lesson) return this.fields.lost ? this.#lostView(lesson, slip) : this.#stepView(lesson);
    if (this.fields.state && !refusal?.isFinal) return this.refusalView();
    // The painter says what is wrong with a painting, beside its stickers.
    const isPainted = refusal && isPainting(this.state.painting) && refusal.suspects.length > 0;
    return h(
      "section.card.narrow",
      {},
      this.#painterView(),
      !isPainted && this.refusalView(),
      link("I can solve it: the course", "#course", "quiet"),
    );
  }
}

defineScreen("learn", Learn);
