// A screen: a part that is opened at an address, asks Python, and shows a refusal.

import { button, errorView } from "./controls.js";
import { Part } from "./part.js";
import { Refusal, send } from "./python.js";
import { css } from "./styles.js";

/** @import { Answers } from "./answers.js" */
/** @typedef {Record<string, string | undefined>} Fields */

class Outdated extends Error {}

const sheet = css`
  :host {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.75rem;
  }
`;

/**
 * @template State
 * @extends {Part<State & { refusal?: Refusal | null }>}
 */
export class Screen extends Part {
  /** The fields of the address, as it was opened. @type {Fields} */
  fields = {};
  /** What to try again. @type {() => unknown} */
  #failed = () => null;

  /** @param {State & {}} state @param {CSSStyleSheet[]} sheets */
  constructor(state, ...sheets) {
    super(state, sheet, ...sheets);
  }

  /** @param {Fields} fields */
  arrive(fields) {
    this.fields = { ...fields };
    return this.reporting(() => this.open());
  }

  /** Make the state that `fields` describe. @returns {unknown} */
  open() {
    return null;
  }

  /**
   * Python's answer. The work that asked ends here if another address was opened meanwhile.
   * @template {keyof Answers} Route
   * @param {Route} route
   * @param {object} [request]
   */
  ask(route, request) {
    return this.here(send(route, request));
  }

  /** @template T @param {Promise<T>} promise */
  here(promise) {
    const { fields } = this;
    return promise.finally(() => {
      if (fields !== this.fields || !this.isConnected) throw new Outdated();
    });
  }

  /** Do some work, and show its refusal if there is one. @param {() => unknown} work */
  async reporting(work) {
    this.state = { ...this.state, refusal: null };
    try {
      const working = work();
      this.draw();
      await working;
    } catch (error) {
      if (error instanceof Outdated) return;
      if (!(error instanceof Refusal)) throw error;
      this.#failed = work;
      this.state = { ...this.state, refusal: error };
      this.draw();
      this.find(".error")?.scrollIntoView({ block: "nearest" });
    }
  }

  refusalView() {
    const { refusal } = this.state;
    return (
      refusal &&
      errorView(
        refusal.message,
        !refusal.isFinal && button("Try again", () => this.reporting(this.#failed)),
      )
    );
  }
}

/** @param {string} name @param {CustomElementConstructor} type */
export const defineScreen = (name, type) => customElements.define(`${name}-screen`, type);
