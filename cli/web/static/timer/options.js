// The Timer's options, and its keys, which are csTimer's.

import { ownTimer, useBluetooth, useStackmat } from "../hardware/timer.js";
import { box, button, checkbox, errorView, fold, form, MOVES, toggle } from "../lib/controls.js";
import { isOn, setSetting } from "../lib/settings.js";
import { h } from "../lib/view.js";
import { hasBluetooth } from "../smart/cube.js";
import { eventOf, isForSpeed, MOST_CUBES, MULTI, multiCubes } from "./events.js";
import { currentRound } from "./round.js";
import { ownLeft, useOwn } from "./scrambles.js";

/** @import Timer from "./timer.js" */

const KEYS =
  "Ctrl+1, 2 and 3 are OK, +2 and DNF. Ctrl+Z deletes the last solve. Alt+← and Alt+→ change the scramble, and Alt+2 to 7 the cube.";
const EVENT_KEYS = {
  ...Object.fromEntries([2, 3, 4, 5, 6, 7].map((size) => [`Digit${size}`, `${size}`.repeat(3)])),
  ...{ Digit1: "sq1", KeyC: "clock", KeyM: "minx", KeyP: "pyram", KeyS: "skewb" },
};

/** What a key does, if it is one of those. @param {KeyboardEvent} event */
export function commandOf({ code, key, ctrlKey, altKey, shiftKey, metaKey, repeat }) {
  if (ctrlKey === altKey || shiftKey || metaKey || repeat) return "";
  if (key.toLowerCase() === "z" || (altKey && code === "KeyZ")) return "Delete";
  /** @type {Record<string, string>} */
  const commands = ctrlKey
    ? { Digit1: "OK", Digit2: "+2", Digit3: "DNF" }
    : { ArrowLeft: "previous", ArrowRight: "next", ...EVENT_KEYS };
  return commands[code] ?? "";
}

/** @param {Timer} timer */
function ownScramblesView(timer) {
  const { event } = timer;
  /** @param {import("../lib/answers.js").Shuffle[]} list */
  const use = (list) => {
    useOwn(event, list);
    timer.refresh();
    scrollTo(0, 0);
  };
  return form(
    ".stack",
    ({ text }, sent) =>
      timer.reporting(async () => {
        use((await timer.ask("scrambles", { text, event })).shuffles);
        sent.reset();
      }),
    box("My own scrambles, one a line", { ...MOVES, name: "text", rows: 2, required: true }),
    h(
      "div.row",
      {},
      h("button", {}, "Use them"),
      ownLeft(event) > 0 && button(`Drop the ${ownLeft(event)} left`, () => use([])),
    ),
  );
}

/** @param {Timer} timer */
function timersView(timer) {
  const setStackmat = (/** @type {boolean} */ isWanted) => {
    setSetting("stackmat", String(isWanted));
    useStackmat(isWanted);
    timer.draw();
  };
  const isLinked = ownTimer.kind === "bluetooth";
  return [
    checkbox("Stackmat in the microphone jack", isOn("stackmat"), setStackmat),
    hasBluetooth() &&
      button(isLinked ? "Disconnect the timer" : "Connect a GAN or QiYi timer", () => {
        setSetting("stackmat", "false");
        return useBluetooth(!isLinked);
      }),
  ];
}

/** What keeps a timer of its own from timing. */
export const timerTroubleView = () =>
  ownTimer.trouble
    ? errorView(ownTimer.trouble)
    : ownTimer.news && h("p.notice", {}, ownTimer.news);

/** @param {Timer} timer */
export function optionsView(timer) {
  const { event } = timer;
  const setMemo = (/** @type {boolean} */ isWanted) => {
    setSetting("no memo", String(!isWanted));
    timer.draw();
  };
  const onchange = (/** @type {{ target: HTMLInputElement }} */ { target }) => {
    if (!target.reportValidity()) return;
    setSetting("cubes", target.value);
    timer.refresh();
  };
  const cubes = { type: "number", min: 2, max: MOST_CUBES, ".value": multiCubes(), onchange };
  return fold(
    "Timer options",
    event === MULTI && box("Cubes in an attempt", cubes),
    eventOf(event).is_blind
      ? checkbox("Split after memorizing", !isOn("no memo"), setMemo)
      : toggle("15 s of inspection", "inspection", timer),
    isForSpeed(event) && toggle("Split into cross, F2L, OLL and PLL", "splits", timer),
    toggle("Hide the time while I solve", "hidden time", timer),
    toggle("Type my times", "typed", timer),
    timersView(timer),
    !currentRound() && ownScramblesView(timer),
    h("small", {}, KEYS),
  );
}
