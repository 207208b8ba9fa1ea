// A report, the most useful thing first: what to do, the trend, the stages and the slowest cases.

import { casePicture } from "../cube/pictures.js";
import { href } from "../lib/address.js";
import { fold, link, table } from "../lib/controls.js";
import { css } from "../lib/styles.js";
import { h } from "../lib/view.js";
import { studyOf } from "../timer/session.js";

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
  .bar {
    position: relative;
    height: 0.9rem;
    border-radius: 4px;
    background: var(--well);
  }
  .bar i {
    position: absolute;
    inset: 0 auto 0 0;
    width: calc(var(--share) * 100%);
    border-radius: 4px;
    background: var(--accent);
  }
  .bar .pause {
    background: #ff9a2e;
  }
  .bar .top {
    inset-block: -3px;
    border-right: 2px solid var(--ink);
    border-radius: 0;
    background: none;
  }
  #cases div {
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
`;

/** @param {Report} report */
function next({ advice, more, cases: [slowest] }) {
  const [first, ...others] = advice;
  const otherwise = slowest
    ? link(`Drill ${slowest.name}`, href("train", slowest.drill), "primary")
    : link("Practice the cross", href("train", { goal: "cross", start: 1 }), "primary");
  return h(
    "section#next.card",
    {},
    h("h2", {}, "What to do next"),
    first
      ? [
          h("p", {}, first.text),
          h("p.muted", {}, `${first.gain} to gain.`),
          link("Drill this", href("train", first.drill), "primary"),
        ]
      : [h("p", {}, more), otherwise],
    others.map(({ text, gain, drill }) =>
      link([h("span", {}, text), h("small", {}, gain)], href("train", drill), "item"),
    ),
  );
}

/** @param {Trend} trend */
function trendView({ title, points, low, high }) {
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
  );
}

/** @param {Report["stages"]} stages */
function stagesView(stages) {
  const most = Math.max(...stages.flatMap(({ share, top }) => [share, top])) * 1.05;
  /** @param {string} kind @param {number} share */
  const bar = (kind, share) => h("i", { class: kind, style: { "--share": share / most } });
  const pauses = stages.some(({ pause }) => pause) ? "Orange is pausing. " : "";
  return h(
    "section#stages.card",
    {},
    h("h2", {}, "Stages"),
    stages.map(({ name, text, share, pause, top }) =>
      h(
        "div",
        {},
        h("p.ends", {}, h("b", {}, name), text),
        h("div.bar", {}, bar("", share), bar("pause", pause), bar("top", top)),
      ),
    ),
    h("small", {}, `${pauses}The mark is the stage's share in top solvers' solves.`),
  );
}

/** @param {Report["cases"]} cases */
const casesView = (cases) =>
  h(
    "section#cases.card",
    {},
    h("h2", {}, "Slowest cases: tap to drill"),
    h(
      "div",
      {},
      cases.map(({ name, text, picture, drill }) =>
        link(
          [casePicture(picture), h("b", {}, name), h("small", {}, text)],
          href("train", drill),
          "item",
        ),
      ),
    ),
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

/** @param {Report} report */
export const reportView = (report) => [
  next(report),
  report.trend && trendView(report.trend),
  report.stages.length > 0 && stagesView(report.stages),
  report.cases.length > 0 && casesView(report.cases),
];

/** @param {Report} report */
export const reportFolds = (report) => [
  fold("Averages", averages(report.averages)),
  fold(
    "Crosses",
    report.crosses.map((line) => h("p", {}, line)),
  ),
  fold(
    "Solves to look at",
    report.slow.map(({ text, scramble, cross }) =>
      link(text, href("solve", { scramble, cross }), "item"),
    ),
    h("small", {}, "The latest. Each opens its review or, without its moves, its cross."),
    h(
      "div#latest.times",
      {},
      report.solves.map((solve) => link(solve.time, studyOf(solve))),
    ),
  ),
];
