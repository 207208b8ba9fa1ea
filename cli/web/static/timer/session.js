// What the Timer and its list of solves share: a session that is kept in step with the history.

import { href } from "../lib/address.js";
import { button, choice } from "../lib/controls.js";
import { chooseSession, sendChanges, sessionEvents, sessionName } from "../lib/history.js";
import { forNow } from "../lib/memory.js";
import { post, waiting } from "../lib/outbox.js";
import { Screen } from "../lib/screen.js";
import { crossColor } from "../lib/settings.js";
import { h } from "../lib/view.js";
import { allEvents, currentEvent, FEWEST_MOVES, noteSession, sessionFor } from "./events.js";
import { targetOf } from "./rows.js";

/** @import { Session, Solve } from "../lib/answers.js" */
/** @import { Values } from "../lib/outbox.js" */
/** @import { Row } from "./rows.js" */
/** @typedef {{ session?: Session | null }} Shared */

const RETRY = 3000; // ms

/** @param {string} name */
export const sessionLabel = (name) => name || "Without a name";

/** The solves that Undo brings back, the latest last. @returns {Row[]} */
const deletedRows = () => [forNow.read("deleted") ?? []].flat();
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
    if (values.deleted) forNow.write("deleted", [...deletedRows(), row]);
    else if ("deleted" in values) forNow.write("deleted", deletedRows().slice(0, -1));
    this.refresh();
  }

  /** @param {string} name @param {string} [event] if it is new */
  switchTo(name, event) {
    noteSession();
    chooseSession(name, event);
    forgetDeleted();
    this.refresh();
  }

  /** The session, if it is the chosen one. */
  get session() {
    return this.state.session?.session === sessionName() ? this.state.session : null;
  }

  /** The event, and a session of it. */
  sessionChoices() {
    const [events, event] = [sessionEvents(), currentEvent()];
    const names = [...events.keys()].filter((name) => events.get(name) === event);
    return [
      choice("Event", allEvents(), event, (chosen) => this.switchTo(sessionFor(chosen), chosen)),
      choice(
        "Session",
        names.map((name) => [name, sessionLabel(name)]),
        sessionName(),
        (name) => this.switchTo(name),
      ),
    ];
  }

  /** @param {Row | undefined} row */
  penaltyButtons(row, canDelete = true) {
    /** @param {string} label @param {Values} values @param {boolean} [isPressed] */
    const setter = (label, values, isPressed, isAllowed = true) =>
      button(label, () => row && this.change(row, values), {
        class: "grow",
        disabled: !row || !isAllowed,
        "data-command": label,
        "aria-pressed": isPressed !== undefined && `${Boolean(row) && isPressed}`,
      });
    const { penalty = 0, dnf = false, event, millis, solve } = row ?? {};
    const [isLate, hasTime] = [penalty > 0 && !dnf, Boolean(millis || solve?.typed)];
    const late = { penalty: isLate ? 0 : penalty || 2, dnf: false };
    return h(
      "div#penalties.row",
      {},
      setter("OK", { penalty: 0, dnf: false }, !penalty && !dnf, hasTime),
      setter("+2", late, isLate, hasTime && event !== FEWEST_MOVES),
      setter("DNF", { penalty, dnf: !dnf }, dnf, hasTime),
      setter("Delete", { deleted: true }, undefined, canDelete),
    );
  }

  undoView() {
    const row = deletedRows().at(-1);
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
