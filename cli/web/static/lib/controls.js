// The controls that screens are made of.

import { isOn, setSetting } from "./settings.js";
import { h } from "./view.js";

/** @import { Child, Props } from "./view.js" */

/**
 * The second click of a double click does nothing, even where the first has put another button.
 * @param {Child} label
 * @param {() => unknown} act
 * @param {Props} props
 */
export function button(label, act, props = {}) {
  const onclick = (/** @type {MouseEvent} */ event) => event.detail < 2 && act();
  return h("button", { type: "button", onclick, ...props }, label);
}

/** As for a button, the second click of a double click does nothing. @param {MouseEvent} event */
export const onlyOnce = (event) => event.detail > 1 && event.preventDefault();

/** A button that may be pressed again and again. @type {typeof button} */
export const key = (label, act, props = {}) =>
  button(label, act, { onclick: () => act(), ...props });

/** @param {Child} label @param {string} href @param {string} [kind] */
export const link = (label, href, kind) => h("a.button", { href, class: kind }, label);

/**
 * A list to choose from. A chosen value that is not listed is added.
 * @param {string} label
 * @param {Record<string, string> | string[][]} labels by their values
 * @param {string} chosen
 * @param {(value: string) => unknown} choose
 */
export function choice(label, labels, chosen, choose) {
  const listed = Array.isArray(labels) ? labels : Object.entries(labels);
  const all = listed.some(([value]) => value === chosen) ? listed : [...listed, [chosen, chosen]];
  const onchange = (/** @type {{ target: HTMLSelectElement }} */ { target }) =>
    choose(target.value);
  return h(
    "label.field.grow",
    {},
    label,
    h(
      "select",
      { ".value": chosen, "aria-label": label, onchange },
      all.map(([value, text]) => h("option", { value }, text)),
    ),
  );
}

/** @param {string} label @param {boolean} isChecked @param {(isChecked: boolean) => unknown} set */
export function checkbox(label, isChecked, set) {
  const input = h("input", {
    type: "checkbox",
    ".checked": isChecked,
    onchange: () => set(!isChecked),
  });
  return h("label.check", { onclick: onlyOnce }, input, label);
}

/** A setting's checkbox. @param {string} label @param {string} name @param {{ draw(): void }} part */
export const toggle = (label, name, part) =>
  checkbox(label, isOn(name), (isChecked) => {
    setSetting(name, String(isChecked));
    part.draw();
  });

/** In the device's time zone. @param {number} at Unix milliseconds */
export const shownDate = (at) =>
  new Date(at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

/** For a box of moves, which a phone must not correct. */
export const MOVES = {
  class: "moves",
  spellcheck: "false",
  autocomplete: "off",
  autocapitalize: "off",
  autocorrect: "off",
};

/** A box to type in; with `rows`, of several lines. @param {Child} label @param {Props} props */
export const box = (label, props) =>
  h("label.field.grow", {}, h("span", {}, label), h(props.rows ? "textarea" : "input", props));

/**
 * @param {string} selector
 * @param {(values: Record<string, string>, form: HTMLFormElement) => unknown} submit
 * @param {Child[]} children
 */
export function form(selector, submit, ...children) {
  const onsubmit = (/** @type {SubmitEvent & { target: HTMLFormElement }} */ event) => {
    event.preventDefault();
    const values = [...new FormData(event.target)].map(([name, value]) => [name, String(value)]);
    submit(Object.fromEntries(values), event.target);
  };
  return h(`form${selector}`, { onsubmit }, children);
}

/** Lines after the first may point at a letter, so they are set evenly.
 * @param {string} message
 * @param {Child} [action]
 */
export function errorView(message, action) {
  const [first, ...others] = message.split("\n");
  return h(
    "div.error",
    { role: "alert" },
    h("p", {}, first.charAt(0).toUpperCase() + first.slice(1)),
    others.length > 0 && h("pre", {}, others.join("\n")),
    action,
  );
}

/** What is folded away under a title. @param {string} title @param {Child[]} children */
export const fold = (title, ...children) =>
  h("details.card", { key: title }, h("summary", {}, title), h("div.stack", {}, children));

/** @param {Child[]} header @param {Child[][]} rows */
export const table = (header, rows) =>
  h(
    "table",
    {},
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        header.map((one) => h(one ? "th" : "td", {}, one)),
      ),
    ),
    h(
      "tbody",
      {},
      rows.map((row) =>
        h(
          "tr",
          {},
          row.map((one) => h("td", {}, one)),
        ),
      ),
    ),
  );

/** Whether a key is for the control that has the focus, or for the browser. @param {KeyboardEvent} event */
export function isTaken(event) {
  const [target] = event.composedPath();
  const isControl = target instanceof Element && target.matches("input, select, textarea");
  return isControl || event.ctrlKey || event.metaKey || event.altKey;
}
