// Views: plain descriptions of elements, and the patch that makes the document match them.
// Text only ever becomes text nodes, so nothing that a user or a file says is read as markup.

/**
 * `onname` listens for an event, `.name` sets a property, `style` sets styles, and any other is
 * an attribute. A new `key` makes a new element. The children of one that `isOwn` are left alone.
 * @typedef {Record<string, any>} Props
 */
/** @typedef {{ tag: string, props: Props, children: Child[] }} View */
/** @typedef {View | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | { length: number, [at: number]: Child }} Child */

const SVG = "http://www.w3.org/2000/svg";

/** @type {WeakMap<Node, View>} */
const drawn = new WeakMap();

/**
 * @param {string} selector a tag, then perhaps `#id`, then any `.class`
 * @param {Props} props
 * @param {Child[]} children
 * @returns {View}
 */
export function h(selector, props = {}, ...children) {
  const [name, ...classes] = selector.split(".");
  const [tag, id = props.id] = name.split("#");
  const names = [...classes, ...[props.class].flat()].filter(Boolean).join(" ");
  return { tag, props: { ...props, id, class: names || null }, children };
}

/** @param {Child} child @returns {Leaf[]} */
const leaves = (child) => /** @type {Leaf[]} */ (/** @type {unknown[]} */ ([child]).flat(Infinity));

/**
 * Children are matched by their position, and one that is absent keeps its place as empty text.
 * @param {Element | ShadowRoot} parent
 * @param {Child} children
 */
export function patch(parent, children) {
  const views = leaves(children);
  views.forEach((view, at) => {
    const old = parent.childNodes.item(at);
    const node = view && typeof view === "object" ? element(parent, old, view) : text(old, view);
    if (!old) parent.append(node);
    else if (node !== old) old.replaceWith(node);
  });
  while (parent.childNodes.length > views.length) parent.lastChild?.remove();
}

/** @param {Node | null} old @param {Leaf} view */
function text(old, view) {
  const words = view || view === 0 ? String(view) : "";
  if (!(old instanceof Text)) return new Text(words);
  if (old.data !== words) old.data = words;
  return old;
}

/** @param {Element | ShadowRoot} parent @param {Node | null} old @param {View} view */
function element(parent, old, view) {
  const last = old && drawn.get(old);
  const isSame = last?.tag === view.tag && last.props.key === view.props.key;
  const isPicture = view.tag === "svg" || parent instanceof SVGElement;
  const make = () =>
    isPicture ? document.createElementNS(SVG, view.tag) : document.createElement(view.tag);
  const node = /** @type {HTMLElement} */ (isSame ? old : make());
  const before = isSame ? last.props : {};
  drawn.set(node, view);
  if (!view.props.isOwn) patch(node, view.children);
  for (const name of Object.keys({ ...before, ...view.props })) {
    setProp(node, name, view.props[name], before[name]);
  }
  return node;
}

/** @param {Event} event */
function dispatch(event) {
  drawn.get(/** @type {Node} */ (event.currentTarget))?.props[`on${event.type}`]?.(event);
}

/** @param {HTMLElement} node @param {string} name @param {any} value @param {any} before */
function setProp(node, name, value, before) {
  // What is being typed in a box stays, until the view gives the box another value.
  const isChoice = name === ".checked" || (name === ".value" && node.localName === "select");
  if ((value === before && !isChoice) || name === "key" || name === "isOwn") return;
  if (name.startsWith("on")) node.addEventListener(name.slice(2), dispatch);
  else if (name.startsWith(".")) Reflect.set(node, name.slice(1), value ?? "");
  else if (name === "style") {
    for (const one of Object.keys({ ...before, ...value })) {
      node.style.setProperty(one, value?.[one] ?? null);
    }
  } else if (value === false || value === null || value === undefined) node.removeAttribute(name);
  else node.setAttribute(name, value === true ? "" : value);
}
