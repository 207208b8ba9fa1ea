// The warm-ups: two tiny puzzles that show what a turn does.

import { paintOf } from "../cube/stickers.js";
import { amend } from "../lib/address.js";
import { box, button, choice, form, key, MOVES } from "../lib/controls.js";
import { defineScreen, Screen } from "../lib/screen.js";
import { css } from "../lib/styles.js";
import { h } from "../lib/view.js";

const SHIFTS = ["U", "R", "L", "B", "U'", "R'", "L'", "B'"];

const sheet = css`
  #grid {
    display: grid;
    grid-template: repeat(3, 3rem) / repeat(3, 3rem);
    gap: 3px;
    justify-content: center;
    --letter: #14161b;
  }
  .sticker {
    box-shadow: inset 0 0 0 1px #0005;
  }
  #shifts {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: 0.3rem;
  }
`;

/** @extends {Screen<{ grid: string, moves: string, direction: string, pushed: string }>} */
export default class Warmups extends Screen {
  /** Each shift needs the moves that the last one left. @type {Promise<unknown>} */
  #queue = Promise.resolve();

  constructor() {
    super({ grid: "", moves: "", direction: "L", pushed: "" }, sheet);
  }

  open() {
    return this.#shift(this.fields.moves ?? "", true);
  }

  /** @param {string} more */
  #shift(more, isAnew = false) {
    const work = async () => {
      const { grid, moves } = await this.ask("flat", {
        moves: `${isAnew ? "" : this.state.moves}\n${more}`,
      });
      this.set({ grid, moves });
      amend({ moves });
    };
    return (this.#queue = this.#queue.then(() => this.reporting(work)));
  }

  view() {
    const { grid, direction, pushed } = this.state;
    const push = (/** @type {Record<string, string>} */ fields) =>
      this.reporting(async () => {
        this.set({ pushed: "" });
        this.set({ pushed: (await this.ask("push", { ...fields, direction })).word });
      });
    const shift = async (
      /** @type {Record<string, string>} */ { moves },
      /** @type {HTMLFormElement} */ typed,
    ) => {
      await this.#shift(moves);
      if (!this.state.refusal) typed.reset();
    };
    return [
      h(
        "p.muted",
        {},
        "A turn is a cyclic shift of stickers. These two puzzles are that operation alone.",
      ),
      this.refusalView(),
      h(
        "div.split",
        {},
        form(
          ".card",
          push,
          h("h2", {}, "Push a word"),
          h(
            "div.row",
            {},
            box("Word", { name: "word", value: "apple" }),
            box("Places", { name: "amount", value: "3" }),
            choice("To the", { L: "left", R: "right" }, direction, (way) =>
              this.set({ direction: way }),
            ),
          ),
          h(
            "div.row",
            {},
            h("button.primary", {}, "Push"),
            h("p#pushed.grow", { role: "status" }, pushed),
          ),
        ),
        form(
          ".card",
          shift,
          h("h2", {}, "One flat face"),
          h(
            "p.muted",
            {},
            "U shifts the top row left, R the right column up, L the left column down, and B the bottom row right. A prime goes back.",
          ),
          h(
            "div#grid",
            { role: "img", "aria-label": [...grid].join(" ") || "blank" },
            [...grid].map((letter) =>
              h("span.sticker", { style: { "--paint": paintOf(letter) } }, letter),
            ),
          ),
          h(
            "div#shifts",
            {},
            SHIFTS.map((move) => key(move, () => this.#shift(move), { class: "moves" })),
          ),
          h(
            "div.row",
            {},
            box("Moves", { ...MOVES, name: "moves", placeholder: "UUR" }),
            h("button", {}, "Shift"),
            button("Reset", () => this.#shift("", true)),
          ),
        ),
      ),
    ];
  }
}

defineScreen("warmups", Warmups);
