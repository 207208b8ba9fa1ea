// The smart cube's own screen: connecting it, its address, its battery, and setting it right.

import { box, button, errorView, form, link, MOVES } from "../lib/controls.js";
import { defineScreen, Screen } from "../lib/screen.js";
import { crossColor } from "../lib/settings.js";
import { h } from "../lib/view.js";
import { hasBluetooth, smart } from "./cube.js";
import { crossHold } from "./holds.js";
import { choose, disconnect, markSolved } from "./link.js";
import { live } from "./live.js";

const BRANDS =
  "GAN, MoYu's WCU models, QiYi, Tornado V4, GoCube, Rubik's Connected and Giiker can be connected.";
const BROWSERS =
  "This browser has no Web Bluetooth. Chrome, Edge and Opera have it on Android, Windows and macOS, and so does Samsung Internet. On an iPhone, the browser Bluefy does. Firefox and Safari do not.";
const INSECURE =
  "A browser offers Bluetooth only to a page at an https:// address, or on its own computer.";
const AWAY = "The picture catches up once the cube is back.";
const FINDING =
  "The browser hides it, and this cube needs it. Your cube's own app shows it. So does Chrome, at chrome://bluetooth-internals under Devices, on Android and Windows. It is asked for once.";

/** @extends {Screen<{}>} */
export default class Smart extends Screen {
  constructor() {
    super({});
  }

  connectedCallback() {
    this.listen(smart, "change", () => this.draw());
  }

  #connected() {
    const battery = smart.battery === null ? "" : ` Its battery is at ${smart.battery}%.`;
    const isAway = smart.status !== "on";
    return [
      h("p#status", {}, `${smart.name} is ${isAway ? "away" : "connected"}.${battery}`),
      live({ hold: crossHold(crossColor()) }),
      link("Open the timer", "#timer", "primary"),
      h("small", {}, isAway ? AWAY : "If this picture is wrong, solve your cube and say so."),
      h(
        "div.row",
        {},
        button("My cube is solved", markSolved, { class: "grow", disabled: isAway }),
        button("Disconnect", disconnect, { class: "grow" }),
      ),
    ];
  }

  #apart() {
    const [{ text, needsMac }, disabled] = [smart.trouble, smart.status === "connecting"];
    return [
      h("p", {}, `${BRANDS} Turn a face to wake yours.`),
      !disabled && text && errorView(text),
      needsMac &&
        form(
          ".stack",
          ({ mac }) => choose(mac),
          box("MAC address", {
            ...MOVES,
            name: "mac",
            placeholder: "AB:12:34:00:DE:EF",
            required: true,
          }),
          h("small", {}, FINDING),
          h("button.primary", { disabled }, "Use this address"),
        ),
      button(needsMac ? "Another cube" : "Connect", () => choose(), {
        class: !needsMac && "primary",
        disabled,
      }),
      disabled && button("Cancel", disconnect),
    ];
  }

  view() {
    return h(
      "section#smart.card.narrow",
      {},
      h("h2", {}, "Smart cube"),
      !hasBluetooth()
        ? [h("p", {}, isSecureContext ? BROWSERS : INSECURE), h("p.muted", {}, BRANDS)]
        : smart.isUsed
          ? this.#connected()
          : this.#apart(),
    );
  }
}

defineScreen("smart", Smart);
