// The Timer. It needs no Python to start: scrambles are in store, and so is the last session.

import { geometry } from "../cube/geometry.js";
import { net } from "../cube/pictures.js";
import { href } from "../lib/address.js";
import { box, button, fold, form, link, table, toggle } from "../lib/controls.js";
import { isBackupDue, noteNews, sessionName, stayIn } from "../lib/history.js";
import { forGood } from "../lib/memory.js";
import { post, waiting } from "../lib/outbox.js";
import { refused } from "../lib/python.js";
import { defineScreen } from "../lib/screen.js";
import { crossColor, isOn } from "../lib/settings.js";
import { css } from "../lib/styles.js";
import { h } from "../lib/view.js";
import { smart } from "../smart/cube.js";
import { clock } from "./clock.js";
import { rowsOf } from "./rows.js";
import { currentScramble, dropScramble, restock } from "./scrambles.js";
import { forgetDeleted, SessionScreen, studyOf } from "./session.js";

/** @import { Row } from "./rows.js" */

/**
 * @typedef {object} State
 * @property {import("../lib/answers.js").Shuffle | null} next
 * @property {{ scramble: string, headline?: string, solution?: string, notes: string[], scenes: import("../lib/answers.js").Scene[] } | null} cross
 * @property {{ moves: string, splits: string, costliest: string }} [recap] of a smart cube's solve
 * @property {typeof import("../smart/timing.js").smartTiming} [smartTiming] once one is connected
 * @property {number} madeAt when the last solve of this visit ended
 */

/** Enough to catch a slip of the finger before the scramble is gone. */
const TYPED = new RegExp(geometry.typed_time, "i");
const LATEST = 5;
const FIGURES = ["single", "ao5", "ao12", "ao100"];

// What arrives late has its room kept, so that no button moves.
const sheet = css`
  #scramble {
    display: grid;
    place-items: center;
    min-height: 4.05em;
    text-align: center;
  }
  @media (width >= 800px) {
    #scramble {
      min-height: 2.7em;
    }
  }
  #cross {
    height: 6.4rem;
    align-content: center;
    overflow: hidden;
    font-size: 0.875rem;
  }
  #recap {
    min-height: 5.2rem;
    align-content: start;
    font-size: 0.875rem;
  }
  #cross .moves {
    font-size: 1rem;
  }
  #latest {
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 1fr));
    gap: 0.25rem;
    min-height: 44px;
  }
  #latest a {
    padding: 0;
    border-color: var(--line);
    font-size: 0.875rem;
  }
  #figures td {
    font-size: 0.95rem;
  }
  form.card {
    min-height: 9rem;
    align-content: center;
  }
  form input {
    font: 2rem var(--mono);
  }
  #trouble:not(:has(*)) {
    display: none;
  }
`;

/** @extends {SessionScreen<State>} */
export default class Timer extends SessionScreen {
  constructor() {
    super({ next: null, cross: null, madeAt: 0, session: forGood.read("last session") }, sheet);
  }

  connectedCallback() {
    super.connectedCallback();
    this.listen(smart, "change", () => this.#showSmart());
    this.#showSmart();
  }

  /** A timer without a smart cube does not wait for this code. */
  async #showSmart() {
    if (smart.isUsed) this.set({ smartTiming: (await import("../smart/timing.js")).smartTiming });
    else if (this.state.smartTiming) this.set({ smartTiming: undefined });
  }

  open() {
    this.set({ next: currentScramble() });
    return this.sync({ is_checked: true });
  }

  /** @param {object} [request] */
  async sync(request) {
    const grown = () => this.isConnected && this.set({ next: currentScramble() });
    await Promise.all([this.#showSession(request), restock(grown)]);
  }

  /** @param {object} [request] */
  async #showSession(request) {
    await super.sync(request);
    const { session } = this.state;
    forGood.write(
      "last session",
      session && { ...session, warning: "", solves: session.solves.slice(0, LATEST) },
    );
    const { scramble, moves, source } = this.#rows()[0] ?? {};
    if (scramble && moves && source === "smart" && moves !== this.state.recap?.moves) {
      const recap = await this.ask("recap", { scramble, solution: moves }).catch((error) => {
        if (!error.isFinal) throw error;
        return { splits: "Its moves cannot be reviewed", costliest: "" }; // another timer's
      });
      this.set({ recap: { moves, ...recap } });
    }
    if (!scramble || scramble === this.state.cross?.scramble) return;
    const asked = { scramble, cross: crossColor(), left_handed: isOn("left-handed") };
    const { headline, solution, notes, scenes } = await this.ask("solve", asked);
    this.set({ cross: { scramble, headline, solution, notes, scenes } });
  }

  #rows() {
    return rowsOf(this.session?.solves ?? [], waiting(), sessionName());
  }

  #skip() {
    dropScramble();
    this.set({ next: currentScramble() });
    this.refresh();
  }

  /**
   * The solve is in the outbox before anything else is done.
   * @param {{ millis: number, ends?: number[], typed?: string, moves?: string, source?: string }} time
   * @param {import("../lib/outbox.js").Values} [values]
   */
  #keep(time, values) {
    if (!this.state.next) return;
    const [at, { scramble }] = [Date.now(), this.state.next];
    post({ solve: { session: sessionName(), at, scramble, ...time }, ...values });
    stayIn(sessionName());
    forgetDeleted();
    noteNews();
    this.set({ madeAt: at });
    this.#skip();
  }

  /** The bests that the solve just made has set. @param {Row | undefined} last */
  #news(last) {
    const { session } = this;
    if (!session || !last?.key || last.at !== this.state.madeAt) return "";
    const bests = session.figures.filter((one) => one.is_new).map(({ name }) => name);
    return bests.length ? `New best ${bests.join(", ")}!` : last.splits.join(" + ");
  }

  /** @param {Row | undefined} last */
  #entry(last) {
    const { next, smartTiming } = this.state;
    const timing = {
      task: next?.scramble ?? "",
      shown: last?.time ?? "0.00",
      news: this.#news(last),
      inspects: isOn("inspection"),
      splits: isOn("splits"),
    };
    if (smartTiming && next) {
      const onsolve = (/** @type {CustomEvent} */ { detail: { millis, moves, values } }) =>
        this.#keep({ millis, moves, source: "smart" }, values);
      return smartTiming({ next, timing }, { onsolve });
    }
    if (!isOn("typed")) {
      return clock(timing, {
        onresult: (/** @type {CustomEvent} */ { detail: { millis, ends, ...values } }) =>
          this.#keep({ millis, ends }, values),
      });
    }
    return form(
      ".card",
      ({ text }, sent) => {
        const typed = text.trim();
        if (TYPED.test(typed)) {
          sent.reset();
          this.#keep({ millis: 0, typed, source: "typed" });
        } else this.set({ refusal: refused("type a time, such as 1234, 1:02.34, 14.34+ or DNF") });
      },
      h(
        "div.row",
        {},
        box("Time: 1234 is 12.34", { name: "text", inputmode: "decimal", autocomplete: "off" }),
        h("button.primary", { disabled: !this.state.next }, "Add"),
      ),
      h("p#news.good", { role: "status" }, this.#news(last)),
    );
  }

  /** @param {Row | undefined} last */
  #crossView(last) {
    const cross = this.state.cross?.scramble === last?.scramble ? this.state.cross : null;
    const title = "Why this cross works";
    if (!last?.scramble) {
      const later = "After each solve, the cross that you could have had shows here.";
      return [h("p#cross.muted", {}, later), fold(title, h("p", {}, later))];
    }
    const parts = cross?.scenes.filter(({ follows }) => follows.length) ?? [];
    const why = parts.map(({ turns, text }) =>
      h("p", {}, h("b.moves", {}, turns.map(({ name }) => name).join(" ")), " ", text),
    );
    return [
      h(
        "a#cross.button.item",
        { href: href("solve", { scramble: last.scramble, cross: crossColor() }) },
        h("small", {}, "For the last scramble"),
        h(
          "span",
          {},
          cross?.headline ?? (this.state.refusal ? "See its cross" : "Finding the cross…"),
        ),
        h("b.moves", {}, cross?.solution),
      ),
      fold(title, why, h("small", {}, cross?.notes[1])),
    ];
  }

  /** @param {Row | undefined} last */
  #recapView(last) {
    const recap = this.state.recap?.moves === last?.moves ? this.state.recap : null;
    if (last?.source !== "smart" || !last.scramble) return null;
    return h(
      "a#recap.button.item",
      { href: studyOf(last) },
      h("b", {}, recap?.splits ?? (last.moves ? "Reviewing…" : last.comment)),
      h("span", {}, recap?.costliest),
    );
  }

  #figuresView() {
    const figures = FIGURES.map((name) => this.session?.figures.find((one) => one.name === name));
    return h(
      "div#figures",
      {},
      table(
        ["", ...FIGURES],
        [
          [h("small", {}, "now"), ...figures.map((one) => one?.current ?? "-")],
          [h("small", {}, "best"), ...figures.map((one) => one?.best ?? "-")],
        ],
      ),
    );
  }

  view() {
    const [rows, { next }] = [this.#rows(), this.state];
    const count = (this.session?.count ?? 0) + rows.filter(({ key }) => !key).length;
    return [
      !(this.state.smartTiming && next) &&
        h("p#scramble.scramble", {}, next?.scramble ?? "Scrambling…"),
      this.#entry(rows[0]),
      h("div#trouble.stack", {}, this.troubleView()),
      h(
        "div.split",
        {},
        h(
          "div.stack",
          {},
          this.#recapView(rows[0]),
          this.penaltyButtons(rows[0]),
          this.undoView(),
          this.#figuresView(),
          this.#crossView(rows[0]),
        ),
        h(
          "div.card",
          {},
          h(
            "div#latest",
            {},
            rows.slice(0, LATEST).map(({ key, time }) => link(time, href("times", { key }))),
          ),
          h(
            "div.row",
            { onchange: () => this.find("select")?.blur() },
            this.sessionChoice(),
            link(`All solves (${count})`, "#times"),
          ),
          isBackupDue() && link("A backup of your solves is due", "#progress", "quiet"),
        ),
        h(
          "div.card",
          {},
          next && net({ colors: next.colors }),
          h(
            "div.row",
            {},
            h("small.grow", {}, "Scramble with white on top, green in front."),
            button("Another scramble", () => this.#skip()),
          ),
        ),
        fold(
          "Timer options",
          toggle("15 s of inspection", "inspection", this),
          toggle("Split into cross, F2L, OLL and PLL", "splits", this),
          toggle("Type my times", "typed", this),
        ),
      ),
    ];
  }
}

defineScreen("timer", Timer);
