// The solves of a session's best average, or of its current one.

import { href } from "../lib/address.js";
import { button, link } from "../lib/controls.js";
import { sendChanges, sessionName } from "../lib/history.js";
import { defineScreen, Screen } from "../lib/screen.js";
import { copy } from "../lib/sharing.js";
import { css } from "../lib/styles.js";
import { h } from "../lib/view.js";

const sheet = css`
  #solves {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(5.6rem, 1fr));
    grid-auto-rows: max-content;
    gap: 0.3rem;
    max-height: 45dvh;
    overflow-y: auto;
  }
  #solves a {
    justify-items: center;
    padding-inline: 0;
  }
  textarea {
    font: 0.8rem var(--mono);
  }
`;

/** @extends {Screen<{ answer: import("../lib/answers.js").Answers["average"] | null, isCopied: boolean }>} */
export default class Average extends Screen {
  constructor() {
    super({ answer: null, isCopied: false }, sheet);
  }

  async open() {
    const { figure, current } = this.fields;
    this.set({ answer: null, isCopied: false });
    await this.here(sendChanges({ is_checked: true }));
    const asked = { session: sessionName(), figure, current: Boolean(current) };
    this.set({ answer: await this.ask("average", asked) });
  }

  view() {
    const [{ answer, isCopied }, { figure, current }] = [this.state, this.fields];
    const average = answer?.average;
    const copyIt = (/** @type {string} */ text) =>
      this.reporting(() => copy(text).then(() => this.set({ isCopied: true })));
    return h(
      "section.card.narrow",
      {},
      this.refusalView(),
      answer && !average && h("h2", {}, "This session has too few solves for that"),
      average && [
        h("h2#heading", {}, `${current ? "Current" : "Best"} ${average.heading}`),
        h(
          "div#solves",
          {},
          answer.solves.map(({ key, number }, at) =>
            link(
              [h("small", {}, `solve ${number}`), h("b", {}, average.times[at])],
              href("times", { key }),
              "item",
            ),
          ),
        ),
        button(isCopied ? "Copied" : "Copy as text", () => copyIt(average.text), {
          class: "primary",
        }),
        h("textarea", { readonly: true, rows: 6, "aria-label": "As text", ".value": average.text }),
      ],
      h(
        "div.row",
        {},
        link(
          `The ${current ? "best" : "current"} one`,
          href("average", { figure, current: !current && 1 }),
          "grow",
        ),
        link("Back to the timer", "#timer", "grow"),
      ),
    );
  }
}

defineScreen("average", Average);
