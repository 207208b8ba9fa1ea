// The Timer. It needs no Python to start: scrambles are in store, and so is the last session.

import { geometry } from "../cube/geometry.js";
import { ownTimer, useStackmat } from "../hardware/timer.js";
import { button, key, link } from "../lib/controls.js";
import { isBackupDue, noteNews, sessionName, stayIn } from "../lib/history.js";
import { forGood, forNow } from "../lib/memory.js";
import { post, waiting } from "../lib/outbox.js";
import { defineScreen } from "../lib/screen.js";
import { isOn } from "../lib/settings.js";
import { shareText } from "../lib/sharing.js";
import { css } from "../lib/styles.js";
import { h } from "../lib/view.js";
import { smart } from "../smart/cube.js";
import { cubesView, entryView } from "./entry.js";
import { currentEvent, eventOf, isForSpeed, MULTI, sessionFor } from "./events.js";
import { commandOf, optionsView, timerTroubleView } from "./options.js";
import { currentRound, endRound, isOver, noteAttempt, roundView, startRound } from "./round.js";
import { rowsOf } from "./rows.js";
import { scrambled } from "./scrambled.js";
import { currentScramble, hasPrevious, restock, toNext, toPrevious, useOwn } from "./scrambles.js";
import { forgetDeleted, SessionScreen } from "./session.js";
import { rowSheet, standingSheet, standingView } from "./standing.js";
import { crossView, recapView, study, studySheet } from "./study.js";

/** @import { Row } from "./rows.js" */

/**
 * @typedef {object} State
 * @property {import("./scrambles.js").Scramble | null} next
 * @property {typeof import("../smart/timing.js").smartTiming} [smartTiming] once one is connected
 * @property {number} madeAt when the last solve of this visit ended
 * @property {boolean} [isWhole] once the clock has been painted, the rest is drawn too
 * @property {string} shared what became of a round's text
 */

const NO_CUBING =
  "This install has no scrambles for this event. Install Node.js with npm, then rubik again. Or paste your own under Timer options.";
const UNKNOWN =
  "There are no scrambles for this puzzle. You can paste your own under Timer options.";
/** WCA 4d */
const HOLDS = new Map([
  ["clock", "Scramble with 12 o'clock on top, from either side."],
  ["pyram", "Scramble with yellow on the bottom, green in front."],
  ["skewb", "Scramble with white on top, green at the front left."],
  ["sq1", "Scramble with the darker of the two possible colors in front."],
]);
const [MEDIUM, LONG] = [85, 190]; // characters of a scramble

// What arrives late has its room kept, so that no button moves.
const sheet = css`
  :host,
  .stack {
    gap: 0.4rem;
  }
  #top {
    flex-wrap: nowrap;
    gap: 0.3rem;
  }
  #top .field {
    min-width: 0;
    font-size: 0;
  }
  #top select {
    padding-inline: 0.2rem 0;
  }
  #task {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 6.6rem;
    align-items: center;
    gap: 0.4rem;
    min-height: 6.2rem;
  }
  #scramble {
    font-size: clamp(1.05rem, 2.4vw, 1.6rem);
    white-space: pre-line;
  }
  #scramble[tabindex] {
    max-height: 12rem;
    overflow-y: auto;
  }
  #scramble.medium {
    font-size: clamp(0.85rem, 2vw, 1.35rem);
  }
  #scramble.long {
    font-size: clamp(0.78rem, 1.6vw, 1.05rem);
    line-height: 1.25;
  }
  @media (width < 800px) {
    #scramble.long.lines {
      font-size: min(0.78rem, 3.15vw);
    }
    #task:has(.long) {
      grid-template-columns: minmax(0, 1fr) 3.6rem;
    }
  }
  rubik-clock {
    --pad: clamp(7.5rem, 100dvh - 33rem, 20rem);
    --digits: clamp(2.6rem, 13vw, 7rem);
  }
  #task:has(.long) ~ rubik-clock {
    --pad: clamp(6.6rem, 100dvh - 38rem, 20rem);
  }
  #typed {
    min-height: 8rem;
    align-content: center;
  }
  #typed input {
    font: 2rem var(--mono);
  }
  #trouble:not(:has(*)) {
    display: none;
  }
  @media (width >= 800px) {
    :host {
      grid-template: auto 1fr / minmax(0, 1fr) 21rem;
      gap: 0.6rem 1rem;
    }
    #side {
      grid-area: 1 / 2 / 3;
    }
    #side > .row {
      order: 2;
    }
    #task {
      grid-template-columns: minmax(0, 1fr) 14rem;
      min-height: 10.6rem;
    }
  }
`;

/** @extends {SessionScreen<State & import("./study.js").Study>} */
export default class Timer extends SessionScreen {
  constructor() {
    const session = forGood.read("last session");
    super(
      { next: null, madeAt: 0, shared: "", session },
      rowSheet,
      standingSheet,
      studySheet,
      sheet,
    );
  }

  connectedCallback() {
    super.connectedCallback();
    this.listen(smart, "change", () => this.#showSmart());
    this.listen(window, "keydown", (event) => this.#command(event));
    this.listen(ownTimer, "change", () => this.draw());
    this.listen(ownTimer, "timing", ({ detail: { action, at, millis } }) => {
      const clock = /** @type {import("./clock.js").Driven | null} */ (this.find("rubik-clock"));
      clock?.drive(action, at, millis);
    });
    this.#showSmart();
    requestAnimationFrame(() => setTimeout(() => this.set({ isWhole: true })));
    if (isOn("stackmat")) useStackmat(true);
  }

  /** The microphone is open only here. */
  disconnectedCallback() {
    super.disconnectedCallback();
    useStackmat(false);
  }

  get event() {
    return currentEvent();
  }

  get isSmart() {
    return (
      Boolean(this.state.smartTiming && this.state.next) && isForSpeed(this.event) && !isOver()
    );
  }

  /** A timer without a smart cube does not wait for this code. */
  async #showSmart() {
    if (smart.isUsed) this.set({ smartTiming: (await import("../smart/timing.js")).smartTiming });
    else if (this.state.smartTiming) this.set({ smartTiming: undefined });
  }

  /** An attempt of a round that was left is lost. */
  open() {
    this.#takeScramble();
    if (currentRound()?.isBegun && !forNow.read("run")) this.giveUp();
    return this.sync({ is_checked: true });
  }

  #takeScramble() {
    this.state = { ...this.state, next: currentScramble(this.event) };
  }

  /** @param {object} [request] */
  async sync(request) {
    const { event } = this;
    const grown = () => {
      if (!this.isConnected || event !== this.event) return false;
      if (!this.state.next) this.set({ next: currentScramble(event) });
      return true;
    };
    this.#takeScramble();
    await Promise.all([this.#showSession(event, request), restock(event, grown)]);
  }

  /** The history may name another session than this tab assumed. @param {string} event @param {object} [request] */
  async #showSession(event, request) {
    await super.sync({ ...request, round: isOver() ? currentRound()?.made : [] });
    const [{ session }, [last]] = [this.state, this.#rows()];
    const solves = session?.solves.map((solve) => ({ ...solve, moves: "" }));
    forGood.write("last session", session && { ...session, warning: "", round: null, solves });
    if (event !== this.event) await this.refresh();
    else if (last && isForSpeed(event)) await study(this, last);
  }

  #rows() {
    return rowsOf(this.session?.solves ?? [], waiting(), sessionName());
  }

  /** @param {(event: string) => void} step */
  #turn(step) {
    step(this.event);
    this.refresh();
  }

  /** A key in a box with text is that box's. @param {KeyboardEvent} event */
  #command(event) {
    const [command, [target]] = [commandOf(event), event.composedPath()];
    const isText = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
    const clock = /** @type {import("./clock.js").Driven | null} */ (this.find("rubik-clock"));
    const isTyping = isText && target.type !== "checkbox";
    const isTheirs = isTyping && (target.value || (command === "Delete" && event.ctrlKey));
    if (!command || isTheirs || clock?.isBusy) return;
    event.preventDefault();
    if (!geometry.events.some(({ id }) => id === command))
      this.find(`[data-command="${command}"]`)?.click();
    else if (!currentRound()) this.switchTo(sessionFor(command), command);
  }

  /**
   * The solve is in the outbox before anything else is done.
   * @param {{ millis: number, ends?: number[], typed?: string, moves?: string, source?: string }} time
   * @param {import("../lib/outbox.js").Values} [values]
   */
  keep(time, values) {
    if (!this.state.next) return;
    const [at, { scramble }, { event }] = [Date.now(), this.state.next, this];
    post({ solve: { session: sessionName(), at, scramble, event, ...time }, ...values });
    stayIn(sessionName());
    noteAttempt(at);
    forgetDeleted();
    noteNews();
    this.state = { ...this.state, madeAt: at };
    this.#turn(toNext);
  }

  giveUp() {
    this.keep({ millis: 0 }, { dnf: true });
  }

  /** The bests that the solve just made has set, or its splits, or its cross. @param {Row | undefined} last */
  #news(last) {
    const [{ session }, { cross }] = [this, this.state];
    if (!session || !last?.key || last.at !== this.state.madeAt) return "";
    const bests = session.figures
      .filter((one) => one.is_new && last.millis)
      .map(({ name }) => name);
    if (bests.length) return `New best ${bests.join(", ")}!`;
    const hasCross = cross?.scramble === last.scramble && !this.isSmart;
    return last.splits.join(" + ") || (hasCross ? `Its cross: ${cross.solution}` : "");
  }

  #topView() {
    /** @param {string} sign @param {string} command @param {typeof toNext} step @param {boolean} [disabled] */
    const arrow = (sign, command, step, disabled) =>
      key(sign, () => this.#turn(step), {
        disabled,
        "data-command": command,
        "aria-label": `The ${command} scramble`,
      });
    return h(
      "div#top.row",
      { onchange: (/** @type {{ target: HTMLElement }} */ { target }) => target.blur() },
      this.sessionChoices(),
      arrow("‹", "previous", toPrevious, !hasPrevious(this.event)),
      arrow("›", "next", toNext),
    );
  }

  #roundView() {
    const leave = () => {
      endRound();
      this.set({ shared: "" });
    };
    /** @param {string} text */
    const share = (text) => this.reporting(async () => this.set({ shared: await shareText(text) }));
    return roundView(this.session?.round, { leave, share, shared: this.state.shared });
  }

  #taskView() {
    const [{ next }, { event }] = [this.state, this];
    const { scramble = "Scrambling…", colors = "" } = next ?? {};
    if (!scramble) {
      const isKnown = geometry.events.some(({ id }) => id === event);
      return h("p#scramble.notice", {}, isKnown ? NO_CUBING : UNKNOWN);
    }
    const size = scramble.length > LONG ? "long" : scramble.length > MEDIUM && "medium";
    return h(
      "div#task",
      {},
      h(
        "p#scramble.scramble",
        {
          class: [size, event === "minx" && "lines", !eventOf(event).is_cube && "foreign"],
          tabindex: event === MULTI && 0,
        },
        scramble,
      ),
      scrambled({ event, scramble: next ? scramble : "", colors }),
    );
  }

  view() {
    const [rows, { event, session }, round] = [this.#rows(), this, currentRound()];
    const [last] = rows;
    const count = (session?.count ?? 0) + rows.filter((row) => !row.key).length;
    const begin = () => {
      startRound();
      if (!this.state.next?.isOwn) useOwn(event, []); // so that nobody has seen its scrambles
      this.refresh();
      scrollTo(0, 0);
    };
    return [
      h(
        "div.stack",
        {},
        round ? this.#roundView() : this.#topView(),
        !this.isSmart && !isOver() && this.#taskView(),
        entryView(this, last, this.#news(last)),
        h("div#trouble.stack", {}, this.troubleView(), timerTroubleView()),
        event === MULTI && last && cubesView(this, last),
        recapView(this, last),
        this.penaltyButtons(round && !round.made.length ? undefined : last, !round),
        this.undoView(),
      ),
      this.state.isWhole &&
        h(
          "div#side.stack",
          {},
          standingView(event, rows, session),
          h(
            "div.row",
            {},
            link(`All solves (${count})`, "#times", "grow"),
            button("Start a round", begin, { class: "grow", disabled: round !== null }),
          ),
        ),
      this.state.isWhole &&
        h(
          "div.stack",
          {},
          isForSpeed(event) && crossView(this, last),
          isBackupDue() && link("A backup of your solves is due", "#progress", "quiet"),
          optionsView(this),
          h("small", {}, HOLDS.get(event) ?? "Scramble with white on top, green in front."),
        ),
    ];
  }
}

defineScreen("timer", Timer);
