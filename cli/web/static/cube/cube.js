// The 3D cube: a box for each node. Where it `canTurn`, dragging a sticker fires "turn" with the
// turn. Any other drag looks around.

import { define, Part } from "../lib/part.js";
import { css } from "../lib/styles.js";
import { h } from "../lib/view.js";
import { dot, faceOf, geometry, NO_COLORS } from "./geometry.js";
import { arrowsOn, fingerOn } from "./pointer.js";
import { describe, sticker } from "./stickers.js";
import { trailSheet, trailsView } from "./trails.js";

/** @import { Turn } from "../lib/answers.js" */
/** @typedef {{ pitch: number, yaw: number }} Angles in degrees */
/** @typedef {{ turn: Turn, ms: number }} Spin */
/**
 * @typedef {object} Settings
 * @property {import("./geometry.js").Colors} colors
 * @property {number[] | null} [lit] the places that keep their colors; without it, all do
 * @property {Spin | null} [spin] the turn that led to these colors; a new one is animated
 * @property {import("./trails.js").Trail[]} [trails]
 * @property {Turn} [arrow] the next turn
 * @property {number | null} [finger] the place that a finger starts on
 * @property {number[] | null} [marked] the places that get a ring
 * @property {Angles} [from]
 * @property {boolean} [canTurn]
 */

const FRONT = { pitch: -27, yaw: -34 };
export const BELOW = { pitch: 38, yaw: -34 };
const EYE = 18; // boxes away
const REACH = 14; // pixels of drag that make a turn
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-15, 0], ArrowRight: [15, 0], ArrowUp: [0, -15], ArrowDown: [0, 15] };

/** CSS has y pointing down. @param {number[]} vector */
const onScreen = ([x, y, z]) => [x, -y, z];
/** @param {number[]} position */
const moved = (position) => `translate3d(${onScreen(position).map((step) => `${step}em`)})`;
/** @param {number[]} one @param {number[]} other */
const crossProduct = ([a, b, c], [d, e, f]) => [b * f - c * e, c * d - a * f, a * e - b * d];

const sheet = css`
  :host {
    position: relative;
  }
  /* One em is the side of a box. */
  #scene {
    display: grid;
    place-items: center;
    position: relative;
    height: 5.5em;
    overflow: clip;
    border-radius: 10px;
    font-size: var(--cubie, clamp(1.9rem, 5dvh, 3.2rem));
    perspective: 18em; /* EYE */
    cursor: grab;
    touch-action: pan-y;
    user-select: none;
    -webkit-user-select: none;
  }
  .sticker.marked {
    box-shadow:
      inset 0 0 0 0.13em #d400ff,
      inset 0 0 0 0.18em #fff;
  }
  #scene.turnable {
    touch-action: none;
  }
  #body,
  .box {
    width: 0;
    height: 0;
    transform-style: preserve-3d;
  }
  .box {
    position: absolute;
  }
  .side {
    position: absolute;
    inset: -0.5em;
    width: 1em;
    height: 1em;
    padding: 0.045em;
    background: #23262d;
  }
  .sticker {
    height: 100%;
    backface-visibility: hidden;
    font-size: 0.35em;
  }
  .F {
    transform: translateZ(0.5em);
  }
  .B {
    transform: rotateY(180deg) translateZ(0.5em);
  }
  .R {
    transform: rotateY(90deg) translateZ(0.5em);
  }
  .L {
    transform: rotateY(-90deg) translateZ(0.5em);
  }
  .U {
    transform: rotateX(90deg) translateZ(0.5em);
  }
  .D {
    transform: rotateX(-90deg) translateZ(0.5em);
  }
  button {
    position: absolute;
    inset: 0 0 auto auto;
    font-size: 0.8rem;
  }
  @media (prefers-reduced-motion: no-preference) {
    #body:not(.dragged) {
      transition: transform 0.45s ease-in-out;
    }
  }
`;

/** @extends {Part<Settings & { looked: Angles | null }>} */
class Cube extends Part {
  /** @type {{ x: number, y: number, angles: Angles, place: number | null } | null} */
  #drag = null;
  /** @type {Animation[]} */
  #spinning = [];

  constructor() {
    super({ colors: NO_COLORS, looked: null }, sheet, trailSheet);
  }

  /** @param {Settings} settings */
  set settings({ colors, lit, spin, trails, from, canTurn, arrow, finger, marked }) {
    const before = this.state;
    this.set({
      colors,
      lit,
      spin,
      trails,
      from,
      canTurn,
      arrow,
      finger,
      marked,
      looked: from === before.from ? before.looked : null,
    });
    if (spin === before.spin) return;
    for (const animation of this.#spinning.splice(0)) animation.cancel();
    if (spin && !matchMedia("(prefers-reduced-motion: reduce)").matches) this.#spin(spin);
  }

  get #angles() {
    return this.state.looked ?? this.state.from ?? FRONT;
  }

  /** The layer has its new colors already, so it comes in from where it was. @param {Spin} spin */
  #spin({ turn: { layer, quarters }, ms }) {
    const { axis, depths } = geometry.layers[layer];
    const timing = { duration: ms * Math.sqrt(Math.abs(quarters)), easing: "ease-in-out" };
    geometry.nodes.forEach(({ position }, at) => {
      const box = this.find("#body")?.children[at];
      if (!box || !depths.includes(dot(position, axis))) return;
      const transform = [-90 * quarters, 0].map(
        (angle) => `rotate3d(${onScreen(axis)},${angle}deg) ${moved(position)}`,
      );
      this.#spinning.push(box.animate({ transform }, timing));
    });
  }

  /** The turn that carries a sticker most nearly along a drag. @param {number} place @param {number[]} drag */
  #turnFor(place, [dx, dy]) {
    const { normal } = faceOf(place);
    const [{ position }] = geometry.nodes.filter(({ places }) => places.includes(place));
    const matrix = new DOMMatrix(this.find("#body")?.style.transform);
    const ways = geometry.layers
      .filter(({ axis, depths }) => !dot(axis, normal) && `${depths}` === `${dot(position, axis)}`)
      .map(({ name, axis }) => {
        const { x, y } = matrix.transformPoint(
          new DOMPoint(...onScreen(crossProduct(normal, axis))),
        );
        return { name, along: (x * dx + y * dy) / (Math.hypot(x, y) || 1) };
      });
    const [best] = ways.sort((a, b) => Math.abs(b.along) - Math.abs(a.along));
    return geometry.turns[best.along > 0 ? best.name : `${best.name}'`];
  }

  /** @param {Angles} angles @param {number[]} by */
  #look({ pitch, yaw }, [dx, dy]) {
    this.set({ looked: { pitch: Math.max(-90, Math.min(90, pitch - dy)), yaw: yaw + dx } });
  }

  /** @param {PointerEvent & { target: Element }} event */
  #grab(event) {
    if (event.button || !event.isPrimary) return;
    const touched = this.state.canTurn && event.target.closest("[data-place]");
    const place = touched ? Number(touched.getAttribute("data-place")) : null;
    this.#drag = { x: event.clientX, y: event.clientY, angles: this.#angles, place };
    this.find("#scene")?.setPointerCapture(event.pointerId);
    if (event.pointerType === "mouse") this.find("#scene")?.focus({ preventScroll: true });
  }

  /** @param {PointerEvent} event */
  #pull(event) {
    if (!this.#drag || !event.isPrimary) return;
    const { x, y, angles, place } = this.#drag;
    const drag = [event.clientX - x, event.clientY - y];
    if (Math.hypot(...drag) < REACH) return;
    if (place === null)
      this.#look(
        angles,
        drag.map((pixels) => pixels / 2),
      );
    else {
      this.#drag = null;
      this.fire("turn", this.#turnFor(place, drag));
    }
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.key in ARROWS) this.#look(this.#angles, ARROWS[event.key]);
    else if (event.key === "Home") this.set({ looked: null });
    else return;
    event.preventDefault();
  }

  view() {
    const { colors, lit, trails, looked, canTurn, arrow, finger, marked } = this.state;
    const { pitch, yaw } = this.#angles;
    const transform = `rotateX(${pitch}deg) rotateY(${yaw}deg)`;
    /** @param {number[]} position */
    const project = (position) => {
      const { x, y, z } = new DOMMatrix(transform).transformPoint(
        new DOMPoint(...onScreen(position)),
      );
      return [x, y].map((along) => (along * EYE) / (EYE - z));
    };
    const boxes = geometry.nodes.map(({ position, places }) =>
      h(
        "div.box",
        { style: { transform: moved(position) } },
        geometry.faces.map((face) => {
          const place = places.find((one) => faceOf(one) === face);
          return h(
            `div.side.${face.name}`,
            { "data-place": place },
            place !== undefined &&
              sticker(colors[place], !lit || lit.includes(place), {
                class: marked?.includes(place) && "marked",
              }),
          );
        }),
      ),
    );
    return [
      h(
        "div#scene",
        {
          class: canTurn && "turnable",
          tabindex: 0,
          role: "img",
          "aria-label": `The cube. The arrow keys look around. ${describe(colors)}`,
          onpointerdown: this.#grab.bind(this),
          // WebKit would select the text that a drag goes on over.
          onmousedown: (/** @type {Event} */ event) => event.preventDefault(),
          onpointermove: this.#pull.bind(this),
          onlostpointercapture: () => (this.#drag = null),
          onpointercancel: () => this.set({ looked: null }), // it was a swipe, and the page scrolls
          onkeydown: this.#press.bind(this),
        },
        h(
          "div#body",
          {
            class: looked && "dragged",
            "aria-hidden": "true",
            style: { transform },
          },
          boxes,
        ),
        (trails || arrow) &&
          trailsView(trails ?? [], project, [
            arrow && arrowsOn(arrow, project),
            typeof finger === "number" && fingerOn(finger, project),
          ]),
      ),
      looked && h("button.quiet", { onclick: () => this.set({ looked: null }) }, "Front"),
    ];
  }
}

export const cube = define("rubik-cube", Cube);
