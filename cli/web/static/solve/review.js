// Review: where one solve went astray, and a better way.

import { go, href } from "../lib/address.js";
import { box, choice, form, link, MOVES } from "../lib/controls.js";
import { geometry } from "../cube/geometry.js";
import { method } from "../lib/method.js";
import { refused } from "../lib/python.js";
import { defineScreen, Screen } from "../lib/screen.js";
import { h } from "../lib/view.js";
import { tabs, tabsSheet, watched } from "./tabs.js";

const EXAMPLE = {
  scramble: "D2 F' L U2 B R' D F2 L' B2 U R2 F D' L2 B' U' R F2 D",
  solution: "z2 y' R' U2 F R' D R U R' F",
};

/** @extends {Screen<{ answer: import("../lib/answers.js").Answer | null, cross: string }>} */
export default class Review extends Screen {
  constructor() {
    super({ answer: null, cross: "any" }, tabsSheet);
  }

  async open() {
    const { scramble = "", solution = "", cross = "any", source } = this.fields;
    this.set({ answer: null, cross });
    if (!scramble && !solution) return;
    this.set({
      answer: await this.ask("review", { scramble, solution, cross, source, by: method() }),
    });
    scrollTo(0, 0);
  }

  view() {
    const [{ answer, cross }, { scramble, solution, source }] = [this.state, this.fields];
    const colors = Object.values(geometry.colors).map(({ name }) => [name, name]);
    const review = (/** @type {Record<string, string>} */ typed) =>
      this.reporting(() => {
        if (!`${typed.scramble}${typed.solution}`.trim())
          throw refused("give a scramble and your moves");
        go("review", { ...typed, cross, source: typed.solution === solution && source });
      });
    return [
      tabs("review"),
      answer && watched(answer, this.fields, cross),
      form(
        ".card.narrow",
        review,
        box("Scramble, or a Twizzle link", {
          ...MOVES,
          name: "scramble",
          rows: 2,
          ".value": scramble,
        }),
        box("Your cross or whole solve, with its rotations", {
          ...MOVES,
          name: "solution",
          rows: 3,
          ".value": solution,
        }),
        this.refusalView(),
        choice("Cross color", [["any", "find it"], ...colors], cross, (chosen) =>
          this.set({ cross: chosen }),
        ),
        h("button.primary", {}, "Review"),
        !answer && link("See an example", href("review", EXAMPLE), "quiet"),
      ),
    ];
  }
}

defineScreen("review", Review);
