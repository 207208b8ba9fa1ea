// The stages as pictures: the average solve above the goal's, the latest solve, and over time.

import { href } from "../lib/address.js";
import { link, table } from "../lib/controls.js";
import { css } from "../lib/styles.js";
import { h } from "../lib/view.js";

/** @import { Report, StagePart, Stop } from "../lib/answers.js" */

const LONGEST = 3; // stops that get a button
const TINTS = ["#2f6fde", "#16774c", "#8a56d6", "#5b6b7d"];

export const stagesSheet = css`
  .solve {
    position: relative;
    display: flex;
    gap: 1px;
    width: calc(var(--share, 1) * 100%);
    height: 1.9rem;
    border-radius: 5px;
    overflow: hidden;
  }
  .solve span {
    position: relative;
    flex: var(--share) 0 0;
    min-width: 0;
    padding-top: 0.1rem;
    background: var(--tint);
    color: white;
    font-size: 0.7rem;
    text-align: center;
    overflow: hidden;
    white-space: nowrap;
  }
  .solve i {
    position: absolute;
    inset: auto auto 0 calc(var(--since, 0) * 100%);
    width: calc(var(--share) * 100%);
    height: 0.65rem;
    background: #ff9a2e;
  }
  #latest-solve .solve {
    height: 2.75rem;
    cursor: pointer;
  }
  #latest-solve .solve i {
    height: 1.4rem;
  }
  #latest-solve .row a {
    flex: 1 1 0;
    padding-inline: 0.3rem;
    font-size: 0.8rem;
    text-align: center;
  }
  .line {
    display: grid;
    grid-template-columns: 3rem minmax(0, 1fr) 6.5rem;
    align-items: center;
    gap: 0.5rem;
  }
  .line svg {
    width: 100%;
    height: 1.6rem;
    overflow: visible;
    --accent: var(--tint);
  }
  .line small {
    text-align: end;
  }
`;

/** @param {{ seconds: number }[]} parts */
const total = (parts) => parts.reduce((sum, { seconds }) => sum + seconds, 0) || 1;

/** @param {StagePart[]} parts */
const partViews = (parts) =>
  parts.map(({ name, seconds, stopped }, at) =>
    h(
      "span",
      { style: { "--share": (100 * seconds) / total(parts), "--tint": TINTS[at] } },
      name,
      stopped > 0 && h("i", { style: { "--share": stopped / seconds } }),
    ),
  );

/** @param {Report} report */
function averageView({ stages, bars, basis }) {
  const longest = total(bars[0].parts);
  const hasStops = bars[0].parts.some(({ stopped }) => stopped);
  return h(
    "section#stages.card",
    {},
    h("h2", {}, basis),
    bars.map(({ title, parts }) =>
      h(
        "div",
        {},
        h("small", {}, title),
        h("div.solve", { style: { "--share": total(parts) / longest } }, partViews(parts)),
      ),
    ),
    hasStops && h("small", {}, "Orange is standing still."),
    table(["", "seconds", "stopped", "moves"].slice(0, stages[0].length), stages),
  );
}

/** @param {NonNullable<Report["latest"]>} latest */
function latestView({ solve, parts, stops }) {
  const whole = total(parts);
  const { scramble, moves: solution, source, time } = solve;
  /** @param {Stop} [stop] */
  const address = (stop) => href("review", { scramble, solution, source, at: stop?.at });
  /** A stop is too narrow for a finger, so a tap takes the nearest. @param {MouseEvent} event */
  const onclick = ({ clientX, currentTarget }) => {
    const { left, width } = /** @type {Element} */ (currentTarget).getBoundingClientRect();
    const tapped = ((clientX - left) / width) * whole;
    const away = (/** @type {Stop} */ { since, seconds }) =>
      Math.max(since - tapped, tapped - since - seconds);
    location.assign(address(stops.toSorted((a, b) => away(a) - away(b))[0]));
  };
  const longest = stops.toSorted((a, b) => b.seconds - a.seconds).slice(0, LONGEST);
  return h(
    "section#latest-solve.card",
    {},
    h("h2", {}, `Your latest solve: ${time}`),
    h(
      "div.solve",
      { onclick },
      partViews(parts),
      stops.map(({ since, seconds }) =>
        h("i", { style: { "--since": since / whole, "--share": seconds / whole } }),
      ),
    ),
    h("small", {}, stops.length ? "Tap a stop to see the cube there." : "It had no stop."),
    h(
      "div.row",
      {},
      longest.map((stop) => link(stop.text, address(stop))),
    ),
  );
}

/** @param {Report["lines"][0]} line @param {number} at */
function lineView({ name, means }, at) {
  const [least, most] = [Math.min(...means), Math.max(...means)];
  const range = Math.max(most - least, most / 4) || 1; // or chance would look like a change
  const points = means.map((mean, x) => `${x / (means.length - 1)},${(most - mean) / range}`);
  const ends = `${means[0].toFixed(1)} to ${means.at(-1)?.toFixed(1)} s`;
  return h(
    "div.line",
    { style: { "--tint": TINTS[at] } },
    h("b", {}, name),
    h(
      "svg",
      { viewBox: "0 0 1 1", preserveAspectRatio: "none", "aria-hidden": "true" },
      h("polyline", { points: points.join(" ") }),
    ),
    h("small", {}, ends),
  );
}

/** @param {Report} report */
export const stagesViews = (report) => [
  report.bars.length > 0 && averageView(report),
  report.latest && latestView(report.latest),
  report.lines.length > 0 &&
    h("section#lines.card", {}, h("h2", {}, "Each stage over time"), report.lines.map(lineView)),
];
