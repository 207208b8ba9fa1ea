// How a result comes in: by the clock, a timer of its own or a smart cube, or typed.

import { geometry } from "../cube/geometry.js";
import { ownTimer } from "../hardware/timer.js";
import { box, button, form } from "../lib/controls.js";
import { refused } from "../lib/python.js";
import { isOn } from "../lib/settings.js";
import { h } from "../lib/view.js";
import { clock } from "./clock.js";
import { eventOf, FEWEST_MOVES, splitsOf } from "./events.js";
import { currentRound, isOver, noteAttempt } from "./round.js";

/** @import Timer from "./timer.js" */
/** @import { Row } from "./rows.js" */

/** Enough to catch a slip of the finger before the scramble is gone. */
const TYPED = new RegExp(geometry.typed_time, "i");
const MOST_MOVES = 80; // WCA E2d1

/** @param {Timer} timer @param {string} news */
function typedView(timer, news) {
  const isMoves = timer.event === FEWEST_MOVES;
  const disabled = !timer.state.next || isOver();
  const limits = isMoves && { type: "number", min: 1, max: MOST_MOVES, required: true };
  return form(
    "#typed.card",
    ({ text }, sent) => {
      const typed = text.trim();
      if (!isMoves && !TYPED.test(typed)) {
        timer.set({ refusal: refused("type a time, such as 1234, 1:02.34, 14.34+ or DNF") });
        return;
      }
      sent.reset();
      timer.keep({
        ...(isMoves ? { millis: 1000 * Number(typed) } : { millis: 0, typed }),
        source: "typed",
      });
    },
    h(
      "div.row",
      {},
      box(isMoves ? "Move count" : "Time: 1234 is 12.34", {
        key: isMoves,
        name: "text",
        inputmode: "decimal",
        autocomplete: "off",
        ...limits,
      }),
      h("button.primary", { disabled }, "Add"),
      isMoves && button("No solution", () => timer.giveUp(), { disabled }),
    ),
    h("p#news.good", { role: "status" }, news),
  );
}

/** @param {Timer} timer @param {Row | undefined} last @param {string} news */
export function entryView(timer, last, news) {
  const [{ next, smartTiming }, { event }] = [timer.state, timer];
  const timing = {
    task: next && !isOver() ? next.scramble || event : "",
    shown: last?.time ?? "0.00",
    news,
    inspects: !eventOf(event).is_blind && (isOn("inspection") || currentRound() !== null),
    splits: ownTimer.isOn ? [] : splitsOf(event),
    hides: isOn("hidden time"),
  };
  const attempts = {
    onbegin: () => noteAttempt(),
    onabandon: (/** @type {CustomEvent} */ { detail }) =>
      detail && currentRound() && timer.giveUp(),
  };
  if (smartTiming && next && timer.isSmart) {
    const onsolve = (/** @type {CustomEvent} */ { detail: { millis, moves, values } }) =>
      timer.keep({ millis, moves, source: "smart" }, values);
    return smartTiming({ next, timing }, { onsolve, ...attempts });
  }
  if (event === FEWEST_MOVES || (isOn("typed") && !ownTimer.isOn)) return typedView(timer, news);
  const outside = `${ownTimer.name} times it${timing.inspects ? ". Tap or space to inspect" : ""}`;
  const hint = isOver() ? "The round is over" : ownTimer.isOn ? outside : "";
  const onresult = (/** @type {CustomEvent} */ { detail: { millis, ends, ...values } }) =>
    timer.keep({ millis, ends }, values);
  return clock({ ...timing, hint, isTimedOutside: ownTimer.isOn }, { onresult, ...attempts });
}

/** A multi-blind attempt's comment begins with its cubes. @param {Timer} timer @param {Row} row */
export function cubesView(timer, row) {
  const tried = row.scramble.split("\n").length;
  const limits = { type: "number", max: 999, required: true };
  return (
    !row.dnf &&
    !/^\s*\d+ ?\/ ?\d/.test(row.comment) &&
    form(
      "#cubes.row",
      ({ solved, of }) => {
        if (Number(solved) > Number(of))
          timer.set({ refusal: refused("no more cubes can be solved than were tried") });
        else
          timer.change(row, { comment: `${Number(solved)}/${Number(of)} ${row.comment}`.trim() });
      },
      box("Cubes solved", { ...limits, name: "solved", min: 0 }),
      box("of", { ...limits, name: "of", min: 2, ".value": Math.max(2, tried) }),
      h("button.primary", {}, "Set"),
    )
  );
}
