// A set's sheet: every case with its picture and algorithm. A large set shows only its pictures,
// until a group is chosen or it is printed.

import { geometry } from "../cube/geometry.js";
import { casePicture } from "../cube/pictures.js";
import { setsOf } from "../lib/method.js";
import { go, href } from "../lib/address.js";
import { button, choice, link } from "../lib/controls.js";
import { defineScreen, Screen } from "../lib/screen.js";
import { crossColor } from "../lib/settings.js";
import { css } from "../lib/styles.js";
import { h } from "../lib/view.js";
import { sendable } from "../progress/files.js";
import { askToUndo, questionView } from "../progress/undoing.js";

/** @import { Listed, Sheet } from "../lib/answers.js" */

const MOST_ROWS = 21;

const sheet = css`
  .button.case {
    background: color-mix(in srgb, #ff9a2e calc(var(--heat) * 38%), var(--card));
  }
  .case .time {
    display: block;
    color: inherit;
  }
  #cases {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 19rem), 1fr));
    gap: 0.4rem;
  }
  #cases h3 {
    grid-column: 1 / -1;
    break-after: avoid;
  }
  .case {
    display: flex;
    gap: 0.6rem;
    break-inside: avoid;
  }
  .case span > * {
    display: block;
  }
  .case .cue {
    display: none;
  }
  @media screen {
    #cases.tiles {
      grid-template-columns: repeat(auto-fill, minmax(3.9rem, 1fr));
      gap: 0.25rem;
    }
    .tiles .case {
      flex-direction: column;
      gap: 0;
      padding: 0.2rem 0;
      font-size: 0.75rem;
      --case: 3.3rem;
    }
    .tiles :is(.moves, .more) {
      display: none !important;
    }
  }
  @media print {
    .tools {
      display: none;
    }
    #cases {
      grid-template-columns: 1fr 1fr;
      font-size: 0.8rem;
    }
    .case .cue {
      display: block;
      font-size: 0.7rem;
    }
  }
`;

/**
 * @typedef {object} State
 * @property {Sheet | null} answer
 * @property {Record<string, { text: string, heat: number }>} [times] the cuber's own
 * @property {string[]} messages
 * @property {number | null} undo the change that they are about
 * @property {import("../progress/undoing.js").Question | null} question
 */

/** @extends {Screen<State>} */
export default class Sheets extends Screen {
  #picker = Object.assign(document.createElement("input"), { type: "file" });

  constructor() {
    super({ answer: null, messages: [], undo: null, question: null }, sheet);
  }

  connectedCallback() {
    this.listen(this.#picker, "change", () => this.reporting(() => this.#load()));
  }

  get #shown() {
    const { set = "two-look-oll", slot, group } = this.fields;
    return { set, slot: set.endsWith("f2l") ? slot : undefined, group };
  }

  async open() {
    this.set({ answer: null, times: {}, messages: [], question: null });
    this.set({ answer: await this.ask("cases", { ...this.#shown, cross: crossColor() }) });
    const { set, slot } = this.#shown;
    this.set(await this.ask("times", { set, slot }).catch(() => ({ times: {} })));
  }

  async #load() {
    const [chosen] = this.#picker.files ?? [];
    if (!chosen) return;
    const sent = await sendable(chosen).finally(() => (this.#picker.value = ""));
    await this.#say(await this.ask("sheet", { set: this.#shown.set, ...sent }));
  }

  /** @param {{ messages: string[], undo: number | null }} answer */
  async #say({ messages, undo }) {
    await this.open();
    this.set({ messages, undo });
    scrollTo(0, 0);
  }

  /** @param {Listed} one */
  #caseView({ name, title, odds, picture, cue, algorithms, own }) {
    const [{ set, slot }, time] = [this.#shown, this.state.times?.[name]];
    return h(
      "a.button.item.case",
      { href: href("case", { set, slot, case: name }), style: { "--heat": time?.heat ?? 0 } },
      casePicture(picture),
      h(
        "span",
        {},
        h(
          "b",
          {},
          title.startsWith(name) ? [name, h("span.more", {}, title.slice(name.length))] : title,
          h("small.more", {}, `, ${odds} times${own ? ", yours" : ""}`),
        ),
        h("span.moves", {}, algorithms[0]),
        time && h("small.time", {}, time.text),
        h("small.cue", {}, cue),
      ),
    );
  }

  /** @param {Sheet} answer */
  #casesView({ groups }) {
    const count = groups.flatMap(({ cases }) => cases).length;
    if (!groups.length)
      return h(
        "p",
        {},
        "Load a sheet. Its last-layer algorithms that no set has, such as OLLCP, come here.",
      );
    return h(
      "div#cases",
      { class: count > MOST_ROWS && "tiles" },
      groups.map(({ name, title, names, cases }) =>
        count
          ? cases.length > 0 && [h("h3", {}, title), cases.map((one) => this.#caseView(one))]
          : link(
              `${title} (${names.length})`,
              href("cases", { ...this.#shown, group: name }),
              "item",
            ),
      ),
    );
  }

  view() {
    const { answer, messages, undo, question } = this.state;
    if (question)
      return questionView(this, (done) => this.#say({ ...done, messages: [done.message] }));
    const { set, slot = "FR", group = "" } = this.#shown;
    const groups = answer?.groups.map(({ name, title }) => [name, title]) ?? [];
    const drill = { goal: set, pick: this.#shown.slot, cases: group };
    return [
      h("h2#title", {}, geometry.sets[set] ?? "Cases"),
      h(
        "div.row.tools",
        {},
        choice("Set", setsOf(set), set, (chosen) => go("cases", { set: chosen })),
        choice("Group", [["", "All"], ...groups], group, (chosen) =>
          go("cases", { ...this.#shown, group: chosen }),
        ),
        set.endsWith("f2l") &&
          choice("Slot", geometry.places, slot, (chosen) =>
            go("cases", { ...this.#shown, slot: chosen }),
          ),
      ),
      this.refusalView(),
      messages.map((message, at) =>
        h(
          "div.notice.tools",
          { role: "status" },
          message,
          !at && undo && button("Undo", () => askToUndo(this, undo)),
        ),
      ),
      answer && [
        this.#casesView(answer),
        h(
          "small",
          {},
          answer.note,
          Object.keys(this.state.times ?? {}).length > 0 &&
            " The more orange a case is, the more it costs you.",
        ),
        h(
          "div.row.tools",
          {},
          groups.length > 0 && [
            link("Drill these", href("train", drill), "primary grow"),
            button("Print", () => print()),
          ],
          button("Load my sheet", () => this.#picker.click()),
        ),
      ],
    ];
  }
}

defineScreen("sheets", Sheets);
