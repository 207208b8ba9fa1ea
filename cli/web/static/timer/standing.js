// How a session stands: its latest solves and its averages. A phone has room for the times alone.

import { href } from "../lib/address.js";
import { css } from "../lib/styles.js";
import { h } from "../lib/view.js";
import { eventOf } from "./events.js";

/** @import { Row } from "./rows.js" */

const FIGURES = ["single", "mo3", "ao5", "ao12", "ao50", "ao100", "ao1000"];

/** For a list of solves, here and on their own screen. */
export const rowSheet = css`
  .solve {
    display: grid;
    grid-template-columns: 3.6rem minmax(0, 1.5fr) repeat(2, minmax(0, 1fr));
    align-items: center;
    gap: 0.3rem;
    padding-inline: 0.4rem;
    color: inherit;
    font-variant-numeric: tabular-nums;
    text-align: right;
    text-decoration: none;
    white-space: nowrap;
  }
  a.solve:hover {
    background: var(--tint);
  }
`;

export const standingSheet = css`
  #figures {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 0.25rem;
  }
  #figures > * {
    display: grid;
    min-height: 48px;
    align-content: center;
    border-radius: 8px;
    background: var(--card);
    color: inherit;
    font-size: 0.95rem;
    font-variant-numeric: tabular-nums;
    line-height: 1.1;
    text-align: center;
    text-decoration: none;
    white-space: nowrap;
  }
  #figures small {
    font-size: 0.7rem;
  }
  #outlook {
    min-height: 1.3em;
    font-size: 0.8rem;
    text-align: center;
  }
  #latest {
    display: grid;
    align-content: start;
  }
  @media (width < 800px) {
    #latest {
      grid-template-columns: repeat(5, minmax(0, 1fr));
      gap: 0.25rem;
      min-height: 44px;
    }
    #latest a {
      display: flex;
      justify-content: center;
      min-height: 44px;
      padding: 0;
      overflow: hidden;
      border: 1px solid var(--line);
      border-radius: 10px;
      font-size: 0.8rem;
      line-height: 1.1;
      text-align: center;
      white-space: normal;
    }
    #latest small,
    #latest > :first-child,
    #latest > :nth-child(n + 7) {
      display: none;
    }
  }
  @media (width >= 800px) {
    #latest {
      grid-auto-rows: 1.8rem;
      order: 1;
      min-height: 23.4rem;
    }
  }
`;

/** @param {string} event */
export const rowHeading = (event) =>
  h(
    "div.solve",
    {},
    ["solve", "result", eventOf(event).attempts < 5 ? "mo3" : "ao5", "ao12"].map((name) =>
      h("small", {}, name),
    ),
  );

/** A star marks a comment. @param {Row} row @param {import("../lib/view.js").Props} [props] */
export const rowView = ({ key, number, time, comment, averages = ["", ""] }, props) =>
  h(
    "a.solve",
    { href: href("times", { key }), ...props },
    h("small", {}, number),
    h("b", {}, time + (/^[\d/ ]*$/.test(comment) ? "" : "*")),
    averages.map((one) => h("small", {}, one)),
  );

/** @param {string} event @param {Row[]} rows @param {import("../lib/answers.js").Session | null} session */
export function standingView(event, rows, session) {
  const tiles = FIGURES.map((name) => {
    const { current = "-", best = "-" } = session?.figures.find((one) => one.name === name) ?? {};
    return h(
      best === "-" ? "div" : "a",
      { href: best !== "-" && href("average", { figure: name }), "data-figure": name },
      h("small", {}, name),
      h("b", {}, current),
      h("small", {}, `best ${best}`),
    );
  });
  const mean = h("div", {}, h("small", {}, "mean"), h("b", {}, session?.mean ?? "-"));
  return [
    h(
      "div#latest",
      {},
      rowHeading(event),
      rows.slice(0, 12).map((row) => rowView(row)),
    ),
    h("div#figures", {}, tiles, mean),
    h("p#outlook.muted", {}, session?.outlook),
  ];
}
