// A report, the most useful thing first: what to do, the trend, the stages and the slowest cases.

import { casePicture } from "../cube/pictures.js";
import { href } from "../lib/address.js";
import { fold, link, table } from "../lib/controls.js";
import { css } from "../lib/styles.js";
import { h } from "../lib/view.js";
import { studyOf } from "../timer/session.js";
import { trendView } from "./charts.js";
import { stagesViews } from "./stages.js";

/** @import { Report } from "../lib/answers.js" */

const MOST_SESSIONS = 12; // in the averages, with two rows each

export const reportSheet = css`
  #cases {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.5rem;
  }
  #cases a {
    justify-items: center;
    text-align: center;
  }
  .times {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(4.6rem, 1fr));
    gap: 0.3rem;
  }
  .times a {
    padding: 0;
  }
  table {
    font-size: 0.8rem;
  }
  td:first-child {
    min-width: 2.2rem;
  }
  #averages {
    max-height: 24rem;
    overflow-y: auto;
  }
  .advice {
    display: grid;
    font-size: 0.9rem;
  }
`;

/** @param {Report} report @param {boolean} isPrimary */
export function planView({ goal, plan, start, effects }, isPrimary = true) {
  const minutes = plan.reduce((sum, step) => sum + step.minutes, 0);
  return h(
    "section#next.card",
    {},
    h("h2", {}, plan.length ? "Today's practice" : "How you stand"),
    goal && h("p.muted", {}, goal),
    plan.length > 0 &&
      link(
        minutes ? `Start: ${minutes} minutes` : "All done. Once more?",
        href("train", start),
        isPrimary ? "primary" : "",
      ),
    plan.map(({ text, note, drill }) =>
      link([h("span", {}, text), h("small", {}, note)], href("train", drill), "item"),
    ),
    effects.map((text) => h("p.effect", {}, text)),
  );
}

/** @param {Report["cases"]} cases */
const casesView = (cases) =>
  h(
    "div#cases",
    {},
    cases.map(({ name, text, picture, drill }) =>
      link(
        [casePicture(picture), h("b", {}, name), h("small", {}, text)],
        href("train", drill),
        "item",
      ),
    ),
  );

/** @param {Report["advice"][0]} advice */
const adviceView = ({ text, gain, drill, example, solve }) =>
  h(
    "div.advice",
    {},
    link([h("span", {}, text), h("small", {}, gain)], href("train", drill), "item"),
    solve && link(example, studyOf(solve), "quiet"),
  );

/** A small table for each session. @param {string[][]} rows */
const averages = (rows) =>
  rows.slice(0, 2 * MOST_SESSIONS).flatMap(([name, count], at) =>
    at % 2
      ? []
      : [
          rows.length > 2 && h("h3", {}, `${name || "Solves"} (${count})`),
          table(
            ["", "best", "now"],
            ["single", "mo3", "ao5", "ao12", "ao100", "mean"]
              .map((figure, column) => [figure, rows[at][3 + column], rows[at + 1][3 + column]])
              .filter(([, best]) => best !== "-"),
          ),
        ],
  );

/** @param {Report} report @param {import("../lib/view.js").Child} questions */
export const reportView = (report, questions) => [
  planView(report),
  questions,
  stagesViews(report),
  report.trend && trendView(report.trend, report.times),
];

/** @param {Report} report @param {import("../lib/view.js").Child} goal the box to set it */
export const reportFolds = (report, goal) => [
  goal && fold("Your goal, and the way there", goal, report.advice.map(adviceView)),
  report.cases.length > 0 && fold("Slowest cases", casesView(report.cases)),
  fold("Averages", h("div#averages", { tabindex: 0 }, averages(report.averages))),
  report.solves.length > 0 &&
    fold(
      "Solves to look at",
      report.slow.map(({ text, scramble, cross }) =>
        link(text, href("solve", { scramble, cross }), "item"),
      ),
      h("small", {}, "The latest. Each opens its review or, without its moves, its cross."),
      h(
        "div#latest.times",
        {},
        report.solves
          .filter(({ scramble }) => scramble)
          .map((solve) => link(solve.time, studyOf(solve))),
      ),
    ),
];
