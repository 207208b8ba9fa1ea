// The frame around every screen: the header, the notices and the bar of destinations.

// Before any screen: WebKit fails if two imports wait for one module that awaits.
import "./cube/geometry.js";
import { go, href, redirect, watch } from "./lib/address.js";
import { button } from "./lib/controls.js";
import { forGood, forNow } from "./lib/memory.js";
import { notices, notify } from "./lib/notices.js";
import { define, Part } from "./lib/part.js";
import { css } from "./lib/styles.js";
import { h } from "./lib/view.js";
import { hasBluetooth, smart } from "./smart/cube.js";

/** @import { Screen } from "./lib/screen.js" */
/** @typedef {keyof typeof DESTINATIONS} Destination */

/** Each with its first screen and its icon. */
const DESTINATIONS = {
  Learn: ["learn", "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14"],
  Timer: ["timer", "M12 5a8 8 0 1 0 .01 0zM12 9v4l3 2M9 2h6"],
  Practice: ["train", "M12 3a9 9 0 1 0 .01 0zM12 8a4 4 0 1 0 .01 0z"],
  Progress: ["progress", "M3 4v16h18M7 8l4 5 3-2 6 5"],
  Cube: ["solve", "M12 2l9 5v10l-9 5-9-5V7zM3 7l9 5 9-5M12 12v10"],
};

/**
 * By their names in the address. A screen's code is loaded when it is first opened.
 * @type {Record<string, [Destination | null, () => Promise<{ default: new () => Screen<any> }>]>}
 */
const SCREENS = {
  home: [null, () => import("./home.js")],
  settings: [null, () => import("./settings.js")],
  smart: [null, () => import("./smart/screen.js")],
  learn: ["Learn", () => import("./learn/learn.js")],
  course: ["Learn", () => import("./learn/course.js")],
  cases: ["Learn", () => import("./learn/sheets.js")],
  case: ["Learn", () => import("./learn/case.js")],
  warmups: ["Cube", () => import("./learn/warmups.js")],
  timer: ["Timer", () => import("./timer/timer.js")],
  times: ["Timer", () => import("./timer/times.js")],
  average: ["Timer", () => import("./timer/average.js")],
  train: ["Practice", () => import("./practice/practice.js")],
  progress: ["Progress", () => import("./progress/progress.js")],
  solve: ["Cube", () => import("./solve/solve.js")],
  review: ["Cube", () => import("./solve/review.js")],
  play: ["Cube", () => import("./solve/play.js")],
};
/** The bar leads back to these as they were left. */
const RESUMED = ["train", "solve", "review", "play"];

const sheet = css`
  :host {
    max-width: 68rem;
    margin: auto;
    padding: 0 0.75rem calc(var(--bar) + 1rem);
  }
  header {
    display: flex;
    align-items: center;
    gap: 0.75rem;
    height: 3rem;
  }
  header > a,
  h1 a {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    min-height: 44px;
    color: inherit;
    text-decoration: none;
  }
  h1 {
    font-size: 1.1rem;
  }
  #connect.on {
    color: var(--good);
  }
  #connect.lost {
    color: var(--bad);
  }
  #busy {
    flex: 1;
    min-width: 0;
    font-size: 0.75rem;
    line-height: 1.1;
    color: var(--muted);
  }
  #busy progress {
    display: block;
    width: 100%;
    max-width: 14rem;
    height: 0.5rem;
  }
  nav {
    position: fixed;
    z-index: 2;
    inset: auto 0 0;
    display: flex;
    height: var(--bar);
    padding-bottom: env(safe-area-inset-bottom);
    border-top: 1px solid var(--line);
    background: var(--card);
  }
  nav a {
    flex: 1;
    display: grid;
    place-content: center;
    justify-items: center;
    color: var(--muted);
    font-size: 0.75rem;
    text-decoration: none;
  }
  nav [aria-current] {
    color: var(--accent);
    font-weight: 700;
  }
  svg {
    width: 24px;
    height: 24px;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .notice {
    margin-bottom: 0.75rem;
  }
  @media print {
    header,
    #notices {
      display: none;
    }
  }
  @media (width >= 800px) {
    header {
      height: 4rem;
    }
    nav {
      position: static;
      height: auto;
      margin-left: 1.5rem;
      border: 0;
      background: none;
    }
    nav a {
      display: flex;
      align-items: center;
      gap: 0.4rem;
      padding: 0.6rem 0.9rem;
      border-radius: 10px;
      font-size: 1rem;
    }
    nav [aria-current] {
      background: var(--tint);
    }
  }
`;

/** @extends {Part<{ name: string, fields?: object }>} */
class Frame extends Part {
  /** @type {Screen<any> | null} */
  #screen = null;

  constructor() {
    super({ name: "" }, sheet);
  }

  connectedCallback() {
    this.listen(notices, "change", () => this.draw());
    this.listen(smart, "change", () => this.draw());
    this.listen(window, "setting", () => this.draw());
    this.listen(window, "click", (event) => {
      const [text] = event.composedPath();
      if (
        text instanceof Element &&
        text.closest(".moves, .scramble, #say, #task, #hints, #held") &&
        !text.closest("a, button, input, textarea, dialog, .foreign")
      )
        import("./cube/turn-card.js").then(({ showTurnAt }) => showTurnAt(text, event));
    });
    watch(
      (name, fields) => this.#open(name, fields),
      (name, address) => this.#keep(name, address),
    );
  }

  /** @param {string} name @param {string} address */
  #keep(name, address) {
    if (!RESUMED.includes(name)) return;
    forNow.set(`left ${name}`, address);
    forNow.set(`left ${SCREENS[name][0]}`, address);
  }

  /** @param {string} name @param {Record<string, string>} fields */
  async #open(name, fields) {
    if (!Object.hasOwn(SCREENS, name)) {
      const last = (!name && forGood.get("screen")) || "";
      redirect(Object.hasOwn(SCREENS, last) ? last : "home");
      return;
    }
    const [destination, load] = SCREENS[name];
    if (destination) forGood.set("screen", DESTINATIONS[destination][0]);
    document.title = destination ? `${destination} · rubik` : "rubik";
    if (name !== this.state.name) this.find("main")?.replaceChildren();
    this.set({ name, fields });
    const loaded = await load().catch(() => null);
    if (fields !== this.state.fields) return;
    notify("screen", loaded ? "" : "This screen could not be loaded. Check the connection.", true);
    if (!loaded) return;
    if (!this.#screen?.isConnected) {
      this.#screen = new loaded.default();
      this.find("main")?.append(this.#screen);
      scrollTo(0, 0);
    }
    this.#screen.arrive(fields);
    setTimeout(() => dispatchEvent(new Event("drawn")), 20);
  }

  /** @param {string} destination @param {string[]} place */
  #link(destination, [name, icon]) {
    const isOpen = SCREENS[this.state.name]?.[0] === destination;
    const address = (!isOpen && forNow.get(`left ${destination}`)) || href(name);
    return h(
      "a",
      { href: address, "aria-current": isOpen && "page" },
      h("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, h("path", { d: icon })),
      destination,
    );
  }

  /** One tap connects a cube. Its screen opens only where there is more to say. */
  #smartLink() {
    const level = smart.battery === null ? "" : ` ${smart.battery}%`;
    const labels = {
      off: "Connect",
      connecting: "Connecting…",
      on: `Cube${level}`,
      lost: "Cube away",
    };
    const onclick = async (/** @type {MouseEvent} */ event) => {
      if (!hasBluetooth() || smart.status !== "off") return;
      event.preventDefault();
      if (event.detail > 1) return;
      this.find("#connect")?.blur();
      await (await import("./smart/link.js")).choose();
      if (smart.trouble.text) go("smart");
    };
    return h("a#connect", { href: "#smart", class: smart.status, onclick }, labels[smart.status]);
  }

  view() {
    const { busy, shown } = notices;
    const icon = new URL("icon.svg", import.meta.url).href;
    return [
      h(
        "header",
        {},
        h(
          "h1",
          {},
          h(
            "a",
            { href: "#home" },
            h("img", { src: icon, alt: "", width: 24, height: 24 }),
            "rubik",
          ),
        ),
        h(
          "nav",
          { "aria-label": "Destinations" },
          Object.entries(DESTINATIONS).map((one) => this.#link(...one)),
        ),
        h(
          "div#busy",
          { role: "status" },
          busy && h("label", {}, busy.words, h("progress", { value: busy.share })),
        ),
        this.#smartLink(),
        h("a", { href: "#settings" }, "Settings"),
      ),
      h(
        "div#notices",
        { role: "status" },
        [...shown.values()].map(({ text, offersReload }) =>
          h("div.notice", {}, text, offersReload && button("Reload", () => location.reload())),
        ),
      ),
      h("main", { isOwn: true }),
    ];
  }
}

define("rubik-frame", Frame);
