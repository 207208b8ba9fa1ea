// Pictures of the results: a line whose points open their solves, a histogram and a calendar.

import { href } from "../lib/address.js";
import { fold, link } from "../lib/controls.js";
import { css } from "../lib/styles.js";
import { h } from "../lib/view.js";
import { eventOf } from "../timer/events.js";
import { studyOf } from "../timer/session.js";

/** @import { Report, Solve, Trend } from "../lib/answers.js" */

const [WEEKS, LISTED] = [26, 3];

export const chartsSheet = css`
  .curve {
    display: grid;
    grid-template: 7rem auto / auto minmax(0, 1fr);
    gap: 0.2rem 0.5rem;
  }
  .curve svg {
    width: 100%;
    height: 100%;
    overflow: visible;
    border: solid var(--line);
    border-width: 0 0 1px 1px;
    cursor: pointer;
  }
  polyline,
  .curve path {
    fill: none;
    stroke: var(--accent);
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }
  .curve path {
    stroke-width: 5;
  }
  .ends {
    display: flex;
    justify-content: space-between;
    gap: 0.5rem;
  }
  .ends.down {
    flex-direction: column;
  }
  .curve .ends:last-child {
    grid-column: 2;
  }
  #steps {
    display: grid;
    grid: auto / auto-flow minmax(0, 1fr);
    gap: 0.3rem;
  }
  #steps a {
    justify-items: center;
    padding-inline: 0;
  }
  #histogram div {
    display: grid;
    grid-template-columns: 3.8rem minmax(0, 1fr);
    gap: 0.5rem;
    font-size: 0.8rem;
    line-height: 1.15;
  }
  #histogram span:first-child {
    text-align: right;
  }
  #histogram i {
    display: inline-block;
    height: 0.75rem;
    margin-right: 0.3rem;
    background: var(--accent);
  }
  #calendar {
    display: grid;
    grid: repeat(7, auto) / auto-flow 1fr;
    gap: 2px;
  }
  #calendar i {
    aspect-ratio: 1;
    border-radius: 2px;
    background: color-mix(in srgb, var(--accent) var(--share), var(--well));
  }
`;

/** That of a file which is only looked at has no view of its own. @param {Solve} solve */
const addressOf = (solve) =>
  solve.key
    ? href("times", { key: solve.key })
    : solve.scramble && eventOf(solve.event).is_cube && studyOf(solve);

/** @param {Trend} trend @param {boolean} isSteps */
function lineFigure({ title, points, low, high }, isSteps) {
  const [first, last] = [points[0].at, points[points.length - 1].at];
  const values = points.map(({ value }) => value);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const places = points.map(({ at, value }) => [
    (at - first) / (last - first),
    most > least ? (most - value) / (most - least) : 0.5,
  ]);
  const line = places.flatMap(([x, y], at) =>
    isSteps && at ? [x, places[at - 1][1], x, y] : [x, y],
  );
  const onclick = (/** @type {MouseEvent & { currentTarget: Element }} */ event) => {
    const { left, top, width, height } = event.currentTarget.getBoundingClientRect();
    const gaps = places.map(([x, y]) =>
      Math.hypot(left + x * width - event.clientX, top + y * height - event.clientY),
    );
    const address = addressOf(points[gaps.indexOf(Math.min(...gaps))].solve);
    if (address) location.hash = address;
  };
  const about = { role: "img", "aria-label": `${title}. Between ${low} and ${high}` };
  return h(
    "figure.curve",
    {},
    h("small.ends.down", {}, h("span", {}, high), h("span", {}, low)),
    h(
      "svg",
      { viewBox: "0 0 1 1", preserveAspectRatio: "none", ...about, onclick },
      h("polyline", { points: line.join(" ") }),
      (isSteps || points.length < 40) &&
        h("path", { d: places.map((one) => `M${one}h0`).join("") }),
    ),
    h("small.ends", {}, h("span", {}, `solve ${first}`), h("span", {}, last.toLocaleString("en"))),
  );
}

/** @param {Trend} trend @param {string[]} lines */
export const trendView = (trend, lines) =>
  h(
    "section#trend.card",
    {},
    h("h2", {}, trend.title),
    lineFigure(trend, false),
    h("small", {}, `${lines.join(" ")} Tap the line to open a solve.`),
  );

/** @param {Trend["points"][0]} point */
function stepView({ solve }) {
  const day = solve.at && new Date(solve.at).toLocaleDateString([], { dateStyle: "medium" });
  const label = [h("b", {}, solve.time), day && h("small", {}, day)];
  return link(label, addressOf(solve) || location.hash, "item");
}

/** @param {Trend} bests */
const bestsView = (bests) =>
  h(
    "div#bests.stack",
    {},
    h("h3", {}, bests.title),
    lineFigure(bests, true),
    h("div#steps", {}, bests.points.slice(-LISTED).map(stepView)),
  );

/** @param {NonNullable<Report["histogram"]>} histogram */
function histogramView({ title, bars, spread }) {
  const most = Math.max(...bars.map(([, count]) => count));
  const rows = bars.map(([label, count]) => {
    const bar = h("i", { style: { width: `${(80 * count) / most}%` } });
    return h("div", {}, h("span", {}, label), h("span", {}, bar, count || ""));
  });
  return [h("h3", {}, title), h("figure#histogram", {}, rows), h("small", {}, spread)];
}

/** Half a year, in the device's days, up to the week of the last practice. @param {[number, number][]} quarters */
function calendarView(quarters) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const [at, count] of quarters) {
    const day = new Date(1000 * at).toDateString();
    counts.set(day, (counts.get(day) ?? 0) + count);
  }
  const last = new Date(1000 * quarters[quarters.length - 1][0]);
  const length = 7 * (WEEKS - 1) + ((last.getDay() + 6) % 7) + 1;
  const days = Array.from({ length }, (_, at) => {
    const day = new Date(last.getFullYear(), last.getMonth(), last.getDate() + at + 1 - length);
    const name = day.toLocaleDateString([], { dateStyle: "medium" });
    return { name, count: counts.get(day.toDateString()) ?? 0 };
  });
  const most = Math.max(...days.map(({ count }) => count));
  const title = `Practice on ${days.filter(({ count }) => count).length} of ${length} days`;
  const cells = days.map(({ name, count }) => {
    const share = count && 30 + (70 * count) / most;
    return h("i", { title: `${name}: ${count}`, style: { "--share": `${share}%` } });
  });
  return [
    h("h3", {}, title),
    h("figure#calendar", { role: "img", "aria-label": title }, cells),
    h("small.ends", {}, h("span", {}, days[0].name), h("span", {}, days[length - 1].name)),
    h("small", {}, `Solves of every event, and drills. The fullest day has ${most}.`),
  ];
}

/** @param {Report} report @param {[number, number][]} calendar */
export const chartsFold = ({ bests, histogram }, calendar) =>
  (bests || histogram || calendar.length > 0) &&
  fold(
    "Bests, spread and calendar",
    bests && bestsView(bests),
    histogram && histogramView(histogram),
    calendar.length > 0 && calendarView(calendar),
  );
