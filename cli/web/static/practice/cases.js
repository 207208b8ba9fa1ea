// The two drills of cases that are not timed turning: being taught one, and naming one.

import { cube } from "../cube/cube.js";
import { geometry } from "../cube/geometry.js";
import { casePicture } from "../cube/pictures.js";
import { player } from "../cube/player.js";
import { button } from "../lib/controls.js";
import { css } from "../lib/styles.js";
import { h } from "../lib/view.js";

/** @import { Exercise } from "../lib/answers.js" */

export const casesSheet = css`
  #naming rubik-case {
    --case: clamp(9rem, 28dvh, 16rem);
    margin-inline: auto;
  }
  #turn rubik-cube {
    --cubie: clamp(1.4rem, 3.6dvh, 3rem);
  }
  #naming #turn rubik-cube {
    --cubie: clamp(1.9rem, 5.6dvh, 3.4rem);
  }
  #naming > rubik-cube {
    --cubie: clamp(1.9rem, 5.6dvh, 3.4rem);
  }
  #choices {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr));
    gap: 0.4rem;
  }
  #lesson rubik-player {
    --cubie: clamp(1.3rem, 3dvh, 2.8rem);
  }
  #lesson rubik-case {
    --case: 5.5rem;
  }
`;

/** @param {Exercise} exercise @param {() => void} onward @param {import("../lib/view.js").Child} smart */
export const lessonView = ({ title, first, scramble, picture, lesson }, onward, smart) =>
  lesson &&
  h(
    "div#lesson.split",
    {},
    h(
      "section.card",
      {},
      h("h2#title", {}, title),
      h("div#held", {}, picture && casePicture(picture), h("p", {}, lesson.cue)),
      h("p#algorithm.scramble", {}, lesson.moves),
      player({ playback: lesson, isBare: true }),
      lesson.scenes.map(({ text }) => text && h("small", {}, text)),
    ),
    h(
      "section.card",
      {},
      smart || [
        h("small", {}, `Now follow it on your cube, a few times. ${first} Set it up with:`),
        h("b#scramble.moves", {}, scramble),
      ],
      button("Now from memory", onward, { id: "onward", class: "primary" }),
    ),
  );

/** @param {{ turn: string, finger?: number | null }} exercise */
export const turnView = ({ turn, finger }) =>
  h("div#turn", {}, cube({ colors: geometry.solved, arrow: geometry.turns[turn], finger }));

/** @param {Exercise} exercise @param {(name: string) => void} say */
export const namingView = ({ title, picture, choices, turn, colors }, say) =>
  h(
    "section#naming.card",
    {},
    h("h2#title", {}, title),
    picture && casePicture(picture),
    turn
      ? turnView({ turn })
      : !picture && [cube({ colors }), h("small", {}, "Drag to look around.")],
    h(
      "div#choices",
      {},
      choices?.map(([name, label]) => button(label, () => say(name))),
    ),
  );
