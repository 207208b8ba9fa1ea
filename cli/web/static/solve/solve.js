// Solve. `paint` in the address is a painting in progress, and `state` a cube that is to be solved.

import { crossChoice } from "../cube/cross-choice.js";
import { geometry } from "../cube/geometry.js";
import { painter } from "../cube/painter.js";
import { EMPTY, isPainting } from "../cube/painting.js";
import { amend, go, redirect } from "../lib/address.js";
import { box, button, checkbox, choice, form, MOVES } from "../lib/controls.js";
import { forNow } from "../lib/memory.js";
import { method as ownMethod } from "../lib/method.js";
import { refused } from "../lib/python.js";
import { defineScreen, Screen } from "../lib/screen.js";
import { crossColor, isOn } from "../lib/settings.js";
import { h } from "../lib/view.js";
import { smart } from "../smart/cube.js";
import { tabs, tabsSheet, watched } from "./tabs.js";

/** @typedef {{ method: string, cross: string, style: string }} Choices */
/** @typedef {{ answer: import("../lib/answers.js").Answer | null, choices: Choices, painting: string }} State */

const METHODS = {
  optimal: "Cross",
  graph: "Cross, edge by edge",
  "x-cross": "X-cross",
  "xx-cross": "XX-cross",
  "eo-cross": "EO-cross",
  "pseudo-cross": "Pseudo-cross",
  "pseudo-x-cross": "Pseudo-x-cross",
  layers: "Whole cube, layer by layer",
  beginner: "Whole cube, toward CFOP",
  cfop: "Whole cube, CFOP",
  "two-phase": "Whole cube, in 21 moves",
  next: "What next?",
};
/** With the cuber's own, and the one that is `shown`. @param {string} shown */
function methodsWith(shown) {
  const own = Object.keys(geometry.drills).filter((name) => [shown, ownMethod()].includes(name));
  const named = own.map((name) => [name, `Whole cube, ${geometry.methods[name]}`]);
  return { ...METHODS, ...Object.fromEntries(named) };
}
const STYLED = ["optimal", "x-cross", "xx-cross", "cfop"];

/** @extends {Screen<State>} */
export default class Solve extends Screen {
  constructor() {
    super(
      { answer: null, choices: { method: "", cross: "", style: "" }, painting: EMPTY },
      tabsSheet,
    );
  }

  connectedCallback() {
    this.listen(smart, "change", () => this.draw());
  }

  async open() {
    const {
      scramble,
      state,
      paint,
      solution,
      method = ownMethod() || "optimal",
      cross = crossColor(),
      style = "human",
    } = this.fields;
    if (scramble && isPainting(scramble))
      return redirect("solve", { ...this.fields, scramble: null, state: scramble });
    const choices = { method, cross, style };
    this.set({ answer: null, choices, painting: state ?? paint ?? EMPTY });
    if (!scramble && !state) return;
    const answer = await this.ask("solve", {
      scramble,
      state,
      solution,
      ...choices,
      by: ownMethod(),
      left_handed: isOn("left-handed"),
    });
    this.set({ answer });
    amend({ cross, solution: answer.solution });
    scrollTo(0, 0);
  }

  /** @param {{ scramble?: string, state?: string, paint?: string }} cube @param {Partial<Choices>} [changes] */
  #go(cube, changes) {
    const { style, ...others } = { ...this.state.choices, ...changes };
    go("solve", { ...cube, ...others, style: style !== "human" && style });
  }

  /** A cube that is solved already is solved anew. @param {Partial<Choices>} changes */
  #choose(changes) {
    const { scramble, state } = this.fields;
    if (this.state.answer) return this.#go({ scramble, state }, changes);
    this.set({ choices: { ...this.state.choices, ...changes } });
    amend(changes);
  }

  #choicesView() {
    const { method, cross, style } = this.state.choices;
    return [
      h(
        "div.row",
        {},
        choice("Method", methodsWith(method), method, (chosen) => this.#choose({ method: chosen })),
        crossChoice(cross, (chosen) => this.#choose({ cross: chosen })),
      ),
      STYLED.includes(method) &&
        checkbox("Shortest, not easiest for hands", style === "shortest", (isChecked) =>
          this.#choose({ style: isChecked ? "shortest" : "human" }),
        ),
    ];
  }

  /** Whoever paints a cube most likely wants all of it solved, with words. */
  #paint() {
    const { method } = this.state.choices;
    const paint = this.fields.state ?? forNow.get("painting") ?? EMPTY;
    this.#go({ paint }, { method: method === "optimal" && !this.fields.state ? "layers" : method });
  }

  #painterView() {
    const onpaint = (/** @type {CustomEvent} */ { detail: paint }) => {
      forNow.set("painting", paint);
      this.set({ painting: paint, refusal: null });
      Object.assign(this.fields, { paint, state: undefined });
      amend({ paint, state: null, solution: null, at: null });
    };
    const ondone = (/** @type {CustomEvent} */ { detail }) => this.#go({ state: detail });
    return h(
      "section.card.narrow",
      {},
      painter({ painting: this.state.painting, action: "Solve" }, { onpaint, ondone }),
      !this.state.refusal?.suspects.length && this.refusalView(),
      this.#choicesView(),
      button("Type a scramble", () => this.#go({}), { class: "quiet" }),
    );
  }

  #formView() {
    const { scramble, state } = this.fields;
    const solve = (/** @type {Record<string, string>} */ typed) =>
      this.reporting(() => {
        if (!typed.scramble.trim()) throw refused("paste a scramble, or take a random one");
        this.#go({ scramble: typed.scramble });
      });
    const random = () =>
      this.reporting(async () =>
        this.#go({ scramble: (await this.ask("shuffle")).shuffles[0].scramble }),
      );
    return form(
      ".card.narrow",
      solve,
      box("Scramble (white on top, green in front)", {
        ...MOVES,
        name: "scramble",
        rows: 3,
        ".value": scramble,
      }),
      this.refusalView(),
      this.#choicesView(),
      h("button.primary", {}, "Solve"),
      smart.isUsed && button("Solve my smart cube", () => this.#go({ state: smart.colors })),
      h(
        "div.row",
        {},
        button("A random one", random, { class: "grow" }),
        button(state ? "Change my colors" : "Scan or paint it", () => this.#paint(), {
          class: "grow",
        }),
      ),
    );
  }

  view() {
    const { answer, choices, refusal } = this.state;
    const { state, paint } = this.fields;
    const isPainted = state ? refusal?.isFinal : paint;
    return [
      tabs("solve"),
      answer && watched(answer, this.fields, choices.cross),
      isPainted ? this.#painterView() : this.#formView(),
    ];
  }
}

defineScreen("solve", Solve);
