// A report, the most useful thing first: what to do, the trend, the stages and the slowest cases.

import { casePicture } from "../cube/pictures.js";
import { href } from "../lib/address.js";
import { fold, link, table } from "../lib/controls.js";
import { css } from "../lib/styles.js";
import { h } from "../lib/view.js";
import { studyOf } from "../timer/session.js";
import { stagesViews } from "./stages.js";

/** @import { Report, Trend } from "../lib/answers.js" */

const MOST_SESSIONS = 12; // in the averages, with two rows each

export const reportSheet = css`
  #trend figure {
    display: grid;
    grid-template: 8rem auto / auto minmax(0, 1fr);
    gap: 0.2rem 0.5rem;
  }
  #trend svg {
    width: 100%;
    height: 100%;
    overflow: visible;
    border: solid var(--line);
    border-width: 0 0 1px 1px;
  }
  polyline {
    fill: none;
    stroke: var(--accent);
    stroke-width: 2;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }
  .ends {
    display: flex;
    justify-content: space-between;
    gap: 0.5rem;
  }
  .ends.down {
    flex-direction: column;
  }
  #trend .ends:last-child {
    grid-column: 2;
  }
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
    min-width: 3rem;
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
    h("h2", {}, "Today's practice"),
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

/** @param {Trend} trend @param {string[]} lines */
function trendView({ title, points, low, high }, lines) {
  const [[first], [last]] = [points[0], points[points.length - 1]];
  const times = points.map(([, time]) => time);
  const [least, most] = [Math.min(...times), Math.max(...times)];
  const line = points.map(
    ([at, time]) =>
      `${(at - first) / (last - first)},${most > least ? (most - time) / (most - least) : 0.5}`,
  );
  return h(
    "section#trend.card",
    {},
    h("h2", {}, title),
    h(
      "figure",
      {},
      h("small.ends.down", {}, h("span", {}, high), h("span", {}, low)),
      h(
        "svg",
        {
          viewBox: "0 0 1 1",
          preserveAspectRatio: "none",
          role: "img",
          "aria-label": `Between ${low} and ${high}`,
        },
        h("polyline", { points: line.join(" ") }),
      ),
      h(
        "small.ends",
        {},
        h("span", {}, `solve ${first}`),
        h("span", {}, last.toLocaleString("en")),
      ),
    ),
    h("small", {}, lines.join(" ")),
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
          h("h3", {}, `${name || "Solves"} (${count})`),
          table(
            ["", "single", "ao5", "ao12", "ao100", "mean"],
            rows.slice(at, at + 2).map((row) => row.slice(2, 8)),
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
  fold("Your goal, and the way there", goal, report.advice.map(adviceView)),
  report.cases.length > 0 && fold("Slowest cases", casesView(report.cases)),
  fold("Averages", averages(report.averages)),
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
