// The course: the step that is due or was chosen, and the list of all.

import { answerView } from "../cube/answer.js";
import { arrowSheet, spelledOut } from "../cube/arrows.js";
import { cube } from "../cube/cube.js";
import { geometry } from "../cube/geometry.js";
import { casePicture } from "../cube/pictures.js";
import { go, href } from "../lib/address.js";
import { button, link } from "../lib/controls.js";
import { forGood } from "../lib/memory.js";
import { defineScreen, Screen } from "../lib/screen.js";
import { crossColor } from "../lib/settings.js";
import { css } from "../lib/styles.js";
import { h } from "../lib/view.js";

/** @import { Course as Answer, Step } from "../lib/answers.js" */

const sheet = css`
  .point {
    display: flex;
    align-items: center;
    gap: 0.75rem;
    --case: 5.5rem;
  }
  .point rubik-cube {
    --cubie: 1.15rem;
    flex: 0 0 6.3rem;
  }
  .point p > b {
    display: block;
  }
  @media (width < 40rem) {
    .split:has(#watch[open]) #steps {
      display: none;
    }
  }
  #steps {
    gap: 0.3rem;
  }
  #steps a {
    padding-block: 0.1rem;
    align-items: center;
    display: flex;
    justify-content: space-between;
    gap: 0.5rem;
  }
  #steps small {
    flex: none;
  }
`;

/** @param {Step["points"][0]} point */
function pointView({ text, moves, picture, finger }) {
  const turns = picture || !moves ? [] : moves.split(" ").map((name) => geometry.turns[name]);
  if (turns.length && finger === null) return h("div", {}, h("p", {}, text), turns.map(spelledOut));
  return h(
    "div.point",
    {},
    picture && casePicture(picture),
    finger !== null && cube({ colors: geometry.solved, arrow: turns[0], finger }),
    h("p", {}, text, h("b.moves", {}, moves)),
  );
}

/** @extends {Screen<{ answer: Answer | null }>} */
export default class Course extends Screen {
  constructor() {
    super({ answer: null }, arrowSheet, sheet);
  }

  async open() {
    this.set({ answer: await this.ask("course", { cross: crossColor(), step: this.fields.step }) });
    forGood.set("course", "begun");
    scrollTo(0, 0);
  }

  /** @param {Step} step */
  #skip({ name, state }) {
    this.reporting(async () => {
      await this.ask("course", { course: name, skip: !state });
      go("course", state ? { step: name } : {});
    });
  }

  /** @param {Step} step @param {number} number */
  #stepView(step, number) {
    const { title, state, saves, points, mark, today, drill } = step;
    const lesson = this.state.answer?.lesson;
    const onnext = (/** @type {CustomEvent} */ event) =>
      go("solve", { ...event.detail, method: "next" });
    return h(
      "section#step.card",
      {},
      h("h2#title", {}, `Step ${number}: ${title}`),
      h("p.good", {}, saves),
      points.some(({ finger }) => finger !== null) &&
        h("small", {}, "A dot is where the finger starts. A dashed one is behind the cube."),
      points.map(pointView),
      lesson &&
        h(
          "details#watch",
          {},
          h("summary", {}, "Watch on the cube"),
          answerView({ answer: lesson, isAside: true }, { onnext }),
        ),
      h("p#mark.muted", {}, `${mark} ${today}`),
      link("Start the drills", href("train", drill), "primary"),
      h(
        "div.row",
        {},
        state !== "passed" &&
          button(state ? "Take it up again" : "I know this: skip", () => this.#skip(step), {
            class: "quiet",
          }),
        step.set && link("See the cases", href("cases", { set: step.set }), "quiet"),
      ),
    );
  }

  view() {
    const { answer } = this.state;
    if (!answer) return this.refusalView();
    const { steps, current, finished } = answer;
    const at = steps.findIndex(({ name }) => name === (this.fields.step ?? current));
    return [
      this.refusalView(),
      h(
        "div.split",
        {},
        steps[at]
          ? this.#stepView(steps[at], at + 1)
          : h(
              "section.card",
              {},
              h("h2#title", {}, "The course"),
              h("p", {}, finished),
              link("Progress", "#progress", "primary"),
            ),
        h(
          "section#steps.card",
          {},
          h("h2", {}, "From a first solve to full CFOP"),
          steps.map(({ name, title, standing }, number) =>
            h(
              "a.button.item",
              { href: href("course", { step: name }), "aria-current": number === at && "step" },
              `${number + 1}. ${title}`,
              h("small", {}, standing),
            ),
          ),
          h(
            "div.row",
            {},
            link("Solve my cube", href("learn", { cube: 1 }), "grow"),
            link("Algorithms", "#cases", "grow"),
          ),
        ),
      ),
    ];
  }
}

defineScreen("course", Course);
