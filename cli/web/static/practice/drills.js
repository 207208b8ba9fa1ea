// Choosing a drill: only the choices that its goal has.

import { crossChoice } from "../cube/cross-choice.js";
import { geometry } from "../cube/geometry.js";
import { box, choice, MOVES } from "../lib/controls.js";
import { drillsOf, setsOf } from "../lib/method.js";
import { h } from "../lib/view.js";

/** @typedef {{ goal: string, colors: string, level: string, pick: string, cases: string, idea: string, how: string, course: string }} Drill */

const CROSSES = ["cross", "x-cross", "xx-cross"]; // by their pairs
/** @param {Drill} drill */
const goalsOf = ({ goal }) => ({
  ...Object.fromEntries(drillsOf(goal).map(([name, title]) => [name, title])),
  ladder: "Planning",
  cross: "Cross",
  "x-cross": "X-cross",
  "xx-cross": "XX-cross",
  pair: "Any pair",
  ...setsOf(goal),
  f2l: "F2L cases",
});
/** @type {Record<string, string>} */
const EXAMPLES = { f2l: "all, or 1-4,30", oll: "all, or sune,fish,1-4", pll: "all, or T,Ua,G" };

/** @param {Drill} drill */
export const hasCases = ({ goal }) => Object.hasOwn(geometry.sets, goal);

/** With more colors to choose from, long crosses do not occur. @param {Drill} drill */
function levelsOf({ goal, colors, idea }) {
  if (goal === "ladder")
    return geometry.ladder.map((name, at) => [`${at + 1}`, `${at + 1}. ${name}`]);
  const count = colors === "any" ? "any" : colors.includes(",") ? "two" : "one";
  const own = drillsOf(goal).find(([name]) => name === goal);
  const most = geometry.levels[count][CROSSES.indexOf(goal)] ?? own?.[2] ?? 0;
  return [...Array(most).keys()]
    .slice(idea ? 2 : 0)
    .map((below) => [`${below + 1}`, `${below + 1}`]);
}

/** @param {Drill} drill */
const slotsOf = ({ goal, colors }) =>
  goal === "x-cross" && Object.hasOwn(geometry.slots, colors)
    ? geometry.slots[colors].map((one) => [one, one])
    : Object.entries(goal.endsWith("f2l") ? geometry.places : {});

/** @param {Drill} drill */
const ideasOf = ({ goal }) => (goal === "cross" ? Object.entries(geometry.ideas) : []);

/** @param {Drill} drill */
const kindsOf = ({ goal }) => (Object.hasOwn(geometry.kinds, goal) ? geometry.kinds[goal] : []);

/** @param {string[][]} choices @param {string} chosen */
const among = (choices, chosen) => (choices.some(([value]) => value === chosen) ? chosen : "");

/** Without the choices that it does not have. @param {Drill} drill @returns {Drill} */
export const fitted = (drill) => ({
  ...drill,
  level: among(levelsOf(drill), drill.level),
  pick: among(slotsOf(drill), drill.pick),
  idea: among(ideasOf(drill), drill.idea),
  cases: hasCases(drill) ? drill.cases : "",
  how: among(kindsOf(drill), drill.how),
});

/** @param {Drill} drill @param {(changes: Partial<Drill>) => void} change */
export function drillChoices(drill, change) {
  /** @param {string} label @param {string} usual @param {string[][]} values @param {"level" | "pick" | "idea" | "how"} name */
  const optional = (label, usual, values, name) =>
    values.length > 0 &&
    choice(label, [["", usual], ...values], drill[name], (value) => change({ [name]: value }));
  const oninput = (/** @type {{ target: HTMLInputElement }} */ { target }) =>
    change({ cases: target.value });
  return [
    h(
      "div.row",
      {},
      choice("Goal", goalsOf(drill), drill.goal, (goal) => change({ goal, cases: "", level: "" })),
      crossChoice(drill.colors, (colors) => change({ colors })),
    ),
    h(
      "div.row",
      {},
      optional(
        drill.goal === "ladder" ? "Step" : "Length",
        CROSSES.includes(drill.goal) || drill.goal === "ladder" ? "my level" : "any",
        levelsOf(drill),
        "level",
      ),
      optional("Idea", "any", ideasOf(drill), "idea"),
      optional("Drill", "The usual", kindsOf(drill), "how"),
      optional("Slot", "usual", slotsOf(drill), "pick"),
    ),
    hasCases(drill) &&
      box("Cases", {
        ...MOVES,
        ".value": drill.cases,
        placeholder: EXAMPLES[drill.goal] ?? "all",
        oninput,
      }),
  ];
}
