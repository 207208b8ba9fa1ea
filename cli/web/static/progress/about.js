// What only the cuber can say: what they know, and a session's method.

import { geometry } from "../cube/geometry.js";
import { choice, form } from "../lib/controls.js";
import { h } from "../lib/view.js";
import { isForSpeed } from "../timer/events.js";

/** @import { Report } from "../lib/answers.js" */
/** @typedef {(about: object) => void} Tell */

/** @param {[string, string[]][]} questions @param {Tell} tell */
export const questionsView = (questions, tell) =>
  form(
    "#questions.card",
    (chosen) => tell({ answers: questions.map((_, at) => Number(chosen[at])) }),
    h("h2", {}, "For a plan that fits you"),
    questions.map(([text, answers], at) =>
      h(
        "label",
        {},
        text,
        h(
          "select",
          { name: at, required: true },
          h("option", { value: "" }, "Choose"),
          answers.map((answer, number) => h("option", { value: number + 1 }, answer)),
        ),
      ),
    ),
    h("button", {}, "Fit my plan"),
  );

/** @param {Report["kind"]} kind @param {Tell} tell */
export const methodView = ({ session, event, method }, tell) =>
  session !== null &&
  isForSpeed(event) &&
  choice("This session's method", geometry.methods, method, (chosen) =>
    tell({ session, method: chosen }),
  );
