// Every solve of a session, a page at a time, and one solve in full.

import { go, href } from "../lib/address.js";
import { box, button, fold, form, link, onlyOnce, shownDate } from "../lib/controls.js";
import { chooseSession, sessionName, stayIn } from "../lib/history.js";
import { forget, post, waiting } from "../lib/outbox.js";
import { refused } from "../lib/python.js";
import { defineScreen } from "../lib/screen.js";
import { css } from "../lib/styles.js";
import { h } from "../lib/view.js";
import { rowsOf, targetOf } from "./rows.js";
import { sessionLabel, SessionScreen, studyOf } from "./session.js";
import { SPLITS } from "./stopwatch.js";

/** @import { Row } from "./rows.js" */

const sheet = css`
  #solves {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(4.6rem, 1fr));
    gap: 0.3rem;
  }
  #solves .button {
    padding: 0;
    border-color: var(--line);
    font-variant-numeric: tabular-nums;
  }
  #time {
    font: 600 2rem var(--mono);
  }
`;

/**
 * What was last done to a session, the change that Undo takes back, and the session before it.
 * @typedef {{ message: string, undo: number | null, session: string }} Done
 */

/** @extends {SessionScreen<{ done: Done | null }>} */
export default class Times extends SessionScreen {
  /** The comment that is being typed, as it waits in the outbox. @type {import("../lib/outbox.js").Change[]} */
  #draft = [];

  constructor() {
    super({ done: null }, sheet);
  }

  get #page() {
    return Math.max(0, Math.trunc(Number(this.fields.page)) || 0);
  }

  open() {
    this.#draft = [];
    this.set({ done: null });
    return this.sync();
  }

  sync() {
    return super.sync({ page: this.#page, key: this.fields.key });
  }

  /** @param {string} name */
  switchTo(name) {
    super.switchTo(name);
    go("times");
  }

  /** @param {string} name */
  #start(name) {
    return this.reporting(() => {
      if (!name.trim()) throw refused("a session needs a name");
      chooseSession(name.trim());
      go("timer");
    });
  }

  /** @param {"rename" | "merge" | "delete" | "move"} action @param {string} [into] */
  #arrange(action, into) {
    return this.reporting(async () => {
      const session = sessionName();
      await this.sync();
      const answer = await this.ask("arrange", { action, session, into, key: this.fields.key });
      this.set({ done: { ...answer, session } });
      await this.sync();
      this.find("#done")?.scrollIntoView({ block: "nearest" });
    });
  }

  #doneView() {
    const { done } = this.state;
    if (!done?.undo) return null;
    const undo = async () => {
      this.set({ done: null });
      await this.ask("undo", { change: done.undo, keep: true });
      stayIn(done.session);
      await this.sync();
    };
    return h(
      "div#done.notice",
      { role: "status" },
      done.message,
      button("Undo", () => this.reporting(undo)),
    );
  }

  /**
   * A choice among the other sessions, and the button that acts on it.
   * @param {string} label
   * @param {string} verb
   * @param {"merge" | "move"} action
   * @param {string} from
   */
  #intoView(label, verb, action, from) {
    const others = (this.state.session?.sessions ?? []).filter((name) => name !== from);
    const options = others.map((name) => h("option", { value: name }, sessionLabel(name)));
    return (
      others.length > 0 &&
      form(
        ".row",
        ({ into }) => this.#arrange(action, into),
        h(
          "label.field.grow",
          {},
          label,
          h("select", { name: "into", "aria-label": label }, options),
        ),
        h("button", { onclick: onlyOnce }, verb),
      )
    );
  }

  /** Each keystroke is in the outbox, so that a reload loses none. @param {Row} row @param {string} comment */
  #type(row, comment) {
    const before = this.#draft;
    this.#draft = [post({ ...targetOf(row), comment })];
    forget(before);
  }

  /** @param {Row} row */
  #solveView(row) {
    const names = row.splits.length === SPLITS.length ? SPLITS : [];
    const oninput = (/** @type {{ target: HTMLInputElement }} */ { target }) =>
      this.#type(row, target.value);
    const onchange = () => this.refresh();
    return [
      h("h2#time", {}, row.time),
      h("p.muted", {}, row.at ? shownDate(row.at) : row.date),
      row.splits.length > 0 &&
        h("p", {}, row.splits.map((time, at) => `${names[at] ?? ""} ${time}`).join(", ")),
      h("p.scramble", {}, row.scramble),
      box("Comment", { key: row.key, ".value": row.comment, maxlength: 1000, oninput, onchange }),
      row.scramble && link(row.moves ? "Review it" : "See its cross", studyOf(row), "primary"),
    ];
  }

  #chosenView() {
    const { session } = this.state;
    const chosen = session?.chosen?.key === this.fields.key ? session?.chosen : null;
    const [row] = rowsOf(chosen ? [chosen] : [], waiting(), null);
    return h(
      "section.card.narrow",
      {},
      h(
        "div.stack",
        {},
        row ? this.#solveView(row) : session && h("h2", {}, "This solve is not in the history"),
      ),
      this.penaltyButtons(row),
      row && this.#intoView("Move it to", "Move", "move", row.session ?? ""),
      this.#doneView(),
      this.undoView(),
      this.troubleView(),
      link("All solves", href("times", { page: this.#page }), "quiet"),
    );
  }

  #listView() {
    const [page, { count = 0, pages = 0, solves = [] }] = [this.#page, this.session ?? {}];
    const rows = rowsOf(solves, waiting(), page ? null : sessionName());
    /** @param {string} label @param {number} to */
    const pager = (label, to) =>
      button(label, () => go("times", { page: to }), {
        class: "grow",
        disabled: to < 0 || to >= pages || to === page,
      });
    return h(
      "section.stack.narrow",
      {},
      h("div.row", {}, this.sessionChoice(), link("Back to the timer", "#timer", "primary")),
      this.troubleView(),
      this.#doneView(),
      this.undoView(),
      h("h2", {}, count === 1 ? "1 solve" : `${count.toLocaleString("en")} solves`),
      h(
        "div#solves",
        {},
        rows.map(({ key, time, comment }) =>
          link(time + (comment && "*"), href("times", { key, page })),
        ),
      ),
      pages > 1 && [
        h("small", {}, `Page ${page + 1} of ${pages}, the newest first. A star marks a comment.`),
        h(
          "div.row",
          {},
          pager("Newest", 0),
          pager("Newer", page - 1),
          pager("Older", page + 1),
          pager("Oldest", pages - 1),
        ),
      ],
      fold(
        "New session, or change this one",
        form(
          ".row",
          ({ name }) => this.#start(name),
          box("New session", { name: "name" }),
          h("button", {}, "Start"),
        ),
        form(
          ".row",
          ({ name }) => this.#arrange("rename", name),
          box("Name of this one", { name: "name", ".value": sessionName() }),
          h("button", { onclick: onlyOnce }, "Rename"),
        ),
        this.#intoView("Merge this one into", "Merge", "merge", sessionName()),
        this.session?.sessions.includes(sessionName()) &&
          button("Delete this session", () => this.#arrange("delete")),
      ),
    );
  }

  view() {
    return this.fields.key ? this.#chosenView() : this.#listView();
  }
}

defineScreen("times", Times);
