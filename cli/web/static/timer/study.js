// What the Timer says of the last solve of a 3x3x3: its cross, and a smart cube's recap.

import { href } from "../lib/address.js";
import { fold } from "../lib/controls.js";
import { crossColor, isOn } from "../lib/settings.js";
import { css } from "../lib/styles.js";
import { h } from "../lib/view.js";
import { studyOf } from "./session.js";

/** @import { Row } from "./rows.js" */
/** @import Timer from "./timer.js" */
/**
 * @typedef {object} Study
 * @property {{ scramble: string, headline?: string, solution?: string, notes: string[], scenes: import("../lib/answers.js").Scene[] }} [cross]
 * @property {{ moves: string, splits: string, costliest: string }} [recap]
 */

export const studySheet = css`
  #cross {
    height: 6.4rem;
    align-content: center;
    overflow: hidden;
    font-size: 0.875rem;
  }
  #recap {
    min-height: 5.2rem;
    align-content: start;
    font-size: 0.875rem;
  }
  #cross .moves {
    font-size: 1rem;
  }
`;

/** @param {Timer} timer @param {Row} last */
export async function study(timer, { scramble, moves, source }) {
  if (scramble && moves && source === "smart" && moves !== timer.state.recap?.moves) {
    const recap = await timer.ask("recap", { scramble, solution: moves }).catch((error) => {
      if (!error.isFinal) throw error;
      return { splits: "Its moves cannot be reviewed", costliest: "" }; // another timer's
    });
    timer.set({ recap: { moves, ...recap } });
  }
  if (!scramble || scramble === timer.state.cross?.scramble) return;
  const asked = { scramble, cross: crossColor(), left_handed: isOn("left-handed") };
  const { headline, solution, notes, scenes } = await timer.ask("solve", asked);
  timer.set({ cross: { scramble, headline, solution, notes, scenes } });
}

/** @param {Timer} timer @param {Row | undefined} last */
export function crossView({ state }, last) {
  const cross = state.cross?.scramble === last?.scramble ? state.cross : null;
  const title = "Why this cross works";
  if (!last?.scramble) {
    const later = "After each solve, the cross that you could have had shows here.";
    return [h("p#cross.muted", {}, later), fold(title, h("p", {}, later))];
  }
  const parts = cross?.scenes.filter(({ follows }) => follows.length) ?? [];
  const why = parts.map(({ turns, text }) =>
    h("p", {}, h("b.moves", {}, turns.map(({ name }) => name).join(" ")), " ", text),
  );
  return [
    h(
      "a#cross.button.item",
      { href: href("solve", { scramble: last.scramble, cross: crossColor() }) },
      h("small", {}, "For the last scramble"),
      h("span", {}, cross?.headline ?? (state.refusal ? "See its cross" : "Finding the cross…")),
      h("b.moves", {}, cross?.solution),
    ),
    fold(title, why, h("small", {}, cross?.notes[1])),
  ];
}

/** @param {Timer} timer @param {Row | undefined} last */
export function recapView({ state }, last) {
  const recap = state.recap?.moves === last?.moves ? state.recap : null;
  if (last?.source !== "smart" || !last.scramble) return null;
  return h(
    "a#recap.button.item",
    { href: studyOf(last) },
    h("b", {}, recap?.splits ?? (last.moves ? "Reviewing…" : last.comment)),
    h("span", {}, recap?.costliest),
  );
}
