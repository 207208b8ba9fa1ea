// Making and finding elements. Text always goes in as text.

export const $ = (selector, within = document) => within.querySelector(selector);
export const $$ = (selector, within = document) => [...within.querySelectorAll(selector)];

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else element.setAttribute(name, value);
  }
  element.append(...children);
  return element;
}

/** An element. An attribute whose value is a function is a listener. */
export const html = (tag, attributes = {}, ...children) =>
  fill(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** Call `handle` with a form's fields, in place of sending it. Enter submits a one-line box too. */
export function onSubmit(form, handle) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    handle(Object.fromEntries(new FormData(form)));
  });
  $("textarea[name=scramble]", form)?.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    form.requestSubmit();
  });
}

/** A listener that skips the second click of a double click. */
export const once = (work) => (event) => event.detail !== 2 && work();

/** Choose a value that came from the address, even one that the list does not offer. */
export function choose(select, value) {
  if (![...select.options].some((option) => option.value === value)) {
    select.append(html("option", { value }, value.slice(0, 30)));
  }
  select.value = value;
}

export const wantsStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** The way that each arrow key points on the screen. */
export const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
