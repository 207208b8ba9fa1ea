// The Settings screen.

import { crossChoice } from "./cube/cross-choice.js";
import { choice, link, toggle } from "./lib/controls.js";
import { isSite } from "./lib/ends.js";
import { sendChanges } from "./lib/history.js";
import { defineScreen, Screen } from "./lib/screen.js";
import { crossColor, setSetting, setting } from "./lib/settings.js";
import { h } from "./lib/view.js";

/** @extends {Screen<{}>} */
export default class Settings extends Screen {
  constructor() {
    super({});
  }

  /** A history has the cuber's settings, and may have other ones than this browser. */
  async open() {
    await this.here(sendChanges()).catch(() => null);
    this.draw();
  }

  view() {
    /** @param {string} name @returns {(value: string) => void} */
    const keep = (name) => (value) => {
      setSetting(name, value);
      this.draw();
    };
    const methods = { "": "CFOP", roux: "Roux", zz: "ZZ" };
    const themes = { "": "As the device", light: "Light", dark: "Dark" };
    return h(
      "section.card.narrow",
      {},
      h("h2", {}, "Settings"),
      crossChoice(crossColor(), keep("cross")),
      choice("Method", methods, setting("method"), keep("method")),
      choice("Theme", themes, setting("theme"), keep("theme")),
      toggle("Letters on stickers", "letters", this),
      toggle("Left-handed solutions", "left-handed", this),
      h(
        "div.row",
        {},
        isSite && link("Licenses", new URL("licenses.txt", import.meta.url).href, "quiet"),
      ),
    );
  }
}

defineScreen("settings", Settings);
