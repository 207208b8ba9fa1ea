// One case: how to recognize it, its algorithm to watch, and the choice of another.

import { casePicture } from "../cube/pictures.js";
import { player } from "../cube/player.js";
import { href } from "../lib/address.js";
import { box, button, choice, fold, form, link, MOVES } from "../lib/controls.js";
import { defineScreen, Screen } from "../lib/screen.js";
import { crossColor } from "../lib/settings.js";
import { css } from "../lib/styles.js";
import { h } from "../lib/view.js";

/** @import { Case as Answer } from "../lib/answers.js" */

const LAYERS = {
  "R U F": "R, U and F",
  "R U": "R and U",
  "R Rw U F": "R, r, U and F",
  "L U F": "L, U and F",
  "M U": "M and U",
};

const sheet = css`
  #seen {
    display: flex;
    align-items: center;
    gap: 0.75rem;
    --case: 6.5rem;
  }
  rubik-player {
    --cubie: clamp(1.5rem, 3.6dvh, 2.8rem);
  }
`;

/** @extends {Screen<{ answer: Answer | null, others: string[] | null, moves: string }>} */
export default class Case extends Screen {
  constructor() {
    super({ answer: null, others: null, moves: "R U F" }, sheet);
  }

  get #asked() {
    const { set = "oll", slot, case: name = "" } = this.fields;
    return { set, slot, case: name, cross: crossColor() };
  }

  async open() {
    this.set({ answer: null, others: null });
    this.set({ answer: await this.ask("case", this.#asked) });
  }

  /** @param {{ use?: string, forget?: boolean }} change */
  #change(change) {
    return this.reporting(async () => {
      this.set({ answer: await this.ask("case", { ...this.#asked, ...change }), others: null });
      scrollTo(0, 0);
    });
  }

  #search() {
    this.reporting(async () => {
      const { algorithms } = await this.ask("others", { ...this.#asked, moves: this.state.moves });
      this.set({ others: algorithms });
    });
  }

  /** @param {Answer} answer */
  #choosing({ algorithms: [first, ...listed], own }) {
    const { others, moves } = this.state;
    /** @param {string} use */
    const offer = (use) =>
      button([h("span.moves", {}, use), h("small", {}, "Use this")], () => this.#change({ use }), {
        class: "item",
      });
    return h(
      "section#choosing.card",
      {},
      h("h2", {}, "Another algorithm"),
      listed.map(offer),
      form(
        ".row",
        ({ use }) => this.#change({ use }),
        box("Type your own", { ...MOVES, name: "use", key: first, required: true }),
        h("button", {}, "Use it"),
      ),
      h(
        "div.row",
        {},
        choice("Moves", LAYERS, moves, (chosen) => this.set({ moves: chosen, others: null })),
        button("Find me another", () => this.#search()),
      ),
      this.refusalView(),
      h(
        "div#others.stack",
        { role: "status" },
        others?.map(offer),
        others?.length === 0 && "None is nearly as short.",
      ),
      own &&
        this.#asked.set !== "own" &&
        button("Back to the usual one", () => this.#change({ forget: true }), { class: "quiet" }),
    );
  }

  view() {
    const { answer } = this.state;
    const { set, slot } = this.#asked;
    const all = link("All cases", href("cases", { set, slot }), "quiet");
    if (!answer) return [this.refusalView(), this.state.refusal && all];
    const { name, title, odds, picture, cue, algorithms, own, setup, playback } = answer;
    const drill = { goal: set, pick: slot, cases: name, start: 1 };
    return h(
      "div.split",
      {},
      h(
        "section.card",
        {},
        h("h2#title", {}, title, h("small", {}, ` ${odds}${own ? ", with your algorithm" : ""}`)),
        h("div#seen", {}, casePicture(picture), h("p", {}, cue)),
        h("p#algorithm.scramble", {}, algorithms[0]),
        player({ playback, isBare: true }),
        playback.scenes.map(({ text }) => text && h("small", {}, text)),
        answer.shortcuts.map(([moves, slots]) =>
          h("p", {}, `With ${slots} open: `, h("b.moves", {}, moves)),
        ),
        answer.fingering.length > 0 &&
          fold(
            "Fingers",
            answer.fingering.map(([moves, how]) => h("p", {}, h("b.moves", {}, moves), ` ${how}`)),
          ),
        h("small", {}, setup[0], h("b.moves", {}, setup[1])),
        h("div.row", {}, link("Drill it", href("train", drill), "primary grow"), all),
      ),
      this.#choosing(answer),
    );
  }
}

defineScreen("case", Case);
