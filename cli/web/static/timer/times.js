// Every solve of a session, a page at a time, and one solve in full.

import { go, href } from "../lib/address.js";
import { box, button, fold, form, link } from "../lib/controls.js";
import { waiting } from "../lib/outbox.js";
import { refused } from "../lib/python.js";
import { defineScreen } from "../lib/screen.js";
import { css } from "../lib/styles.js";
import { h } from "../lib/view.js";
import { rowsOf } from "./rows.js";
import { sessionName, SessionScreen, studyOf } from "./session.js";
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

/** In the device's time zone, if the solve's own is known. @param {Row} row */
const dateOf = ({ at, date }) =>
  at
    ? new Date(at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })
    : date.replace("T", " ");

/** @extends {SessionScreen<{}>} */
export default class Times extends SessionScreen {
  constructor() {
    super({}, sheet);
  }

  get #page() {
    return Math.max(0, Math.trunc(Number(this.fields.page)) || 0);
  }

  open() {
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

  /** @param {string} name @param {boolean} isNew */
  #name(name, isNew) {
    return this.reporting(async () => {
      if (!name.trim()) throw refused("a session needs a name");
      await this.sync();
      const old = isNew ? name : sessionName();
      this.switchTo((await this.ask("rename", { session: old.trim(), name })).session);
      if (isNew) go("timer");
    });
  }

  /** @param {Row} row */
  #solveView(row) {
    const names = row.splits.length === SPLITS.length ? SPLITS : [];
    const onchange = (/** @type {{ target: HTMLInputElement }} */ { target }) =>
      this.change(row, { comment: target.value });
    return [
      h("h2#time", {}, row.time),
      h("p.muted", {}, dateOf(row)),
      row.splits.length > 0 &&
        h("p", {}, row.splits.map((time, at) => `${names[at] ?? ""} ${time}`).join(", ")),
      h("p.scramble", {}, row.scramble),
      box("Comment", { key: row.key, ".value": row.comment, maxlength: 1000, onchange }),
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
        "New session, or a new name",
        form(
          ".row",
          ({ name }) => this.#name(name, true),
          box("New session", { name: "name" }),
          h("button", {}, "Start"),
        ),
        form(
          ".row",
          ({ name }) => this.#name(name, false),
          box("Name of this one", { name: "name", ".value": sessionName() }),
          h("button", {}, "Rename"),
        ),
      ),
    );
  }

  view() {
    return this.fields.key ? this.#chosenView() : this.#listView();
  }
}

defineScreen("times", Times);
