// A session's solves, however many: only those in view are drawn, and asked for.

import { forNow } from "../lib/memory.js";
import { define, Part } from "../lib/part.js";
import { send } from "../lib/python.js";
import { css } from "../lib/styles.js";
import { h } from "../lib/view.js";
import { rowSheet, rowView } from "./standing.js";

/** @import { Session, Solve } from "../lib/answers.js" */
/** @typedef {{ session: Session | null, byTime: boolean }} Settings */

const [ROW, STRETCH, BESIDE] = [44, 60, 5]; // pixels; solves of a request; rows out of view

const sheet = css`
  #solves {
    height: calc(100dvh - 19rem);
    min-height: 14rem;
    overflow-y: auto;
    border: 1px solid var(--line);
    border-radius: 14px;
    background: var(--card);
  }
  #all {
    position: relative;
  }
  a {
    position: absolute;
    inset-inline: 0;
    height: 44px;
  }
`;

/** @extends {Part<Settings>} */
class List extends Part {
  /** By their first places. Each knows the session's state that it is of.
   * @type {Map<number, { session: Session, solves: Solve[] }>} */
  #stretches = new Map();
  #isAsking = false;

  constructor() {
    super({ session: null, byTime: false }, rowSheet, sheet);
  }

  /** Back from a solve finds the list where it was. */
  get #place() {
    return `place ${this.state.byTime} ${this.state.session?.session}`;
  }

  /** @param {Settings} settings */
  set settings(settings) {
    const before = this.#place;
    this.state = settings;
    if (before !== this.#place) this.#stretches.clear();
    this.draw();
    const top = before === this.#place ? null : Number(forNow.get(this.#place));
    queueMicrotask(() => {
      if (top !== null) this.find("#solves")?.scrollTo({ top });
      this.#fill();
    });
  }

  #shown() {
    const { scrollTop = 0, clientHeight = 0 } = this.find("#solves") ?? {};
    const first = Math.max(0, Math.floor(scrollTop / ROW) - BESIDE);
    const end = Math.min(this.state.session?.count ?? 0, (scrollTop + clientHeight) / ROW + BESIDE);
    return Array.from({ length: Math.max(0, Math.ceil(end - first)) }, (_, at) => first + at);
  }

  /** One request at a time, always for what is in view by then. The screen shows any refusal. */
  async #fill() {
    this.draw();
    const [{ session, byTime }, place] = [this.state, this.#place];
    const skip = this.#shown()
      .map((at) => at - (at % STRETCH))
      .find((start) => this.#stretches.get(start)?.session !== session);
    if (this.#isAsking || !session || skip === undefined || !this.isConnected) return;
    this.#isAsking = true;
    const asked = { session: session.session, skip, by_time: byTime };
    const answer = await send("solves", asked).catch((error) => this.fire("refusal", error));
    this.#isAsking = false;
    if (!answer) return;
    if (place === this.#place) this.#stretches.set(skip, { session, solves: answer.solves });
    this.#fill();
  }

  view() {
    const onscroll = (/** @type {{ target: Element }} */ { target }) => {
      forNow.set(this.#place, `${target.scrollTop}`);
      this.#fill();
    };
    const rows = this.#shown().map((at) => {
      const solve = this.#stretches.get(at - (at % STRETCH))?.solves[at % STRETCH];
      return solve && rowView(solve, { style: { top: `${at * ROW}px` } });
    });
    const height = `${(this.state.session?.count ?? 0) * ROW}px`;
    return h("div#solves", { onscroll }, h("div#all", { style: { height } }, rows));
  }
}

export const list = define("rubik-list", List);
