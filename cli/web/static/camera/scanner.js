// Takes six faces from the camera or from photos. It fires "scan" with the cube that Python reads
// from them, or "leave" if it has none. The browser tab keeps the faces until they make a cube.

import { cube } from "../cube/cube.js";
import { colorName, geometry, permute, PLACES, turnsIn } from "../cube/geometry.js";
import { isCenter, TOUR } from "../cube/painting.js";
import { button, errorView } from "../lib/controls.js";
import { forNow } from "../lib/memory.js";
import { define, Part } from "../lib/part.js";
import { Refusal, refused, send } from "../lib/python.js";
import { css } from "../lib/styles.js";
import { h } from "../lib/view.js";
import { camera } from "./camera.js";
import { photoOf } from "./frames.js";

/** @typedef {number[][]} Face nine colors */
/**
 * @typedef {object} State
 * @property {(Face | null)[]} faces in the order of the tour
 * @property {Face | null} seen in the last frame, if it is new
 * @property {boolean} isOld the last frame had a face that is taken
 * @property {string} trouble with the camera
 * @property {Refusal | null} refusal
 * @property {import("../cube/cube.js").Spin | null} spin
 */

const BETWEEN = 150; // ms, from one frame's answer to the next frame
const A_TURN = 1000; // ms; a tap that comes sooner after a face was meant for that one
const AGAIN = 2500; // ms, until the small cube shows its turn again
const HOLDS = ["", "y", "y2", "y'", "x'", "x"].map(turnsIn); // that bring each face to the front
const LAST_TURNS = ["", "y", "y", "y", "x'", "x"].map((name) => geometry.turns[name]);
const CENTERS = PLACES.filter(isCenter);
const AHEAD = { pitch: -14, yaw: -16 };

const sheet = css`
  #next {
    display: grid;
    grid-template-columns: 6.5rem minmax(0, 1fr);
    align-items: center;
    min-height: 7rem;
    font-size: 0.9rem;
    --cubie: 1.2rem;
  }
  #faces {
    display: grid;
    grid-template-columns: repeat(6, minmax(0, 1fr));
    gap: 0.3rem;
  }
  #faces button {
    display: grid;
    justify-items: center;
    gap: 0.1rem;
    padding: 0.2rem 0;
    font-size: 0.7rem;
  }
  #faces .suspect {
    outline: 3px solid var(--bad);
  }
  .face {
    display: grid;
    grid-template: repeat(3, 9px) / repeat(3, 9px);
    gap: 1px;
  }
  .face i {
    background: var(--seen, var(--unlit));
  }
`;

/** @param {number} step */
const faceAt = (step) => geometry.faces.filter(({ name }) => name === TOUR[step])[0];

/** @extends {Part<State>} */
class Scanner extends Part {
  #picker = Object.assign(document.createElement("input"), {
    type: "file",
    accept: "image/*",
    multiple: true,
  });
  #takenAt = -Infinity;

  constructor() {
    const faces = forNow.read("faces")?.faces ?? TOUR.map(() => null);
    super({ faces, seen: null, isOld: false, trouble: "", refusal: null, spin: null }, sheet);
  }

  connectedCallback() {
    this.listen(this.#picker, "change", () => this.#takePhotos([...(this.#picker.files ?? [])]));
    this.every(AGAIN, () => this.#showTurn());
    this.draw();
    this.#watch();
    if (this.#step < 0) this.#reporting(() => this.#read(false));
  }

  /** @param {State["faces"]} faces */
  #keep(faces, isOpen = true) {
    forNow.write("faces", { faces, isOpen });
    this.set({ faces });
  }

  /** The face that is wanted; -1 once all are there. */
  get #step() {
    return this.state.faces.indexOf(null);
  }

  get #frame() {
    return /** @type {import("./camera.js").Live | null} */ (this.find("rubik-camera"))?.frame;
  }

  #showTurn() {
    const turn = LAST_TURNS[this.#step];
    this.set({ spin: turn ? { turn, ms: 900 } : null });
  }

  /** The face in a frame, and whether it is one of those taken, or the `last` that was seen.
   * @param {import("./frames.js").Frame} frame
   * @param {{ last?: Face | null, insists?: boolean }} [how]
   */
  async #look(frame, { last, insists } = {}) {
    const taken = this.state.faces.filter(Boolean);
    const { colors, same } = await send("face", {
      ...frame,
      insists,
      known: last ? [...taken, last] : taken,
    });
    return {
      colors,
      isOld: same.some((at) => at < taken.length),
      isSteady: same.includes(taken.length),
    };
  }

  /** A face is taken once two frames in a row have it. */
  async #watch() {
    while (this.isConnected) {
      const [frame, { faces, seen: last }] = [this.#step >= 0 && this.#frame, this.state];
      const found = frame && (await this.#reporting(() => this.#look(frame, { last })));
      if (found && faces === this.state.faces) {
        const { colors, isOld, isSteady } = found;
        if (colors && isSteady && !isOld) await this.#reporting(() => this.#take(colors));
        else this.set({ seen: isOld ? null : colors, isOld });
      }
      await new Promise((resolve) => setTimeout(resolve, BETWEEN));
    }
  }

  /** @template T @param {() => Promise<T>} work */
  async #reporting(work) {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.set({ refusal: error });
      return null;
    }
  }

  /** @param {Face} colors */
  async #take(colors) {
    const faces = this.state.faces.with(this.#step, colors);
    this.#takenAt = performance.now();
    this.#keep(faces);
    this.set({ seen: null, isOld: true, refusal: null });
    this.#showTurn();
    navigator.vibrate?.(40);
    if (this.#step < 0) await this.#read(false);
  }

  /** @param {boolean} as_seen for the painter to mend, although the faces make no cube */
  async #read(as_seen) {
    const { faces } = this.state;
    const ordered = geometry.faces.map(({ name }) => faces[TOUR.indexOf(name)]);
    const scan = await send("scan", { faces: ordered, as_seen });
    if (!this.isConnected || faces !== this.state.faces) return;
    if (faces.includes(null)) this.#keep(faces, false);
    else forNow.remove("faces");
    this.fire("scan", scan);
  }

  #leave() {
    forNow.remove("faces");
    this.fire("leave");
  }

  /** A tap takes whatever is in the guide square: two faces of a cube may look much alike. */
  #takeNow() {
    const [frame, { faces }] = [this.#frame, this.state];
    if (!frame || performance.now() - this.#takenAt < A_TURN) return;
    this.#reporting(async () => {
      const { colors } = await this.#look(frame, { insists: true });
      if (colors && faces === this.state.faces) await this.#take(colors);
    });
  }

  /** Six at once start anew. @param {File[]} files */
  #takePhotos(files) {
    if (files.length >= TOUR.length) this.#keep(TOUR.map(() => null));
    this.#reporting(async () => {
      if (files.length > TOUR.length) throw refused("choose six photos, one of each face");
      for (const file of files) {
        const { colors } = await this.#look(await photoOf(file));
        if (!colors) throw refused(`found no face of a cube in ${file.name}`);
        if (this.#step >= 0) await this.#take(colors);
      }
    }).finally(() => (this.#picker.value = ""));
  }

  /** @param {Face | null} face @param {number} step */
  #faceButton(face, step) {
    const { word } = faceAt(step);
    const number = geometry.faces.indexOf(faceAt(step));
    const isSuspect = this.state.refusal?.suspects.some((at) => Math.floor(at / 9) === number);
    const cells = Array.from({ length: 9 }, (_, at) =>
      h("i", { style: { "--seen": face && `rgb(${face[at].join(" ")})` } }),
    );
    const again = () => {
      this.#keep(this.state.faces.with(step, null));
      this.set({ seen: null, refusal: null });
      this.#showTurn();
    };
    return button([h("span.face", {}, cells), word], again, {
      class: isSuspect && "suspect",
      "aria-pressed": `${step === this.#step}`,
      "aria-label": face ? `Take the ${word} again` : word,
    });
  }

  #nextView() {
    const step = this.#step;
    if (step < 0)
      return h(
        "p",
        {},
        this.state.refusal
          ? "Tap a face to take it again, or mend the colors with Paint."
          : "Reading…",
      );
    const colors = HOLDS[step].reduce(permute, [...geometry.solved]);
    const { way, above, name } = faceAt(step);
    const [own, top] = [geometry.faces.findIndex((one) => one.name === name), above].map((face) =>
      colorName(geometry.solved[9 * face + 4]),
    );
    return h(
      "div#next",
      {},
      cube({ colors, spin: this.state.spin, from: AHEAD, lit: CENTERS }),
      h(
        "p",
        { "aria-live": "polite" },
        `${way} `,
        h("b", {}, `Show the ${own} center, with ${top} on top.`),
      ),
    );
  }

  view() {
    const { faces, seen, isOld, trouble, refusal } = this.state;
    const ontrouble = (/** @type {CustomEvent} */ { detail }) => this.set({ trouble: detail });
    const status = seen
      ? "Hold still…"
      : isOld
        ? "Taken. Show the next face, or tap Take."
        : "Hold a face in the square.";
    return h(
      "div.stack",
      {},
      h(
        "div#faces",
        {},
        faces.map((face, step) => this.#faceButton(face, step)),
      ),
      trouble
        ? h("p#trouble.notice", {}, `${trouble} Choose a photo of each face, or paint the colors.`)
        : camera({ isSeen: Boolean(seen) }, { ontrouble }),
      !trouble && this.#step >= 0 && h("small#status", { role: "status" }, status),
      h(
        "div.row",
        {},
        !trouble &&
          button("Take", () => this.#takeNow(), {
            class: "primary grow",
            disabled: this.#step < 0,
          }),
        trouble && button("Try again", () => this.set({ trouble: "" }), { class: "grow" }),
        button("Photos", () => this.#picker.click(), { class: ["grow", trouble && "primary"] }),
        button(
          "Paint",
          () => (faces.some(Boolean) ? this.#reporting(() => this.#read(true)) : this.#leave()),
          { class: "grow" },
        ),
      ),
      refusal && errorView(refusal.message),
      this.#nextView(),
      h("small", {}, "No picture is stored, or leaves this device."),
    );
  }
}

export const scanner = define("rubik-scanner", Scanner);
