// A round as in a competition. Each tab has its own, which outlasts a reload.

import { button } from "../lib/controls.js";
import { sessionName } from "../lib/history.js";
import { forNow } from "../lib/memory.js";
import { h } from "../lib/view.js";
import { currentEvent, eventOf } from "./events.js";

/**
 * @typedef {object} Round
 * @property {string} session
 * @property {number} attempts
 * @property {number[]} made when each of its solves ended
 * @property {boolean} [isBegun] whether the next attempt is
 */

/** @returns {Round | null} */
export function currentRound() {
  const round = forNow.read("round");
  return round?.session === sessionName() ? round : null;
}

export function isOver() {
  const round = currentRound();
  return round !== null && round.made.length >= round.attempts;
}

export function startRound() {
  const { attempts } = eventOf(currentEvent());
  forNow.write("round", { session: sessionName(), attempts, made: [] });
}

export const endRound = () => forNow.remove("round");

/** Note that an attempt has begun, or that it ended at some time. @param {number} [at] */
export function noteAttempt(at) {
  const round = currentRound();
  if (round) forNow.write("round", { ...round, made: round.made.concat(at ?? []), isBegun: !at });
}

/**
 * @param {import("../lib/answers.js").Average | null | undefined} result
 * @param {{ leave(): void, share(text: string): void, shared: string }} actions
 */
export function roundView(result, { leave, share, shared }) {
  const round = currentRound();
  if (!round) return null;
  if (!isOver()) {
    const words = `Attempt ${round.made.length + 1} of ${round.attempts}`;
    return h("div#round.row", {}, h("b.grow", {}, words), button("End the round", leave));
  }
  const whole = result?.times.length === round.attempts ? result : null;
  return h(
    "section#round.card",
    {},
    h("h2", {}, whole ? `Your round, ${whole.heading}` : "The round is over"),
    h("p.moves", {}, whole?.times.join(", ")),
    h(
      "div.row",
      {},
      button("Share", () => whole && share(whole.text), {
        class: "primary grow",
        disabled: !whole,
      }),
      button("Done", leave, { class: "grow" }),
    ),
    shared && h("small", { role: "status" }, shared),
  );
}
