// Play: the virtual cube. A turn is drawn at once, and Python is asked only for words and help.

import { cube } from "../cube/cube.js";
import { backward, geometry, NO_COLORS, permute } from "../cube/geometry.js";
import { net } from "../cube/pictures.js";
import { makeTurn, onTurn, turnByKeys } from "../cube/turns.js";
import { amend, go, href, redirect } from "../lib/address.js";
import { box, button, choice, fold, form, isTaken, key, link, MOVES } from "../lib/controls.js";
import { noteNews, sendChanges } from "../lib/history.js";
import { forNow, newKey } from "../lib/memory.js";
import { post } from "../lib/outbox.js";
import { refused } from "../lib/python.js";
import { defineScreen, Screen } from "../lib/screen.js";
import { crossColor } from "../lib/settings.js";
import { css } from "../lib/styles.js";
import { h } from "../lib/view.js";
import { smart } from "../smart/cube.js";
import { crossHold, heldLike, rotationTo, shownAs } from "../smart/holds.js";
import { single } from "../timer/stopwatch.js";
import * as games from "./game.js";
import { tabs, tabsSheet } from "./tabs.js";

/** @import { Turn } from "../lib/answers.js" */
/** @import { Spin } from "../cube/cube.js" */
/** @import { Game } from "./game.js" */
/**
 * @typedef {object} State
 * @property {Game | null} game
 * @property {Spin[]} unseen turns that were made and are still to be drawn
 * @property {Spin | null} spin
 * @property {number} halfTurns
 * @property {string} [ending] what Python says of a game that is over
 * @property {string} message
 * @property {string} length of a shuffle
 */

const [QUICK, SLOW] = [160, 450]; // ms a turn
const MOST_UNSEEN = 150; // turns; more are skipped
const COUNT_AFTER = 400; // ms without a turn
const LENGTHS = [
  ["0", "fully"],
  ["8", "8 moves"],
  ["3", "3 moves"],
];
const PAD = ["", "'"].flatMap((suffix) => [..."URFDLB"].map((layer) => layer + suffix));
const ROTATIONS = ["x", "x'", "y", "y'", "z", "z'"];

const sheet = css`
  #score {
    display: flex;
    justify-content: space-around;
    text-align: center;
  }
  #score dt {
    color: var(--muted);
    font-size: 0.8rem;
  }
  #score dd {
    font: 600 1.1rem var(--mono);
  }
  #pad {
    display: grid;
    grid-template-columns: repeat(6, minmax(0, 1fr));
    gap: 0.25rem;
  }
  #pad button,
  #help button {
    padding-inline: 0;
  }
  #keys {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(4.2rem, 1fr));
  }
  @media (width >= 800px) {
    rubik-cube {
      --cubie: 3.6rem;
    }
  }
`;

/** @extends {Screen<State>} */
export default class Play extends Screen {
  #timers = { drawing: 0, counting: 0, taking: 0 };
  /** @type {import("../cube/turns.js").Timed | null} */
  #lastSmart = null;

  constructor() {
    super(
      { game: null, unseen: [], spin: null, halfTurns: 0, message: "", length: "0" },
      tabsSheet,
      sheet,
    );
  }

  connectedCallback() {
    turnByKeys(this);
    onTurn(this, (timed) =>
      timed.isSmart ? this.#mirror(timed) : this.#play([timed.turn], timed.at),
    );
    for (const type of ["change", "jump"]) this.listen(smart, type, () => this.#takeSmart());
    this.listen(
      window,
      "keydown",
      (event) => event.key === "Backspace" && !isTaken(event) && this.#undo(),
    );
    this.every(100, () => this.state.game?.began && this.draw());
  }

  /** The address lags behind fast turns, so the browser tab keeps the game as it really is. */
  async open() {
    const { key: name = newKey(), scramble = "", solution } = this.fields;
    const kept = forNow.read("playing");
    this.set({ game: null, unseen: [], spin: null, halfTurns: 0, message: "" });
    amend({ key: name }, true);
    if (kept?.key === name && kept.scramble === scramble) this.#keep(kept);
    else if (scramble || solution) this.#keep(await this.#fromAddress(name));
    else this.#keep(games.newGame(name, "", geometry.solved));
    if (!scramble || this.fields.smart) this.#takeSmart();
  }

  /** @param {string} colors a smart cube's */
  #shows(colors) {
    const { game } = this.state;
    return game && heldLike(game.colors, colors) === colors;
  }

  /** Start a game from the smart cube as it is, once that is at rest. */
  #takeSmart(wait = 0) {
    clearTimeout(this.#timers.taking);
    const take = async () => {
      const isHeld = this.fields.smart && this.#shows(smart.colors);
      if (smart.status !== "on" || !this.isConnected || (isHeld && !wait)) return;
      const { moves } = await this.ask("route", { from: geometry.solved, to: smart.colors });
      redirect("play", {
        scramble: `${moves} ${rotationTo(crossHold(crossColor()))}`.trim(),
        smart: 1,
      });
    };
    this.#timers.taking = setTimeout(() => this.reporting(take), wait);
  }

  /** @param {import("../cube/turns.js").Timed} timed */
  #mirror(timed) {
    const { game } = this.state;
    if (!game || games.isOver(game) || !this.#shows(smart.trail.at(-1)?.before ?? ""))
      return this.#takeSmart(COUNT_AFTER);
    const { turn, back } = shownAs(game.colors, timed, game.played.length ? this.#lastSmart : null);
    this.#lastSmart = back ? null : timed;
    if (back) this.state = { ...this.state, game: games.undo(game, timed.at), unseen: [] };
    return this.#play([turn], Math.round(timed.at));
  }

  /** @param {string} name @returns {Promise<Game>} */
  async #fromAddress(name) {
    const { scramble = "", solution = "", helped = "" } = this.fields;
    const { colors, turns } = await this.ask("game", { scramble, moves: solution });
    const [began, millis] = [this.fields.began, this.fields.ms].map((text) =>
      Math.max(0, Math.round(Number(text)) || 0),
    );
    return {
      ...games.newGame(name, scramble, colors),
      played: turns,
      isHelped: Boolean(helped),
      began,
      millis,
      colors: turns.reduce(permute, [...colors]),
    };
  }

  /** @param {Game} game @param {Spin[]} [spins] the turns that led to it */
  #keep(game, spins = []) {
    const { scramble, began, millis, played } = game;
    const solution = games.movesOf(game);
    const helped = game.isHelped;
    forNow.write("playing", game);
    amend({ solution, helped: helped && 1, began, ms: !began && millis });
    this.set({ game, ending: "", unseen: [...this.state.unseen, ...spins].slice(-MOST_UNSEEN) });
    if (spins.length === 1 || !this.#timers.drawing) this.#drawTurn();
    clearTimeout(this.#timers.counting);
    const count = async () => {
      const asked = { scramble, moves: solution, helped, time: single(millis) };
      const { half_turns, ending } = await this.ask("game", asked);
      if (game === this.state.game) this.set({ halfTurns: half_turns, ending });
    };
    if (!played.length) this.set({ halfTurns: 0 });
    else if (games.isOver(game)) count().catch(() => null);
    else this.#timers.counting = setTimeout(() => count().catch(() => null), COUNT_AFTER);
  }

  #drawTurn() {
    const [spin, ...unseen] = this.state.unseen;
    clearTimeout(this.#timers.drawing);
    this.#timers.drawing = spin ? setTimeout(() => this.#drawTurn(), spin.ms * 1.3) : 0;
    if (spin) this.set({ spin, unseen });
  }

  /** Play up to the end of the game. @param {Turn[]} turns @param {number} now */
  #play(turns, now, ms = QUICK) {
    const before = this.state.game;
    if (!before || games.isOver(before)) return;
    if (before.played.length + turns.length > geometry.longest_game) {
      this.set({
        refusal: refused(
          `a game here can have ${geometry.longest_game} moves; shuffle or reset to go on`,
        ),
      });
      return;
    }
    const game = turns.reduce(
      (one, turn) => (games.isOver(one) ? one : games.play(one, turn, now)),
      before,
    );
    this.#keep(
      game,
      game.played.slice(before.played.length).map((turn) => ({ turn, ms })),
    );
    this.#store(game, now);
  }

  /** @param {Game} game @param {number} at */
  #store(game, at) {
    if (!games.isOwn(game) || this.fields.smart) return; // a smart cube's began wherever it lay
    post({
      solve: {
        session: "",
        at,
        scramble: game.scramble,
        millis: game.millis,
        moves: games.movesOf(game),
      },
    });
    noteNews();
    this.reporting(() => this.here(sendChanges()));
  }

  #undo() {
    const { game } = this.state;
    const last = game?.played.at(-1);
    if (game && last && !games.isOwn(game))
      this.#keep(games.undo(game, Date.now()), [{ turn: backward(last), ms: QUICK }]);
  }

  #redo() {
    const { game } = this.state;
    const turn = game?.undone.at(-1);
    if (game && turn) this.#keep(games.redo(game, Date.now()), [{ turn, ms: QUICK }]);
  }

  /** Help is for the cube that asked for it. @param {Game} game @param {string} action */
  #assist(game, action) {
    this.reporting(async () => {
      const { turns, message } = await this.ask("assist", {
        scramble: game.scramble,
        moves: games.movesOf(game),
        action,
        cross: crossColor(),
      });
      if (game !== this.state.game) return;
      this.#keep({ ...game, isHelped: true });
      this.set({ message });
      if (turns.length) this.#play(turns, Date.now(), action === "step" ? SLOW : QUICK);
    });
  }

  /** @param {Record<string, string>} typed @param {HTMLFormElement} sent */
  #type({ moves }, sent) {
    const now = Date.now();
    sent.reset();
    this.reporting(async () => {
      const { turns } = await this.ask("game", { scramble: "", moves }).catch((error) => {
        sent.moves.value ||= moves;
        throw error;
      });
      this.#play(turns, now);
    });
  }

  #shuffleView(isPrimary = false) {
    const { length } = this.state;
    const shuffle = async () => {
      const {
        shuffles: [{ scramble }],
      } = await this.ask("shuffle", { length: Number(length) });
      go("play", { scramble });
    };
    return h(
      "div.row",
      {},
      button("Shuffle", () => this.reporting(shuffle), { class: ["grow", isPrimary && "primary"] }),
      choice("How far", LENGTHS, length, (chosen) => this.set({ length: chosen })),
      button("Reset", () => go("play")),
    );
  }

  /** @param {Game} game */
  #controls(game) {
    const turnKey = (/** @type {string} */ name) =>
      key(name, () => makeTurn(geometry.turns[name]), { class: "moves" });
    const help = { hint: "Hint", step: "Next edge", solve: "Solve it" };
    return [
      !game.isScrambled && this.#shuffleView(true),
      h("div#pad", { role: "group", "aria-label": "Turns" }, [...PAD, ...ROTATIONS].map(turnKey)),
      h(
        "div#help.row",
        {},
        key("Undo", () => this.#undo(), { class: "grow", disabled: !game.played.length }),
        key("Redo", () => this.#redo(), { class: "grow", disabled: !game.undone.length }),
        Object.entries(help).map(([action, label]) =>
          button(label, () => this.#assist(game, action), { class: "grow" }),
        ),
      ),
      h("p#message", { role: "status" }, this.state.message),
      form(
        ".row",
        (typed, sent) => this.#type(typed, sent),
        box("Moves to play", { ...MOVES, name: "moves", placeholder: "R U R' U'" }),
        h("button", {}, "Turn"),
      ),
      game.isScrambled && this.#shuffleView(),
    ];
  }

  /** @param {Game} game */
  #ending(game) {
    const [{ scramble }, words] = [game, this.state.ending || "Solved."];
    return h(
      "section.stack",
      {},
      h("h2#message", { class: games.isOwn(game) && "good", role: "status" }, words),
      link(
        "Review my moves",
        href("review", { scramble, solution: games.movesOf(game), source: "virtual", play: 1 }),
        "primary",
      ),
      link("Try it again", href("play", { scramble })),
      this.#shuffleView(),
    );
  }

  view() {
    const { game, unseen, spin, halfTurns } = this.state;
    const colors = game
      ? unseen.map(({ turn }) => backward(turn)).reduceRight(permute, game.colors)
      : NO_COLORS;
    const score = {
      Time: single(game ? games.spent(game, Date.now()) : 0, 1),
      Moves: game ? games.quarterTurns(game) : 0,
      "Half-turn metric": halfTurns,
    };
    const keys = Object.entries(geometry.keys).sort(([, a], [, b]) => a.localeCompare(b));
    return [
      tabs("play"),
      h(
        "div.split",
        {},
        h(
          "div.stack",
          {},
          cube(
            { colors, spin, canTurn: true },
            { onturn: (/** @type {CustomEvent} */ { detail }) => makeTurn(detail) },
          ),
          h(
            "dl#score",
            {},
            Object.entries(score).map(([name, value]) =>
              h("div", {}, h("dt", {}, name), h("dd", {}, value)),
            ),
          ),
        ),
        h(
          "div.stack",
          {},
          this.refusalView(),
          h(
            "div.stack",
            {},
            game
              ? games.isOver(game)
                ? this.#ending(game)
                : this.#controls(game)
              : this.#shuffleView(),
          ),
          game?.scramble &&
            h("p.muted", {}, "Scramble: ", h("span#scramble.moves", {}, game.scramble)),
          link("Warm-ups: two simpler puzzles", "#warmups", "quiet"),
          fold(
            "All six faces, and the keys",
            net({ colors }),
            h(
              "p.muted",
              {},
              "Drag a sticker to turn its layer, or beside the cube to look around. The keys are csTimer's, and Backspace undoes. Moves count quarter turns.",
            ),
            h(
              "ul#keys",
              {},
              keys.map(([name, move]) => h("li", {}, h("kbd", {}, name.toUpperCase()), ` ${move}`)),
            ),
          ),
        ),
      ),
    ];
  }
}

defineScreen("play", Play);
