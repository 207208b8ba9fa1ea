// Leads the smart cube to some colors, from wherever it is. It fires "ready" with the time at which
// they are reached.

import { geometry, turnsIn } from "../cube/geometry.js";
import { onTurn } from "../cube/turns.js";
import { define, Part } from "../lib/part.js";
import { send } from "../lib/python.js";
import { css } from "../lib/styles.js";
import { h } from "../lib/view.js";
import { smart } from "./cube.js";
import { renamed } from "./holds.js";
import { Route } from "./route.js";

/**
 * @typedef {object} Settings
 * @property {string} target
 * @property {string} moves that lead there from a solved cube, with white on top
 * @property {string} [hold] in which the moves are shown
 */

const FAR = 4; // turns back; beyond that, another way is shorter
const AT_REST = 400; // ms

const sheet = css`
  p {
    text-align: center;
  }
  .made {
    color: var(--muted);
    font-weight: 400;
    text-decoration: line-through;
  }
  .next {
    border-radius: 6px;
    background: var(--tint);
    box-shadow: 0 0 0 2px var(--accent);
  }
  #back {
    min-height: 1.5em;
  }
`;

/** @extends {Part<Settings & { route: Route | null, isOwn: boolean }>} */
class Setup extends Part {
  #resting = 0;

  constructor() {
    super({ target: "", moves: "", route: null, isOwn: false }, sheet);
  }

  connectedCallback() {
    onTurn(this, ({ turn, at }) => {
      this.state.route?.turn(turn);
      this.#look(at);
    });
    this.listen(smart, "jump", ({ detail }) => this.#begin(detail));
  }

  /** @param {Settings} settings */
  set settings(settings) {
    const isNew = settings.target !== this.state.target;
    this.set(settings);
    if (isNew) queueMicrotask(() => this.#begin(performance.timeOrigin + performance.now()));
  }

  /** Turns that were made before this was shown count too. @param {number} at */
  #begin(at) {
    const [route, made] = [new Route(turnsIn(this.state.moves)), smart.since(geometry.solved)];
    for (const turn of made ?? []) route.turn(turn);
    this.state = {
      ...this.state,
      route: made && !route.back.length ? route : null,
      isOwn: false,
    };
    this.#look(at, 0);
  }

  /** @param {number} at */
  #look(at, wait = AT_REST) {
    clearTimeout(this.#resting);
    const { target, moves, route } = this.state;
    if (smart.colors === geometry.solved && (!route || this.state.isOwn || route.back.length))
      this.set({ route: new Route(turnsIn(moves)), isOwn: false });
    else if (!route || route.back.length > FAR) this.#resting = setTimeout(() => this.#ask(), wait);
    this.draw();
    if (smart.colors === target) this.fire("ready", at);
  }

  async #ask() {
    const [{ target }, from] = [this.state, smart.colors];
    const answer = await send("route", { from, to: target }).catch(() => null);
    const made = answer && target === this.state.target && smart.since(from);
    if (!answer || !made || smart.colors === geometry.solved) return;
    const route = new Route(turnsIn(answer.moves));
    for (const turn of made) route.turn(turn);
    this.set({ route, isOwn: true });
  }

  view() {
    const { route, isOwn, hold = geometry.solved } = this.state;
    /** @param {import("../lib/answers.js").Turn} turn */
    const name = (turn) => renamed(turn, geometry.solved, hold).name;
    const back = route?.back ?? [];
    const moves = route?.turns.map((turn, at) => {
      const isNext = !back.length && at === route.next;
      return [h("span", { class: route.isMade(at) ? "made" : isNext && "next" }, name(turn)), " "];
    });
    const note = back.length
      ? h("span.bad", {}, "Wrong turn. Go back with ", h("b.moves", {}, back.map(name).join(" ")))
      : isOwn && h("small", {}, "These moves start from your cube as it is.");
    return [
      h("p#scramble.scramble", {}, moves ?? "Solve your cube, or wait for a way from here."),
      h("p#back", { role: "status" }, note),
    ];
  }
}

export const setup = define("rubik-setup", Setup);
