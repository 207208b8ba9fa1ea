// Taking a change back: first the question, which names it and says what would happen.

import { button } from "../lib/controls.js";
import { h } from "../lib/view.js";

/** @import { Answers } from "../lib/answers.js" */
/** @import { Screen } from "../lib/screen.js" */
/** @typedef {Answers["undo"] & { change: number }} Question */
/** @typedef {Screen<{ question: Question | null }>} Asking */

/** @param {Asking} screen @param {number} change */
export const askToUndo = (screen, change) =>
  screen.reporting(async () => {
    screen.set({ question: { ...(await screen.ask("undo", { change })), change } });
    scrollTo(0, 0);
  });

/** @param {Asking} screen @param {(answer: Answers["undo"]) => unknown} then */
export function questionView(screen, then) {
  const { question } = screen.state;
  if (!question) return null;
  const undo = async () => {
    screen.set({ question: null });
    await then(await screen.ask("undo", { change: question.change, keep: true }));
  };
  return h(
    "section#question.card.narrow",
    {},
    h("h2", {}, question.question),
    h("p", {}, question.effect),
    h("small", {}, "You can undo this too."),
    button("Undo it", () => screen.reporting(undo), { class: "primary" }),
    button("Cancel", () => screen.set({ question: null })),
  );
}
