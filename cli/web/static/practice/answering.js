// The ways to answer an exercise without a smart cube: by the clock, by two places, or typed.

import { box, button, choice, form, MOVES } from "../lib/controls.js";
import { h } from "../lib/view.js";
import { clock } from "../timer/clock.js";
import { single } from "../timer/stopwatch.js";
import { millisOf } from "./attempt.js";

/** @import { Exercise } from "../lib/answers.js" */
/** @import { Attempt } from "./attempt.js" */
/**
 * @typedef {object} Answering
 * @property {Attempt} attempt
 * @property {boolean} isStopping the clock's pad still covers the page
 * @property {(isStopping: boolean) => void} stopping
 * @property {(changes: Partial<Attempt>) => void} note
 * @property {(answer: { solution?: string, missed?: boolean }) => void} finish
 * @property {(cause: string) => void} refuse
 */

/** @param {Exercise} exercise @param {Answering} answering */
export function realCubeView({ is_planned, is_timed_only, beat, check }, answering) {
  const {
    attempt: { key, millis },
    isStopping,
    note,
    finish,
    stopping,
  } = answering;
  if (millis === undefined || isStopping) {
    const onresult = (/** @type {CustomEvent} */ { detail }) => {
      stopping(true);
      note({ millis: detail.millis });
    };
    const onrest = () => stopping(false);
    return [
      clock({ task: key, shown: single(millis ?? 0), beat }, { onresult, onrest }),
      !is_timed_only &&
        h(
          "small",
          {},
          is_planned
            ? "Time your planning. Turn only after you stop."
            : "Plan first, then time your turning.",
        ),
      !isStopping && button("Give up", () => finish({ solution: "" }), { class: "quiet" }),
    ];
  }
  return h(
    "div.card",
    {},
    h("p#time", {}, single(millis)),
    check && h("p#check", {}, check),
    h(
      "div.row",
      {},
      button("Got it", () => finish({}), { id: "got", class: "primary grow" }),
      button("Missed", () => finish({ missed: true }), { class: "grow" }),
    ),
    button("Time it again", () => note({ millis: undefined }), { class: "quiet" }),
  );
}

/** @param {string[][][]} places @param {Answering} answering */
export function placingView(places, { attempt, note, finish }) {
  const said = attempt.typed?.split(" ") ?? places.map(() => "");
  /** @param {number} at @param {string} place */
  const say = (at, place) =>
    note({ typed: said.with(at, place).join(" "), millis: millisOf(attempt) });
  return form(
    ".card",
    () => finish({ solution: said.join(" ") }),
    h(
      "div.row",
      {},
      ["Corner", "Edge"]
        .slice(0, places.length)
        .map((piece, at) =>
          choice(piece, [["", "where?"], ...places[at]], said[at], (place) => say(at, place)),
        ),
    ),
    h(
      "div.row",
      {},
      h("button.primary.grow", { disabled: said.includes("") }, "Check"),
      button("Give up", () => finish({ solution: "" })),
    ),
  );
}

/** @param {Exercise} exercise @param {Answering} answering */
export function typingView({ rotation, places, rule }, answering) {
  if (places) return placingView(places, answering);
  const { attempt, note, finish, refuse } = answering;
  const oninput = (/** @type {{ target: HTMLInputElement }} */ { target }) =>
    note({ typed: target.value, millis: millisOf(attempt) });
  const check = (/** @type {Record<string, string>} */ { solution }) =>
    !["", rotation].includes(solution.trim())
      ? finish({ solution })
      : refuse("type your moves, or give up");
  return form(
    ".card",
    check,
    box("Your moves, after the scramble", {
      ...MOVES,
      key: attempt.key,
      name: "solution",
      ".value": attempt.typed ?? `${rotation} `.trimStart(),
      placeholder: `${rotation} R U R'`.trimStart(),
      oninput,
    }),
    h(
      "div.row",
      {},
      h("button.primary.grow", {}, "Check"),
      button("Give up", () => finish({ solution: "" })),
    ),
    h("small", {}, `Your time runs until you type. ${rule}`),
  );
}
