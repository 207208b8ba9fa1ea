// The first visit: a cube, and where to start.

import { cube } from "./cube/cube.js";
import { geometry, permute } from "./cube/geometry.js";
import { link } from "./lib/controls.js";
import { forGood } from "./lib/memory.js";
import { defineScreen, Screen } from "./lib/screen.js";
import { css } from "./lib/styles.js";
import { h } from "./lib/view.js";
import { arrivingView } from "./progress/where.js";

const sheet = css`
  :host {
    max-width: 28rem;
    margin: auto;
    text-align: center;
  }
  h2 {
    font-size: 1.5rem;
  }
  rubik-cube {
    --cubie: min(2.9rem, 6.5dvh);
  }
`;

/** @extends {Screen<{}>} */
export default class Home extends Screen {
  constructor() {
    super({}, sheet);
  }

  view() {
    const turns = ["R", "U", "F'", "D2", "L"].map((name) => geometry.turns[name]);
    return [
      !forGood.read("sessions")?.length && arrivingView(),
      cube({ colors: turns.reduce(permute, [...geometry.solved]) }),
      h("h2", {}, "Solve your cube. Then solve it faster."),
      link("Solve my cube", "#learn?cube=1", "primary"),
      h("p.muted", {}, "One step at a time, in words and arrows."),
      link("I can solve it: open the timer", "#timer"),
      link("Import my timer's solves", "#progress"),
      link("No cube at hand? Turn one here", "#play", "quiet"),
    ];
  }
}

defineScreen("home", Home);
