// The moves still needed after each move of a reviewed cross. Its bars wrap, so none loses a label.

import { key } from "../lib/controls.js";
import { css } from "../lib/styles.js";
import { h } from "../lib/view.js";

const MOST_BARS = 60;
const ROTATIONS = /[xyz]\S* /g; // which a label has no room for

export const chartSheet = css`
  #chart div {
    display: flex;
    flex-wrap: wrap;
    row-gap: 0.3rem;
  }
  #chart button {
    display: grid;
    grid-template-rows: 3.4rem auto 1rem;
    align-items: end;
    justify-items: center;
    gap: 0;

    padding: 0.1rem;
    border-color: transparent;
    font: 0.8rem var(--mono);
  }
  #chart i {
    width: 1.5rem;
    padding-bottom: calc(var(--share) * 2.2rem);
    border-radius: 4px 4px 0 0;
    background: var(--accent);
    color: var(--on-accent);
    font-style: normal;
  }
  #chart .lost {
    color: var(--bad);
  }
  #chart .lost i {
    background: var(--bad);
  }
`;

/**
 * @param {import("../lib/answers.js").Answer} review
 * @param {number} at the position to mark
 * @param {(at: number) => void} seek
 */
export function chart({ needed = 0, moves = [] }, at, seek) {
  const points = [{ move: "start", turns: 0, needed, lost: 0 }, ...moves.slice(0, MOST_BARS)];
  const most = Math.max(1, ...points.map((point) => point.needed));
  const current = points.findLast((point) => point.turns <= at);
  const bars = points.map((point) =>
    key(
      [
        h("i", { style: { "--share": point.needed / most } }, point.needed),
        h("span", {}, point.move.replace(ROTATIONS, "")),
        h("span", {}, point.lost > 0 && `+${point.lost}`),
      ],
      () => seek(point.turns),
      { class: point.lost && "lost", "aria-pressed": `${point === current}` },
    ),
  );
  const caption = h("figcaption.muted", {}, "Moves that the cross still needed, and moves lost");
  return moves.length > 0 && h("figure#chart", {}, caption, h("div", {}, bars));
}
