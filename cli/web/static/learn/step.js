// One step of a lesson: what to find, the hold, the moves, what to see, and why.

import { spelledOut } from "../cube/arrows.js";
import { fold } from "../lib/controls.js";
import { css } from "../lib/styles.js";
import { h } from "../lib/view.js";

/** @import { Lesson } from "../lib/answers.js" */
/** @import { Child } from "../lib/view.js" */

export const stepSheet = css`
  .part > h3 {
    color: var(--accent);
    font-size: 0.8rem;
    letter-spacing: 0.04em;
    text-transform: uppercase;
  }
  .part h4 {
    margin: 0.4rem 0 0;
  }
  .part li {
    padding: 0.1rem 0.2rem;
    border-radius: 8px;
  }
  .part li.next {
    background: var(--tint);
  }
`;

/** @param {string} title @param {Child[]} content */
const part = (title, ...content) => h("section.part", {}, h("h3", {}, title), content);

/** The next of its turns is marked, once the cube has begun them. @param {Lesson["runs"]} runs @param {number} at */
function runsView(runs, at) {
  let end = 0;
  return runs.map(({ title, turns, times }) => {
    const start = end;
    end += turns.length * times;
    const next = at > 0 && start <= at && at < end ? (at - start) % turns.length : -1;
    return [
      title && h("h4", {}, title),
      h(
        "ol",
        {},
        turns.map((turn, index) => h("li", { class: index === next && "next" }, spelledOut(turn))),
      ),
    ];
  });
}

/** @param {Lesson} lesson */
export const findView = ({ look, see, terms }) => [
  terms && fold("New words", h("p", {}, terms)),
  see ? part("Look", h("p", {}, look)) : h("p", {}, look),
];

/** @param {Lesson} lesson @param {number} at the player's position */
export const doView = (lesson, at) => [
  lesson.hold && part("Hold", h("p", {}, lesson.hold)),
  lesson.runs.length > 0 && part("Turn", h("p", {}, lesson.do), runsView(lesson.runs, at)),
  lesson.see && part("Check", h("p", {}, lesson.see)),

  lesson.why && fold("Why it works", h("p", {}, lesson.why)),
];
