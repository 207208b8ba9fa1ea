// Every solve of a session, and one solve in full.

import { geometry } from "../cube/geometry.js";
import { go } from "../lib/address.js";
import {
  box,
  button,
  checkbox,
  choice,
  fold,
  form,
  link,
  onlyOnce,
  shownDate,
} from "../lib/controls.js";
import { chooseSession, sessionEvents, sessionName, stayIn } from "../lib/history.js";
import { forNow } from "../lib/memory.js";
import { forget, post, waiting } from "../lib/outbox.js";
import { refused } from "../lib/python.js";
import { defineScreen } from "../lib/screen.js";
import { css } from "../lib/styles.js";
import { h } from "../lib/view.js";
import {
  allEvents,
  currentEvent,
  eventOf,
  FEWEST_MOVES,
  isForSpeed,
  noteSession,
  phasesOf,
} from "./events.js";
import { list } from "./list.js";
import { rowsOf, targetOf } from "./rows.js";
import { scrambled } from "./scrambled.js";
import { forgetDeleted, sessionLabel, SessionScreen, studyOf } from "./session.js";
import { rowHeading, rowSheet } from "./standing.js";

/** @import { Row } from "./rows.js" */

const sheet = css`
  .scramble {
    max-height: 40dvh;
    overflow-y: auto;
    font-size: 1.05rem;
    white-space: pre-line;
  }
  rubik-scrambled {
    width: 12rem;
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
    super({ done: null }, rowSheet, sheet);
  }

  open() {
    this.#draft = [];
    this.set({ done: null });
    return this.sync();
  }

  sync() {
    return super.sync({ key: this.fields.key });
  }

  /** @param {string} name @param {string} [event] */
  switchTo(name, event) {
    super.switchTo(name, event);
    go("times");
  }

  /** @param {string} name */
  #start(name) {
    return this.reporting(() => {
      if (!name.trim()) throw refused("a session needs a name");
      const [event, known] = [currentEvent(), sessionEvents().get(name.trim())];
      if (known && known !== event)
        throw refused(`a session of ${eventOf(known).title} has that name`);
      noteSession();
      forgetDeleted();
      chooseSession(name.trim(), event);
      go("timer");
    });
  }

  /** @param {string} event */
  #setEvent(event) {
    return this.reporting(async () => {
      await this.sync();
      await this.ask("about", { session: sessionName(), event });
      await this.sync();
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
    const events = sessionEvents();
    const [event = "", isMove] = [events.get(from), action === "move"];
    /** @param {string} other */
    const fits = (other) => other === event || (isMove && isForSpeed(other) && isForSpeed(event));
    const others = [...events].flatMap(([name, other]) =>
      name !== from && fits(other) ? name : [],
    );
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
    const names = row.splits.length === phasesOf(row.event).length ? phasesOf(row.event) : [];
    const oninput = (/** @type {{ target: HTMLInputElement }} */ { target }) =>
      this.#type(row, target.value);
    const onchange = () => this.refresh();
    return [
      h("h2#time", {}, row.time),
      h("p.muted", {}, row.at ? shownDate(row.at) : row.date),
      row.splits.length > 0 &&
        h("p", {}, row.splits.map((time, at) => `${names[at] ?? ""} ${time}`).join(", ")),
      h(
        "p.scramble",
        { tabindex: 0, class: !eventOf(row.event).is_cube && "foreign" },
        row.scramble,
      ),
      scrambled({
        event: row.event,
        scramble: isForSpeed(row.event) ? "" : row.scramble,
        colors: "",
      }),
      box("Comment", { key: row.key, ".value": row.comment, maxlength: 1000, oninput, onchange }),
      row.scramble &&
        eventOf(row.event).is_cube &&
        link(row.moves ? "Review it" : "See its cross", studyOf(row), "primary"),
    ];
  }

  /** Beyond one +2. @param {Row} row */
  #penaltyView(row) {
    const seconds = Array.from({ length: 9 }, (_, at) => 2 * at);
    const labels = seconds.map((one) => [`${one}`, one ? `+${one}` : "None"]);
    return (
      row.event !== FEWEST_MOVES &&
      choice("Penalties in all", labels, `${row.penalty}`, (chosen) =>
        this.change(row, { penalty: Number(chosen) }),
      )
    );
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
      row?.millis ? this.#penaltyView(row) : null,
      row && this.#intoView("Move it to", "Move", "move", row.session ?? ""),
      this.#doneView(),
      this.undoView(),
      this.troubleView(),
      link("All solves", "#times", "quiet"),
    );
  }

  #listView() {
    const [{ session }, byTime] = [this, forNow.get("by time") === "true"];
    const count = session?.count ?? 0;
    const sort = (/** @type {boolean} */ isWanted) => {
      forNow.set("by time", `${isWanted}`);
      this.draw();
    };
    const onrefusal = (/** @type {CustomEvent} */ { detail }) =>
      this.state.refusal || this.set({ refusal: detail });
    const isListed = sessionEvents().has(sessionName());
    return h(
      "section.stack.narrow",
      {},
      h("div.row", {}, this.sessionChoices()),
      this.troubleView(),
      this.#doneView(),
      this.undoView(),
      h(
        "div.row",
        {},
        h("h2.grow", {}, count === 1 ? "1 solve" : `${count.toLocaleString("en")} solves`),
        checkbox("Best first", byTime, sort),
      ),
      rowHeading(currentEvent()),
      list({ session: this.state.refusal ? null : session, byTime }, { onrefusal }),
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
        isListed &&
          choice(
            "Its solves are of",
            allEvents(Object.keys(geometry.other_events)),
            currentEvent(),
            (event) => this.#setEvent(event),
          ),
        isListed && button("Delete this session", () => this.#arrange("delete")),
      ),
    );
  }

  view() {
    return this.fields.key ? this.#chosenView() : this.#listView();
  }
}

defineScreen("times", Times);
