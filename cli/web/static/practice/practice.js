// Practice. The address has an exercise and its sitting, which only Python reads. Once an exercise
// has a result, it is only shown again.

import { answerView } from "../cube/answer.js";
import { cube } from "../cube/cube.js";
import { NO_COLORS } from "../cube/geometry.js";
import { casePicture } from "../cube/pictures.js";
import { onTurn } from "../cube/turns.js";
import { amend, go, href, redirect } from "../lib/address.js";
import { button, form, link, toggle } from "../lib/controls.js";
import { noteNews } from "../lib/history.js";
import { forGood, forNow, newKey } from "../lib/memory.js";
import { drillsOf, method } from "../lib/method.js";
import { refused } from "../lib/python.js";
import { defineScreen, Screen } from "../lib/screen.js";
import { crossColor, isOn, setSetting } from "../lib/settings.js";
import { css } from "../lib/styles.js";
import { h } from "../lib/view.js";
import { smart } from "../smart/cube.js";
import { setup } from "../smart/setup.js";
import { smartDrill } from "../smart/drill.js";
import { placingView, realCubeView, typingView } from "./answering.js";
import { attemptOf, keepAttempt, millisOf } from "./attempt.js";
import { casesSheet, lessonView, namingView, turnView } from "./cases.js";
import { drillChoices, fitted, hasCases } from "./drills.js";
import { pickerSheet, pickerView } from "./picker.js";

/** @import { Exercise, Sheet } from "../lib/answers.js" */
/** @import { Attempt } from "./attempt.js" */
/** @import { Drill } from "./drills.js" */
/**
 * @typedef {object} State
 * @property {Drill} drill
 * @property {Exercise | null} exercise
 * @property {Attempt} attempt
 * @property {{ result?: string, detail?: string, passed?: unknown }} outcome
 * @property {Sheet | null} [sheet] to pick cases from
 * @property {import("../lib/answers.js").Answers["things"]["things"]} [things]
 * @property {number} hints
 * @property {boolean} isBusy
 * @property {boolean} [isStopping] the clock's pad still covers the page
 */

const AFTER_A_PASS = 2000; // ms
/** @type {Record<string, string>} */
const AGAIN = { missed: ": one that you missed", export: ": where you paused" };

const sheet = css`
  #things {
    display: contents;
  }
  #held {
    display: flex;
    align-items: center;
    gap: 0.5rem;
  }
  rubik-cube {
    --cubie: clamp(1.3rem, 3dvh, 2.6rem);
    flex: 0 0 calc(var(--cubie) * 6);
  }
  rubik-case {
    --case: clamp(6.5rem, 16dvh, 11rem);
    flex: none;
  }
  rubik-clock {
    --pad: clamp(8.5rem, 24dvh, 18rem);
  }
  #time {
    font: 600 3rem var(--mono);
    text-align: center;
  }
  #task,
  #hints p {
    white-space: pre-line;
  }
  .button.thing {
    display: flex;
    flex-direction: row;
    align-items: center;
    justify-content: start;
    gap: 0.75rem;
  }
  .thing rubik-case {
    --case: 3.2rem;
  }
  .thing small {
    display: block;
  }
  #verdict {
    font-size: 1.35rem;
  }
`;

/** @extends {Screen<State>} */
export default class Practice extends Screen {
  /** The key of the attempt that a smart cube has just made. */
  #turned = "";

  constructor() {
    const drill = {
      goal: "cross",
      colors: "",
      level: "",
      pick: "",
      cases: "",
      idea: "",
      how: "",
      course: "",
    };
    super(
      {
        drill,
        exercise: null,
        attempt: { key: "", since: 0 },
        outcome: {},
        hints: 0,
        isBusy: false,
      },
      sheet,
      casesSheet,
      pickerSheet,
    );
  }

  connectedCallback() {
    this.listen(smart, "change", () => this.draw());
    onTurn(this, () => this.#goOn());
  }

  /** After a smart cube's attempt, a turn of it leads on; so does a moment's wait after a pass. */
  #goOn() {
    const { exercise, outcome } = this.state;
    if (!exercise || !outcome.result || !this.#turned || this.#turned !== this.fields.key) return;
    this.#turned = "";
    this.find("#next")?.click();
  }

  /** The exercise, as Python takes it. */
  get #asked() {
    const { scramble, color, stage, kind, case: name, slot, source, played, sitting } = this.fields;
    const [pairs, repeats] = [Number(this.fields.pairs) || 0, Number(this.fields.repeats) || 0];
    const named = { scramble, color, stage, kind, case: name, slot, source, played, sitting };
    return { ...named, pairs, repeats, hints: this.state.hints };
  }

  async open() {
    const { fields } = this;
    const chosen =
      fields.scramble || fields.goal ? fields : { ...forGood.read("drill"), ...fields };
    const usual = Object.keys(fields).length ? "cross" : "ladder";
    const { goal = usual, level = "", pick = "", cases = "", idea = "", how = "" } = chosen;
    const colors = fields.colors ?? fields.color ?? crossColor();
    const { result, detail, passed, solution = "", key = newKey() } = fields;
    this.set({
      drill: fitted({ goal, colors, level, pick, cases, idea, how, course: fields.course ?? "" }),
      sheet: null,
      outcome: { result, detail, passed },
      hints: Number(fields.hints) || 0,
      exercise: null,
      isBusy: false,
    });
    const lacksStage = fields.scramble && !fields.stage && !["cross", "ladder"].includes(goal);
    if (fields.start || lacksStage) return this.#next(redirect);
    if (!fields.scramble)
      return this.set(await this.ask("things", { cross: crossColor(), method: method() }));
    amend({ key }, true);
    fields.key = key;
    const exercise = await this.ask("exercise", {
      ...this.#asked,
      solution: result ? solution : null,
    });
    this.set({ exercise, attempt: attemptOf(key) ?? keepAttempt({ key, since: Date.now() }) });
    scrollTo(0, 0);
    if (passed) setTimeout(() => this.isConnected && this.#goOn(), AFTER_A_PASS);
    if (matchMedia("(pointer: fine)").matches)
      this.find(result ? "#next" : "[name=solution], #onward")?.focus();
  }

  /** One thing at a time: a hint, an attempt or the next drill. @param {() => Promise<unknown>} work */
  #alone(work) {
    if (this.state.isBusy) return;
    this.set({ isBusy: true });
    this.reporting(work).then(() => this.set({ isBusy: false }));
  }

  async #next(leave = go) {
    const { drill } = this.state;
    const { sitting } = this.fields;
    const { colors: cross, level, pick: slot, ...rest } = drill;
    const asked = sitting ? { sitting } : { ...rest, cross, slot, level: Number(level) };
    const { exercise, chooser } = await this.ask("drill", asked);
    if (!drill.course && !sitting) forGood.write("drill", drill);
    leave("train", { ...drill, ...chooser, ...exercise, key: newKey() });
  }

  /** @param {Partial<Attempt>} changes */
  #note(changes) {
    this.set({ attempt: keepAttempt({ ...this.state.attempt, ...changes }) });
  }

  /** Without a `solution`, it was made on a real cube. @param {{ solution?: string, missed?: boolean, turns?: string, millis?: number }} answer */
  #finish(answer) {
    this.#alone(async () => {
      const { attempt, hints } = this.state;
      const outcome = await this.ask("attempt", {
        ...this.#asked,
        key: attempt.key,
        millis: millisOf(attempt),
        ...answer,
      });
      this.#turned = answer.turns ? attempt.key : "";
      noteNews();
      const { solution, result, detail, passed, sitting, onward, end } = outcome;
      if (!onward && end) return redirect(end);
      if (!onward) return redirect("train", { sitting, start: 1 });
      if (answer.solution === undefined)
        forNow.write("cube is scrambled", !passed || this.fields.stage !== "pll");
      const shown = { hints, solution, result, detail, passed: passed && 1 };
      return redirect("train", { ...this.fields, ...shown, sitting, onward, end });
    });
  }

  /** It counts once it has arrived. */
  #hint() {
    this.#alone(async () => {
      const hints = this.state.hints + 1;
      const exercise = await this.ask("exercise", { ...this.#asked, hints });
      this.set({ hints, exercise });
      amend({ hints }, true);
      this.fields.hints = `${hints}`;
      this.find("[name=solution]")?.focus();
    });
  }

  #showPictures() {
    const { drill } = this.state;
    const { goal: set, pick: slot, colors: cross, cases } = drill;
    if (!hasCases(drill)) return;
    this.reporting(async () => {
      const pictures = await this.ask("cases", { set, slot, cross, cases });
      if (drill === this.state.drill) this.set({ sheet: pictures });
    });
  }

  #chooser() {
    const { drill } = this.state;
    /** @param {Partial<Drill>} changes */
    const change = (changes) => {
      if (changes.colors) setSetting("cross", changes.colors);
      this.fields.sitting = undefined;
      this.set({ drill: fitted({ ...drill, ...changes, course: "" }), refusal: null });
      if (this.state.sheet) this.#showPictures();
    };
    const chooser = form(
      ".stack",
      () => this.#alone(() => this.#next()),
      h(
        "p.muted",
        {},
        drill.goal === "ladder"
          ? "Learn to plan the cross, from one edge up. Three passes in a row take you a step higher."
          : hasCases(drill)
            ? "A few new cases at a time. Each comes back when you are about to forget it."
            : drillsOf(drill.goal).some(([name]) => name === drill.goal)
              ? "Solve it your way, and then watch a good one."
              : "The level follows your results, and what you miss comes back.",
      ),
      drillChoices(drill, change),
      hasCases(drill) &&
        (this.state.sheet
          ? pickerView(this.state.sheet, (chosen) => change({ cases: chosen.join(",") }))
          : h(
              "div.row",
              {},
              button("Pick by picture", () => this.#showPictures(), { class: "grow" }),
              link("Algorithms", href("cases", { set: drill.goal }), "grow"),
            )),
      this.refusalView(),
      h("button.primary", {}, "Start"),
    );
    const things = this.state.things?.map(({ title, text, picture, drill: fields }) =>
      link(
        [casePicture(picture), h("span", {}, h("b", {}, title), h("small", {}, text))],
        href("train", fields),
        "item thing",
      ),
    );
    const open = Boolean(this.fields.goal || this.state.refusal);
    return h(
      "section.stack.narrow",
      {},
      h("h2", {}, "Practice"),
      h("div#things", {}, !open && things), // so that the chooser stays when they arrive
      h("details.card", { open }, h("summary", {}, "Choose a drill"), chooser),
      open && things,
      h(
        "div.row",
        {},
        link("Today's practice", "#progress", "quiet grow"),
        !method() &&
          link("Check-up", href("train", { course: "check-up", start: 1 }), "quiet grow"),
      ),
    );
  }

  /** @returns {import("./answering.js").Answering} */
  get #answering() {
    return {
      attempt: this.state.attempt,
      isStopping: Boolean(this.state.isStopping),
      note: (changes) => this.#note(changes),
      finish: (answer) => this.#finish(answer),
      refuse: (cause) => this.reporting(() => Promise.reject(refused(cause))),
      stopping: (isStopping) => {
        this.set({ isStopping });
        if (!isStopping) this.find("#got")?.focus(); // the same key goes on
      },
    };
  }

  /** @param {Exercise} exercise */
  #exerciseView(exercise) {
    const { title, task, first, scramble, hold, colors, lit, picture } = exercise;
    const { millis } = this.state.attempt;
    const isHidden = exercise.is_blind && millis !== undefined;
    const { is_timed_only, is_setup } = exercise;
    const isTyped = isOn("typed drills") && !is_timed_only;
    const isScrambled = !(isTyped || is_setup || is_timed_only) && forNow.read("cube is scrambled");
    // A blind cross is timed by the clock, also where it is then typed.
    const types = isTyped && (!exercise.is_blind || (isHidden && !this.state.isStopping));
    return h(
      "div.split",
      {},
      h(
        "div.stack",
        {},
        h("h2#title", {}, title, AGAIN[this.fields.source ?? ""]),
        task && h("p#task", {}, task),
        h("small#first", {}, isScrambled && h("b.bad", {}, "Solve your cube first. "), first),
        h("p#scramble.scramble", {}, scramble),
        exercise.turn && turnView(exercise),
        is_timed_only
          ? h("small", {}, hold)
          : h(
              "div#held",
              {},
              picture && !(isTyped && picture.view !== "top")
                ? casePicture(picture)
                : cube({ colors: isHidden ? NO_COLORS : colors, lit }),
              h("p", {}, isHidden ? "The cube is hidden now." : hold),
            ),
      ),
      h(
        "div.stack",
        {},
        h(
          "div.stack",
          {},
          types ? typingView(exercise, this.#answering) : realCubeView(exercise, this.#answering),
        ),
        exercise.has_hints
          ? this.#helpView(
              exercise,
              !is_timed_only && toggle("Type my moves", "typed drills", this),
            )
          : [this.refusalView(), this.#otherDrill()],
      ),
    );
  }

  /** @param {Exercise} exercise @param {import("../lib/view.js").Child} other */
  #helpView({ hints, more_hints }, other) {
    return [
      this.refusalView(),
      h(
        "div#hints.stack",
        { role: "status" },
        hints.map((hint) => h("p.notice", {}, hint)),
      ),
      h(
        "div.row",
        {},
        button("Hint", () => this.#hint(), { disabled: !more_hints }),
        other,
        this.#otherDrill(),
      ),
    ];
  }

  /** @param {Exercise} exercise */
  #questionView(exercise) {
    if (exercise.choices) {
      const giveUp = button("Give up", () => this.#finish({ solution: "" }));
      return h(
        "div.stack.narrow",
        {},
        namingView(exercise, (solution) => this.#finish({ solution })),
        this.#helpView(exercise, giveUp),
      );
    }
    const isSmart = smart.isUsed && exercise.smart;
    if (!exercise.lesson || this.state.attempt.isTaught)
      return isSmart ? this.#smartView(exercise) : this.#exerciseView(exercise);
    const ondone = () => {
      this.#note({ isTaught: true, since: Date.now() });
      scrollTo(0, 0);
    };
    return lessonView(exercise, ondone, isSmart && this.#smartDrill(exercise, ondone));
  }

  /** @param {Exercise} exercise @param {(event: CustomEvent) => void} ondone */
  #smartDrill(exercise, ondone) {
    return smartDrill({ exercise, asked: this.#asked }, { key: this.fields.key, ondone });
  }

  /** @param {Exercise} exercise */
  #smartView(exercise) {
    const giveUp = button("Give up", () => this.#finish({ solution: "" }));
    return h(
      "div.stack.narrow",
      {},
      h("h2#title", {}, exercise.title, AGAIN[this.fields.source ?? ""]),
      (!exercise.is_timed_only || exercise.beat > 0) && h("p#task", {}, exercise.task),
      exercise.places && exercise.smart
        ? [
            h("small", {}, exercise.smart.first),
            setup(exercise.smart),
            placingView(exercise.places, this.#answering),
          ]
        : this.#smartDrill(exercise, ({ detail }) => this.#finish(detail)),
      this.#helpView(exercise, !exercise.places && giveUp),
    );
  }

  #otherDrill() {
    const [label, screen] = this.state.exercise?.leave ?? [];
    return link(
      label ?? "Other drills",
      label ? href(screen) : href("train", this.state.drill),
      "quiet",
    );
  }

  /** @param {Exercise} exercise */
  #resultView({ review, scramble }) {
    const { result, detail, passed } = this.state.outcome;
    const [better] = review?.ways ?? [];
    const next = () => this.#alone(() => this.#next());
    const { onward = "Next drill", end, sitting } = this.fields;
    const onplace = (/** @type {CustomEvent} */ event) => amend(event.detail);
    const onnext = (/** @type {CustomEvent} */ event) =>
      go("solve", { ...event.detail, method: "next", cross: this.fields.color });
    return [
      h(
        "section.card",
        {},
        h("h2#verdict", { class: passed && "good", role: "status" }, result),
        h("p", {}, detail),
        this.#turned && !passed && h("small", {}, "Turn any face to go on."),
        better && h("p#better", {}, `${better.label}: `, h("b.moves", {}, better.moves)),
        this.refusalView(),
        h(
          "div.row",
          {},
          button(onward, end ? () => go(end) : next, { id: "next", class: "primary grow" }),
          end ? sitting && button("Drill more", next, { class: "quiet" }) : this.#otherDrill(),
        ),
      ),
      review &&
        answerView(
          { answer: review, isAside: true, at: this.fields.at, way: this.fields.way },
          { onplace, onnext },
        ),
      h("p.muted", {}, "Scramble: ", h("span#scramble.moves", {}, scramble)),
    ];
  }

  view() {
    const { exercise, outcome, refusal } = this.state;
    if (exercise) return outcome.result ? this.#resultView(exercise) : this.#questionView(exercise);
    return !refusal && (this.fields.scramble || this.fields.start) ? null : this.#chooser();
  }
}

defineScreen("practice", Practice);
