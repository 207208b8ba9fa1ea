// What the Timer and its list of solves share: a session that is kept in step with the history.

import { geometry } from "../cube/geometry.js";
import { href } from "../lib/address.js";
import { button, choice } from "../lib/controls.js";
import { chooseSession, sendChanges, sessionName } from "../lib/history.js";
import { forNow } from "../lib/memory.js";
import { post, waiting } from "../lib/outbox.js";
import { Screen } from "../lib/screen.js";
import { crossColor } from "../lib/settings.js";
import { h } from "../lib/view.js";
import { targetOf } from "./rows.js";

/** @import { Session, Solve } from "../lib/answers.js" */
/** @import { Values } from "../lib/outbox.js" */
/** @import { Row } from "./rows.js" */
/** @typedef {{ session?: Session | null }} Shared */

const RETRY = 3000; // ms

/** @param {string} name */
export const sessionLabel = (name) => name || "Without a name";

/** The solve that Undo would bring back. @returns {Row | null} */
export const lastDeleted = () => forNow.read("deleted");
export const forgetDeleted = () => forNow.remove("deleted");

/** A solve's review or, without its moves, its cross. @param {Solve} solve */
export const studyOf = ({ scramble, moves, source }) =>
  moves
    ? href("review", { scramble, solution: moves, source, play: 1 })
    : href("solve", { scramble, cross: crossColor() });

/**
 * @template State
 * @extends {Screen<State & Shared>}
 */
export class SessionScreen extends Screen {
  #syncs = 0;

  connectedCallback() {
    this.listen(window, "focus", () => this.refresh()); // another tab may have made solves
    this.every(RETRY, () => this.state.refusal?.isFinal === false && this.#retry());
  }

  /** The refusal stays until Python answers again. */
  #retry() {
    this.here(sendChanges()).then(
      () => this.refresh(),
      () => null,
    );
  }

  /** Send what waits, and show the session as it is then. */
  refresh() {
    return this.reporting(() => this.sync());
  }

  /** @param {object} [request] */
  async sync(request) {
    const mine = (this.#syncs += 1);
    const session = await this.here(sendChanges(request));
    if (mine !== this.#syncs) return;
    this.state = { ...this.state, session };
    this.draw();
  }

  /** @param {Row} row @param {Values} values */
  change(row, values) {
    post({ ...targetOf(row), ...values });
    if ("deleted" in values) forNow.write("deleted", values.deleted ? row : null);
    this.refresh();
  }

  /** @param {string} name */
  switchTo(name) {
    chooseSession(name);
    forgetDeleted();
    this.refresh();
  }

  /** The session, if it is the chosen one. */
  get session() {
    return this.state.session?.session === sessionName() ? this.state.session : null;
  }

  sessionChoice() {
    const names = this.state.session?.sessions ?? [];
    return choice(
      "Session",
      names.map((name) => [name, sessionLabel(name)]),
      sessionName(),
      (name) => this.switchTo(name),
    );
  }

  /** A +2 adds to any that the inspection gave. @param {Row | undefined} row */
  penaltyButtons(row) {
    /** @param {string} label @param {boolean} isPressed @param {Values} values */
    const setter = (label, isPressed, values) =>
      button(label, () => row && this.change(row, values), {
        class: "grow",
        disabled: !row,
        "aria-pressed": `${Boolean(row) && isPressed}`,
      });
    const { penalty = 0, dnf = false } = row ?? {};

    return h(
      "div#penalties.row",
      {},
      setter("OK", !penalty && !dnf, { penalty: 0, dnf: false }),
      setter("+2", penalty > 0 && !dnf, {
        penalty: dnf ? penalty || 2 : Math.min(geometry.most_penalty, penalty + 2),
        dnf: false,
      }),
      setter("DNF", dnf, { penalty, dnf: !dnf }),
      button("Delete", () => row && this.change(row, { deleted: true }), {
        class: "grow",
        disabled: !row,
      }),
    );
  }

  undoView() {
    const row = lastDeleted();
    return (
      row &&
      h(
        "div#deleted.notice",
        { role: "status" },
        `Deleted ${row.time}.`,
        button("Undo", () => this.change(row, { deleted: false })),
      )
    );
  }

  troubleView() {
    const { refusal, session } = this.state;
    const isWaiting = refusal?.isFinal === false && waiting().length > 0;
    return [
      this.refusalView(),
      isWaiting &&
        h(
          "p.notice",
          {},
          "Your solves are safe in this browser, and go to the history when it answers.",
        ),
      session?.warning && h("p.notice", {}, session.warning),
    ];
  }
}
