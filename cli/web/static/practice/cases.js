// The two drills of cases that are not timed turning: being taught one, and naming one.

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

/** @param {Exercise} exercise @param {(name: string) => void} say */
export const namingView = ({ title, picture, choices }, say) =>
  h(
    "section#naming.card",
    {},
    h("h2#title", {}, title),
    picture && casePicture(picture),
    h(
      "div#choices",
      {},
      choices?.map(([name, label]) => button(label, () => say(name))),
    ),
  );
