// An element with one state, a view that is drawn from it, and styles that reach nothing else.

import { shared } from "./styles.js";
import { h, patch } from "./view.js";

/** @import { Child, Props, View } from "./view.js" */

/** @template State */
export class Part extends HTMLElement {
  #root = this.attachShadow({ mode: "open" });
  #presence = new AbortController();
  #isDrawing = false;

  /** @param {State} state @param {CSSStyleSheet[]} sheets */
  constructor(state, ...sheets) {
    super();
    this.state = state;
    this.#root.adoptedStyleSheets = [shared, ...sheets];
  }

  /** @returns {Child} */
  view() {
    return null;
  }

  /** @param {Partial<State>} changes */
  set(changes) {
    this.state = { ...this.state, ...changes };
    this.draw();
  }

  draw() {
    // Taking a focused box away fires its events, whose handlers may draw.
    if (this.#isDrawing) {
      queueMicrotask(() => this.draw());
      return;
    }
    this.#isDrawing = true;
    try {
      patch(this.#root, this.view());
    } finally {
      this.#isDrawing = false;
    }
  }

  /** @param {string} selector @returns {HTMLElement | null} */
  find(selector) {
    return this.#root.querySelector(selector);
  }

  /** @param {string} type @param {unknown} [detail] */
  fire(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }

  /** Aborted when this leaves the page. */
  get signal() {
    return this.#presence.signal;
  }

  /**
   * Listen until this leaves the page.
   * @param {EventTarget} target
   * @param {string} type
   * @param {(event: any) => unknown} listener
   */
  listen(target, type, listener) {
    target.addEventListener(type, listener, { signal: this.signal, passive: false });
  }

  /** Work now and then, until this leaves the page. @param {number} ms @param {() => void} work */
  every(ms, work) {
    const timer = setInterval(work, ms);
    this.signal.addEventListener("abort", () => clearInterval(timer));
  }

  disconnectedCallback() {
    this.#presence.abort();
  }
}

/**
 * Name a part. Returns the function that puts it in a view, with its settings and listeners.
 * @template Settings
 * @param {string} name
 * @param {new () => HTMLElement & { settings?: Settings }} type
 * @returns {(settings: Settings, props?: Props) => View}
 */
export function define(name, type) {
  customElements.define(name, type);
  return (settings, props) => h(name, { ...props, ".settings": settings });
}
