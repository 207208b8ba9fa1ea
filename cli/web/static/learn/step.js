// One step of a lesson, on one screen: the cube with an arrow, a sentence, and the turn at hand.

import { arrow, spelledOut } from "../cube/arrows.js";
import { cube } from "../cube/cube.js";
import { isCenter } from "../cube/painting.js";
import { timelineOf } from "../cube/timeline.js";
import { key } from "../lib/controls.js";
import { css } from "../lib/styles.js";
import { h } from "../lib/view.js";

/** @import { Lesson } from "../lib/answers.js" */
/** @import { Spin } from "../cube/cube.js" */

export const stepSheet = css`
  #step {
    gap: 0.25rem;
  }
  #step rubik-cube {
    --cubie: clamp(1.9rem, 5.6dvh, 3.6rem);
  }
  #say {
    min-height: 2.6rem;
    line-height: 1.3;
  }
  #at-hand {
    flex-wrap: nowrap;
    line-height: 1.15;
  }
  #turns {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    justify-content: center;
    gap: 0 0.6rem;
    font-size: 0.8rem;
    line-height: 1.1;
    text-align: center;
  }
  #turns ol {
    display: flex;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  #turns li {
    display: grid;
    padding: 0.1rem;
    border-radius: 8px;
  }
  #turns .arrow {
    width: 1.6rem;
  }
  #turns .next {
    background: var(--tint);
    box-shadow: inset 0 0 0 1px var(--accent);
  }
`;

/** All the step's turns, with the one at hand marked. @param {Lesson["runs"]} runs @param {number} at */
function runsView(runs, at) {
  let end = 0;
  return runs.map(({ title, turns, times }) => {
    const start = end;
    end += turns.length * times;
    const isAtHand = start <= at && at < end;
    const round =
      isAtHand && times > 1 && `: ${1 + Math.floor((at - start) / turns.length)} of ${times}`;
    const items = turns.map((turn, index) =>
      h(
        "li",
        { class: isAtHand && index === (at - start) % turns.length && "next", title: turn.words },
        arrow(turn),
        h("span.moves", {}, turn.name),
      ),
    );
    return h("div", {}, h("b", {}, title, round), h("ol", {}, items));
  });
}

/** @param {Lesson} lesson @param {{ at: number, spin?: Spin | null }} place @param {(way: 1 | -1) => void} step */
export function stepView(lesson, { at, spin }, step) {
  const timeline = timelineOf(lesson);
  const turn = timeline.turns[at];
  const marked = timeline.litAt(at, timeline.scenes[0])?.filter((place) => !isCenter(place));
  return [
    h("small#hold", {}, at ? "\u00a0" : lesson.hold),
    h("p#say", {}, turn || !lesson.see ? lesson.look : lesson.see),
    cube({ colors: timeline.colorsAt(at), arrow: turn, spin, marked }),
    lesson.runs.length > 0 && [
      h(
        "div#at-hand.row",
        {},
        key("‹", () => step(-1), { "aria-label": "Turn before", disabled: !at }),
        h("div.grow", {}, turn ? spelledOut(turn) : h("b", {}, "That was the last turn.")),
        key("›", () => step(1), { "aria-label": "Turn after", disabled: !turn }),
      ),
      h("div#turns", {}, runsView(lesson.runs, at)),
    ],
  ];
}
