// The 3D cube: a box for each node. A turn spins some boxes, then repaints them where they were.

import { html, wantsStillness } from "./dom.js";
import { dot, geometry, paint } from "./geometry.js";

const FRONT = { pitch: -27, yaw: -34 };
export const BELOW = { pitch: 38, yaw: -34 };
const onScreen = ([x, y, z]) => [x, -y, z]; // CSS has y pointing down

export class Cube {
  stickers = [];
  #boxes = [];
  #body = html("div", { class: "cube", "aria-hidden": "true" });
  #layer = html("div", { class: "layer" });
  #animation = null;

  constructor(scene, onLook) {
    for (const { position, places } of geometry.nodes) {
      const box = html("div", { class: "box" });
      const offset = onScreen(position).map((step) => `${step}em`);
      box.style.transform = `translate3d(${offset})`;
      geometry.faces.forEach(({ name }, face) => {
        const side = box.appendChild(html("div", { class: `side side-${name}` }));
        const place = places.find((one) => Math.floor(one / 9) === face);
        if (place === undefined) return;
        side.dataset.place = place;
        this.stickers[place] = side.appendChild(html("span", { class: "sticker" }));
      });
      this.#boxes.push({ box, position });
      this.#body.append(box);
    }
    this.#body.append(this.#layer);
    scene.append(this.#body);
    this.onLook = onLook;
    this.look();
  }

  /** Look from these angles, in degrees; from the front if there are none. */
  look(view = FRONT, gliding = false) {
    this.view = { pitch: Math.max(-90, Math.min(90, view.pitch)), yaw: view.yaw };
    this.#body.classList.toggle("gliding", gliding);
    this.#body.style.transform = `rotateX(${this.view.pitch}deg) rotateY(${this.view.yaw}deg)`;
    this.onLook(view === FRONT);
  }

  /** The way that one of the cube's directions points on the screen. */
  project(vector) {
    return new DOMMatrix(this.#body.style.transform).transformPoint(
      new DOMPoint(...onScreen(vector)),
    );
  }

  /** Paint the stickers, and end any turn. */
  show(colors, dimmed) {
    this.#animation?.cancel();
    this.#body.append(...this.#layer.children);
    this.stickers.forEach((sticker, place) => paint(sticker, colors[place], dimmed?.[place]));
  }

  /** Spin a layer. Resolves to false if `show` cut it short; else `show` must follow. */
  async spin({ layer, quarters }, ms) {
    if (wantsStillness() || document.hidden || !ms) return true;
    const { axis, depths } = geometry.layers[layer];
    const turning = this.#boxes.filter(({ position }) => depths.includes(dot(position, axis)));
    this.#layer.append(...turning.map(({ box }) => box));
    const transform = [0, 90 * quarters].map((angle) => `rotate3d(${onScreen(axis)},${angle}deg)`);
    const duration = ms * Math.sqrt(Math.abs(quarters));
    this.#animation = this.#layer.animate(
      { transform },
      { duration, easing: "ease-in-out", fill: "forwards" },
    );
    return this.#animation.finished.then(
      () => true,
      () => false,
    );
  }
}
