// Takes a real cube, one large face at a time. A tap on a color, or its letter, paints the chosen
// sticker and moves on. It fires "paint" with each new painting, and "done" with a whole one.
// The scanner takes its place for a while, and fills it in.

import { button, checkbox, errorView, isTaken, key } from "../lib/controls.js";
import { forNow } from "../lib/memory.js";
import { define, Part } from "../lib/part.js";
import { Refusal, send } from "../lib/python.js";
import { css } from "../lib/styles.js";
import { h } from "../lib/view.js";
import { smart } from "../smart/cube.js";
import { BLANK, centerOf, colorName, faceOf, geometry, placesOf } from "./geometry.js";
import { beside, blanks, emptied, EMPTY, isCenter, isPainting, painted, TOUR } from "./painting.js";
import { paintOf, sticker } from "./stickers.js";

/** @typedef {{ painting: string, action: string, scans?: boolean }} Settings `action` labels the last button; with `scans` it opens as the scanner */
/** @typedef {Settings & { place: number, withCenters: boolean, doubt: string, suspects: number[], scanner?: typeof import("../camera/scanner.js").scanner | null }} State */

const SPOTS = ["top", "middle", "bottom"].flatMap((row) =>
  ["left", "middle", "right"].map((column) => (row === column ? "center" : `${row} ${column}`)),
);
/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -3, ArrowDown: 3 };

// Nothing above the stickers and the colors ever changes its height.
const sheet = css`
  #faces,
  #palette {
    display: grid;
    grid-template-columns: repeat(6, minmax(0, 1fr));
    gap: 0.3rem;
  }
  #faces button,
  #palette button {
    display: grid;
    justify-items: center;
    gap: 0.1rem;
    padding: 0.2rem 0;
    font-size: 0.7rem;
  }
  .face {
    display: grid;
    grid-template-columns: repeat(3, var(--cell));
    grid-auto-rows: var(--cell);
    gap: calc(var(--cell) / 14);
    justify-content: center;
  }
  #faces .face {
    --cell: 9px;
    font-size: 0;
  }
  #scan {
    height: 48px;
  }
  #guide {
    height: 4.4em;
    overflow: hidden;
    font-size: 0.9rem;
    text-align: center;
  }
  #face {
    --cell: clamp(46px, 8.2dvh, 76px);
    width: fit-content;
    margin: auto;
    padding-top: 0.3rem;
    border-top: 0.5rem solid var(--above);
  }
  #face button {
    padding: 0;
    border: 0;
    border-radius: 14%;
    opacity: 1;
  }
  #face .sticker {
    width: 100%;
    height: 100%;
    font-size: 1.2rem;
  }
  .sticker {
    box-shadow: inset 0 0 0 1px #0005;
  }
  #face [aria-pressed="true"] {
    outline: 4px solid var(--ink);
    outline-offset: -2px;
    z-index: 1;
  }
  #face .suspect .sticker {
    box-shadow:
      inset 0 0 0 5px #b42318,
      inset 0 0 0 8px #fff;
  }
  #faces .suspect {
    outline: 3px solid var(--bad);
  }
  #palette button {
    position: relative;
  }
  #palette b {
    position: absolute;
    inset: -0.5rem -0.2rem auto auto;
    padding: 0 0.2rem;
    border-radius: 6px;
    background: var(--bad-tint);
  }
  #palette .sticker {
    width: 2.1rem;
    height: 2.1rem;
    --letter: #14161b;
    font-size: 1rem;
  }
`;

/** @extends {Part<State>} */
class Painter extends Part {
  /** What Undo brings back, the latest last. @type {{ painting: string, place: number, scan: unknown }[]} */
  #before = [];

  constructor() {
    super(
      {
        painting: "",
        action: "",
        place: placesOf(TOUR[0])[0],
        withCenters: false,
        doubt: "",
        suspects: [],
      },
      sheet,
    );
  }

  connectedCallback() {
    this.listen(window, "keydown", (event) => this.#press(event));
    this.listen(smart, "change", () => this.draw());
  }

  /** @param {Settings} settings */
  set settings({ painting: text, action, scans }) {
    const painting = isPainting(text) ? text : EMPTY;
    if (painting === this.state.painting) return;
    if ((scans || forNow.read("faces")?.isOpen) && !this.state.painting) this.#scan();
    const place = blanks(painting)[0] ?? this.state.place;
    this.set({ painting, action, place, doubt: "", suspects: [] });
    if (painting !== EMPTY) this.#check(true);
  }

  /** The scan that this painting came from. The browser tab keeps it for a reload.
   * @returns {import("../lib/answers.js").Scan | null}
   */
  get #scanned() {
    const scan = forNow.read("scan");
    return scan?.colors === this.state.painting ? scan : null;
  }

  async #scan() {
    this.set({ scanner: (await import("../camera/scanner.js")).scanner });
  }

  /** @param {import("../lib/answers.js").Scan} scan */
  #takeScan(scan) {
    this.#remember();
    forNow.write("scan", scan);
    this.set({ scanner: null, doubt: "", suspects: [] });
    this.#change(scan.colors, scan.doubts[0] ?? blanks(scan.colors)[0] ?? placesOf(TOUR[0])[0]);
  }

  /** Say what cannot be right so far. Returns whether all is well. @param {boolean} goesThere */
  async #check(goesThere) {
    const { painting } = this.state;
    const refusal = await send("painting", { state: painting }).then(
      () => null,
      (error) => (error instanceof Refusal && error.isFinal ? error : null),
    );
    if (painting !== this.state.painting) return false;
    const suspects = refusal?.suspects ?? [];
    const place = goesThere ? (suspects[0] ?? this.state.place) : this.state.place;
    this.set({ doubt: refusal?.message ?? "", suspects, place });
    return !refusal;
  }

  /** @param {string} painting @param {number} place */
  #change(painting, place) {
    this.set({ painting, place });
    this.fire("paint", painting);
    this.#check(false);
  }

  /** One that is put right stays in view. @param {string} letter */
  #paint(letter) {
    const { painting, place, withCenters } = this.state;
    const next = beside(place, 1, withCenters);
    const stays = painting[next] !== BLANK && faceOf(next) !== faceOf(place);
    const scan = this.#scanned;
    const doubts = scan?.doubts.filter((one) => one !== place) ?? [];
    this.#remember();
    if (scan) {
      const note = doubts.length || blanks(painting).length ? scan.note : "";
      forNow.write("scan", { colors: painted(painting, place, letter), doubts, note });
    }
    const isDoubt = scan?.doubts.includes(place);
    this.#change(
      painted(painting, place, letter),
      isDoubt ? (doubts[0] ?? place) : stays ? place : next,
    );
  }

  #remember() {
    const { painting, place } = this.state;
    this.#before.push({ painting, place, scan: this.#scanned });
  }

  /** After a reload, all that is left to take back is the last sticker of an unfinished cube. */
  #back() {
    const { painting, place, withCenters } = this.state;
    const before = this.#before.pop();
    if (before) {
      forNow.write("scan", before.scan);
      this.#change(before.painting, before.place);
    } else if (painting[place] === BLANK) {
      const last = beside(place, -1, withCenters);
      this.#change(painted(painting, last, BLANK), last);
    }
  }

  async #finish() {
    const left = blanks(this.state.painting);
    const doubt = `${left.length} ${left.length > 1 ? "stickers still need" : "sticker still needs"} a color.`;
    if (left.length) this.set({ doubt, place: left[0] });
    else if ((await this.#check(true)) && this.isConnected) this.fire("done", this.state.painting);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { place, withCenters } = this.state;
    const [letter, to] = [event.key.toUpperCase(), place + ARROWS[event.key]];
    const isOnControl = event
      .composedPath()
      .some((one) => one instanceof Element && one.matches("a, button"));
    if (isTaken(event) || this.state.scanner) return;
    if (letter in geometry.colors) this.#paint(letter);
    else if (event.key === "Backspace") this.#back();
    else if (event.key === "Enter" && !isOnControl) this.#finish();
    else if (faceOf(to) === faceOf(place))
      this.set({ place: isCenter(to) && !withCenters ? 2 * to - place : to });
    else return;
    event.preventDefault();
  }

  get #ringed() {
    return [...this.state.suspects, ...(this.#scanned?.doubts ?? [])];
  }

  /** @param {string} name */
  #faceButton(name) {
    const { painting, place } = this.state;
    const suspects = this.#ringed;
    const places = placesOf(name);
    const doubted = places.find((one) => suspects.includes(one));
    const first = doubted ?? places.find((one) => painting[one] === BLANK) ?? places[0];
    const picture = h(
      "span.face",
      { "aria-hidden": "true" },
      places.map((one) => sticker(painting[one])),
    );
    return key([picture, faceOf(first).word], () => this.set({ place: first }), {
      class: doubted !== undefined && "suspect",
      "aria-pressed": `${places.includes(place)}`,
    });
  }

  /** @param {number} at */
  #stickerButton(at) {
    const { painting, place, withCenters } = this.state;
    const isDoubted = this.#ringed.includes(at);
    return key(
      sticker(painting[at], true, { "aria-hidden": "true" }),
      () => this.set({ place: at }),
      {
        class: isDoubted && "suspect",
        disabled: isCenter(at) && !withCenters,
        "aria-pressed": `${at === place}`,
        "aria-label": `${SPOTS[at % 9]}: ${colorName(painting[at])}${isDoubted ? "; look again" : ""}`,
      },
    );
  }

  view() {
    const { painting, place, action, doubt, withCenters, scanner } = this.state;
    if (scanner) {
      const onscan = (/** @type {CustomEvent} */ { detail }) => this.#takeScan(detail);
      return scanner({}, { onscan, onleave: () => this.set({ scanner: null }) });
    }
    const isUntouched = blanks(painting).length === blanks(EMPTY).length;
    const scansFirst = isUntouched && !smart.isUsed && matchMedia("(pointer: coarse)").matches;
    const note = this.#scanned?.note;
    const { name, way, above } = faceOf(place);
    const [own, top] = [painting[centerOf(place)], painting[centerOf(above * 9)]];
    const colors = Object.entries(geometry.colors).map(([letter, color]) => {
      const count = painting.split(letter).length - 1;
      return key(
        [
          sticker(letter, true, { "aria-hidden": "true" }),
          color.name,
          count > 9 && h("b.bad", {}, ` ${count}/9`),
        ],
        () => this.#paint(letter),
      );
    });
    const clear = () => {
      const empty = withCenters ? EMPTY : emptied(painting);
      if (!confirm("Clear all six faces?")) return;
      this.#remember();
      forNow.remove("faces");
      this.#change(empty, blanks(empty)[0]);
    };
    return h(
      "div.stack",
      {},
      smart.isUsed
        ? button("Use my smart cube", () => this.fire("done", smart.colors), { class: "primary" })
        : !this.#scanned &&
            button("Scan it with the camera", () => this.#scan(), {
              id: "scan",
              class: scansFirst && "primary",
            }),
      h(
        "div#faces",
        {},
        TOUR.map((one) => this.#faceButton(one)),
      ),
      h(
        "p#guide",
        { "aria-live": "polite" },
        `${way} `,
        h("b", {}, `Look at the ${colorName(own)} center, with ${colorName(top)} on top.`),
      ),
      h(
        "div#face.face",
        { style: { "--above": paintOf(top) } },
        placesOf(name).map((at) => this.#stickerButton(at)),
      ),
      h("div#palette", {}, colors),
      doubt
        ? errorView(doubt)
        : note
          ? h("p#scanned.notice", { role: "status" }, note)
          : h("small", {}, "Tap each sticker's color, row by row, or type its letter."),
      h(
        "div.row",
        {},
        key("Undo", () => this.#back()),
        button(action, () => this.#finish(), {
          class: ["grow", !smart.isUsed && !scansFirst && "primary"],
        }),
      ),
      h(
        "div.row",
        {},
        h(
          "div.grow",
          {},
          checkbox("My centers differ", withCenters, (isChecked) =>
            this.set({ withCenters: isChecked, place: isCenter(place) ? place + 1 : place }),
          ),
        ),
        this.#scanned && button("Scan again", () => this.#scan(), { class: "quiet" }),
        button("Clear", clear, { class: "quiet" }),
      ),
    );
  }
}

export const painter = define("rubik-painter", Painter);
