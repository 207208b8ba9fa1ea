// Progress: the report on the history, and the way in and out of it. `look` in the address shows
// the report on a file that was not kept.

import { go, redirect } from "../lib/address.js";
import {
  box,
  button,
  choice,
  fold,
  form,
  isTaken,
  link,
  shownDate,
  table,
} from "../lib/controls.js";
import { takeDropped } from "../lib/dropped.js";
import {
  isBackupDue,
  noteBackup,
  noteNews,
  sendChanges,
  sessionName,
  stayIn,
} from "../lib/history.js";
import { defineScreen, Screen } from "../lib/screen.js";
import { chosenCross, setSetting, setting } from "../lib/settings.js";
import { download, shareFile } from "../lib/sharing.js";
import { css } from "../lib/styles.js";
import { h } from "../lib/view.js";
import { eventLabels, isForSpeed } from "../timer/events.js";
import { methodView, questionsView } from "./about.js";
import { stagesSheet } from "./stages.js";
import { chartsFold, chartsSheet } from "./charts.js";
import { sendable } from "./files.js";
import { planView, reportFolds, reportSheet, reportView } from "./report.js";
import { askToUndo, questionView } from "./undoing.js";
import { arrivingView, movingView, WHERE } from "./where.js";

/** @import { Loaded, Progress as Answer } from "../lib/answers.js" */
/**
 * @typedef {object} State
 * @property {Answer | null} answer
 * @property {Loaded | null} preview
 * @property {string} message
 * @property {number | null} undo the change that the message is about
 * @property {import("./undoing.js").Question | null} question
 */

const UNNAMED = "(no name)";
const MOST_SESSIONS = 8; // in a preview
const MOST_ROWS = 8; // of each drill's table

/** The last file outlasts the screen, so that Back from a review finds it. @type {File | undefined} */
let brought;

const sheet = css`
  #top h2 {
    font-size: 1.3rem;
  }
  #top .field:has(select) {
    min-width: 6rem;
  }
  #out button {
    flex: auto;
    padding-inline: 0.3rem;
  }
  #changes {
    max-height: 22rem;
    overflow-y: auto;
    overflow-wrap: anywhere;
    grid-auto-rows: max-content;
  }
`;

/** @extends {Screen<State>} */
export default class Progress extends Screen {
  #picker = Object.assign(document.createElement("input"), { type: "file" });

  constructor() {
    super(
      { answer: null, preview: null, message: "", undo: null, question: null },
      reportSheet,
      chartsSheet,
      stagesSheet,
      sheet,
    );
  }

  connectedCallback() {
    this.listen(this.#picker, "change", () => this.#bring(this.#picker.files?.[0]));
    this.listen(window, "paste", (event) => {
      const { files, types } = event.clipboardData;
      if (!isTaken(event) && types.length)
        this.#bring(files[0] ?? event.clipboardData.getData("text"));
    });
  }

  /** The one that is reported on; without it, all are. */
  get #session() {
    return this.fields.session === UNNAMED ? "" : this.fields.session;
  }

  async open() {
    const { look } = this.fields;
    if (look && !brought) return redirect("progress");
    this.set({ preview: null, answer: null, question: null });
    await this.here(sendChanges());
    this.#bring(takeDropped());
    const source =
      look && brought ? { file: (await sendable(brought)).file } : { current: sessionName() };
    this.set({
      answer: await this.ask("progress", {
        ...source,
        session: this.#session,
        event: this.fields.event,
        cross: chosenCross(),
        goal: setting("goal"),
      }),
    });
  }

  /** Say what a file, or pasted text, would add. @param {File | string | undefined} given */
  #bring(given) {
    if (given === undefined) return;
    const file = typeof given === "string" ? new File([given], "the pasted text") : given;
    this.set({ preview: null, message: "" });
    this.reporting(async () => {
      const sent = await sendable(file).finally(() => (this.#picker.value = ""));
      const preview = await this.ask("load", sent);
      brought = file;
      this.set({ preview, question: null });
      scrollTo(0, 0);
    });
  }

  /** The Timer goes on in the imported session. */
  #keep() {
    this.reporting(async () => {
      const sent = brought && (await sendable(brought));
      const loaded = await this.ask("load", { ...sent, keep: true });
      noteNews(loaded.sessions.reduce((sum, [, solves]) => sum + solves, 0));
      stayIn(loaded.session);
      // A file of one session is shown by itself, not among the others.
      this.#show(loaded, loaded.sessions.length === 1 ? loaded.sessions[0][0] : undefined);
    });
  }

  /** Say what was changed, and show it. @param {{ message: string, undo: number | null }} done @param {string} [name] */
  #show({ message, undo }, name) {
    this.set({ message, undo });
    go("progress", { session: name === "" ? UNNAMED : name });
    scrollTo(0, 0);
  }

  /** @param {"history" | "cstimer"} kind */
  #download(kind) {
    this.reporting(async () => {
      const answer = await this.ask("download", { kind });
      download(answer);
      if (kind === "history") noteBackup();
      this.set({ message: `Saved ${answer.name}. ${answer.message}`, undo: null });
      scrollTo(0, 0);
    });
  }

  #send() {
    this.reporting(async () => {
      const answer = await this.ask("download", { kind: "history" });
      const outcome = await shareFile(answer);
      if (outcome === "closed") return;
      noteBackup();
      const done = outcome === "saved" ? `Saved ${answer.name}. Send it on.` : "Sent.";
      this.set({
        message: `${done} On the other device, open it with rubik or import it.`,
        undo: null,
      });
      scrollTo(0, 0);
    });
  }

  /** @param {Loaded} preview */
  #previewView({ message, warnings, sessions, undo, is_export }) {
    const more = sessions.length - MOST_SESSIONS;
    return h(
      "section#preview.card.narrow",
      {},
      h("h2", {}, `Import ${brought?.name}`),
      h("p", {}, message),
      sessions.length > 0 &&
        table(
          ["session", "new solves"],
          sessions
            .slice(0, MOST_SESSIONS)
            .map(([name, count]) => [name || UNNAMED, count.toLocaleString("en")]),
        ),
      more > 0 && h("small", {}, `And ${more} more.`),
      warnings.map((warning) => h("p.muted", {}, warning)),
      this.refusalView(),
      undo && button("Keep them", () => this.#keep(), { class: "primary" }),
      h(
        "div.row",
        {},
        is_export && button("Only look", () => go("progress", { look: 1 }), { class: "grow" }),
        button("Cancel", () => this.set({ preview: null }), { class: "grow" }),
      ),
    );
  }

  #notices() {
    const { answer, message, undo } = this.state;
    const isLooking = Boolean(this.fields.look);
    return [
      this.refusalView(),
      isLooking &&
        h(
          "div#looking.notice",
          {},
          `Only looking at ${brought?.name}.`,
          h(
            "div.row",
            {},
            button("Keep them", () => this.#keep()),
            link("My own solves", "#progress"),
          ),
        ),
      message &&
        !isLooking &&
        h(
          "div#message.notice",
          { role: "status" },
          message,
          undo && button("Undo", () => askToUndo(this, undo)),
        ),
      answer?.warning && h("p.notice", {}, answer.warning),
    ];
  }

  #goalView() {
    const limits = { type: "number", min: 1, max: 3600, step: "any" };
    return form(
      ".row",
      ({ goal }) => {
        setSetting("goal", goal);
        this.reporting(() => this.open());
      },
      box("Goal, in seconds", {
        ...limits,
        name: "goal",
        placeholder: "the next round mark",
        ".value": setting("goal"),
      }),
      h("button", {}, "Set"),
    );
  }

  #emptyView() {
    return h(
      "section#empty.card",
      {},
      h("h2", {}, "See where your seconds go"),
      h(
        "p",
        {},
        "Import the export of csTimer, Twisty Timer, Cubeast or another timer. It never leaves this device.",
      ),
      button("Import", () => this.#picker.click(), { class: "primary" }),
      link("Or time some solves", "#timer", "quiet"),
    );
  }

  /** @param {Answer} answer */
  #ownFolds({ drills, tables = [], changes = [] }) {
    return [
      drills &&
        fold(
          "Drills",
          h("p#drills", {}, drills),
          tables.map(([name, header, rows]) => [
            h("h3", {}, name),
            table(
              header.slice(0, -1),
              rows.slice(0, MOST_ROWS).map((row) => row.slice(0, -1)),
            ),
          ]),
        ),
      fold(
        "Backup and export",
        h("p", {}, WHERE),
        movingView(),
        h(
          "div#out.row",
          {},
          button("Save a backup", () => this.#download("history")),
          button("Export for csTimer", () => this.#download("cstimer")),
          button("Send to my other device", () => this.#send()),
        ),
        form(
          ".row",
          ({ text }) => this.#bring(text),
          box("Paste an export", { name: "text", rows: 1 }),
          h("button", {}, "Read it"),
        ),
      ),
      changes.length > 0 &&
        fold(
          "Undo an import or a change",
          h(
            "div#changes.stack",
            {},
            changes.map(({ id, title, at }) =>
              button([title, at > 0 && h("small", {}, shownDate(at))], () => askToUndo(this, id), {
                class: "item",
              }),
            ),
          ),
        ),
    ];
  }

  view() {
    const { answer, preview, question } = this.state;
    if (question) return questionView(this, (done) => this.#show(done));
    if (preview) return this.#previewView(preview);
    const { look, session } = this.fields;
    const report = answer?.report;
    /** @param {object} about */
    const tell = (about) => this.reporting(() => this.ask("about", about).then(() => this.open()));
    const hasSolves = report && !report.is_empty;
    const { sessions = [], event = "" } = answer ?? {};
    const events = eventLabels(sessions.map(([, one]) => one));
    const names = sessions.flatMap(([name, one]) =>
      one === event ? [[name || UNNAMED, name || UNNAMED]] : [],
    );
    return [
      h(
        "div#top.row",
        {},
        events.length > 1 &&
          choice("Event", events, event, (chosen) => go("progress", { look, event: chosen })),
        names.length > 1 &&
          choice("Session", [["", "All together"], ...names], session ?? "", (name) =>
            go("progress", { look, event: events.length > 1 && event, session: name }),
          ),
        events.length < 2 && names.length < 2 && h("h2.grow", {}, "Progress"),
        (hasSolves || !answer || report?.basis) && button("Import", () => this.#picker.click()),
      ),
      this.#notices(),
      report &&
        h(
          "div.split",
          {},
          hasSolves || report.basis
            ? reportView(
                report,
                answer.questions?.length ? questionsView(answer.questions, tell) : null,
              )
            : [arrivingView(), this.#emptyView(), planView(report, false)],
        ),
      answer &&
        !look &&
        isBackupDue() &&
        h(
          "div#due.notice",
          {},
          `A backup is due. ${WHERE}`,
          button("Back up now", () => this.#download("history")),
        ),
      h("p#summary.muted", {}, hasSolves && report.summary),
      h(
        "div.split",
        {},
        answer && chartsFold(answer.report, answer.calendar),
        (hasSolves || report?.goal) &&
          reportFolds(
            report,
            isForSpeed(event) && [this.#goalView(), !look && methodView(report.kind, tell)],
          ),
        answer && !look && this.#ownFolds(answer),
      ),
    ];
  }
}

defineScreen("progress", Progress);
