// A solution or a review: its headline, the other ways, the player and the notes. It fires "place"
// with the way and the position that are shown, and "next" with a cube to go on from.

import { href } from "../lib/address.js";
import { button, fold, link } from "../lib/controls.js";
import { define, Part } from "../lib/part.js";
import { h } from "../lib/view.js";
import { isSolved } from "./geometry.js";
import { timelineOf } from "./timeline.js";
import { player } from "./player.js";

/** @import { Answer } from "../lib/answers.js" */
/**
 * `way` counts the answer's ways from 1; without it, the answer's own moves are shown. One that
 * `isAside` stands under a verdict, and has no headline.
 * @typedef {{ answer: Answer, way?: unknown, at?: unknown, plays?: boolean, isAside?: boolean }} Settings
 */

const FIRST_NOTES = 1; // stand above the cube

/** @extends {Part<{ answer: Answer | null, way: number, at: unknown, plays?: boolean, isAside?: boolean }>} */
class AnswerPart extends Part {
  constructor() {
    super({ answer: null, way: 0, at: 0 });
  }

  /** @param {Settings} settings */
  set settings({ answer, way, at, plays, isAside }) {
    if (answer === this.state.answer) return;
    const chosen = answer.ways?.[Number(way) - 1] ? Number(way) : 0;
    const first = answer.ways?.length && !answer.scenes.length ? 1 : 0;
    this.set({ answer, way: chosen || first, at, plays, isAside });
  }

  /** @param {Partial<AnswerPart["state"]>} changes */
  #show(changes) {
    this.set(changes);
    this.fire("place", { way: this.state.way, at: this.state.at });
  }

  /** @param {Answer} answer */
  #waysView({ ways = [], scenes }) {
    const all = [{ label: "My moves", moves: "" }, ...ways].map(({ label, moves }, way) =>
      button(
        [h("b", {}, label), h("span.moves", {}, moves)],
        () => this.#show({ way, at: 0, plays: true }),
        { class: "item", "aria-pressed": `${way === this.state.way}` },
      ),
    );
    const [own, ...others] = all;
    if (!scenes.length) return others;
    return (
      others.length > 0 &&
      h("div#ways.split", {}, others, scenes.length > 0 && this.state.way > 0 && own)
    );
  }

  view() {
    const { answer, way, at, plays, isAside } = this.state;
    if (!answer) return null;
    const playback = answer.ways?.[way - 1] ?? answer;
    const timeline = timelineOf(playback);

    // "What next" goes on from the end, unless the cuber has stepped to somewhere before it.
    const reached = timeline.position(at) || timeline.turns.length;
    const colors = timeline.colorsAt(reached);
    const made = timeline.turns.slice(0, reached).map(({ name }) => name);
    const cube = answer.scramble
      ? { scramble: [answer.scramble, ...made].join(" ") }
      : { state: colors.join("") };
    const isOneLine =
      answer.scenes.length <= 2 || answer.scenes.some(({ follows }) => follows.length);
    const notes = answer.notes.filter(Boolean).map((note) => h("p.note", {}, note));
    const [ways, hasOwn] = [this.#waysView(answer), answer.scenes.length > 0];
    const [best, ...others] = Array.isArray(ways) ? ways : [];
    const onmove = (/** @type {CustomEvent} */ { detail }) => this.#show({ at: detail });
    return h(
      "section.card",
      {},
      !isAside && h("h2#headline", {}, answer.headline),
      answer.solution && isOneLine && h("p#solution.scramble", {}, answer.solution),
      notes.slice(0, FIRST_NOTES),
      hasOwn ? ways : h("div#ways", {}, best),
      player({ playback, at, plays }, { onmove }),
      !hasOwn && others.length > 0 && fold("Other ways", others),
      h("div#notes.stack.muted", {}, notes.slice(FIRST_NOTES)),
      answer.again?.map(({ label, drill }) => link(label, href("train", drill))),
      !isSolved(colors) && button("What next from here?", () => this.fire("next", cube)),
    );
  }
}

export const answerView = define("rubik-answer", AnswerPart);
