// The browser's history mirrors what is on screen: the list, then perhaps a level (#3), then perhaps a sheet.
// So Back always goes up one, and going from level to level piles nothing up.

import { pageData } from "./kit.mjs";

const SHEET = "sheet";

export class Trail {
  /** The level on screen, or "" for the list. */
  address = "";
  /** Whether the browser is on its way back, at our asking. */
  #returning = false;
  /** The entries beneath and at the present one. Each holds this list as its state. */
  #steps = [""];

  /**
   * @param {(address: string) => void} show Puts a level or the list on screen.
   * @param {string[]} beneath What lies under a level: the list, unless there is none.
   */
  constructor(show, beneath = [""]) {
    this.show = show;
    this.beneath = beneath;
  }

  start() {
    if (pageData.trial) return this.go("1");
    history.scrollRestoration = "manual";
    addEventListener("popstate", () => this.#moved());
    const address = location.hash.slice(1);
    if (!history.state) history.replaceState([""], "", "#");
    this.go(address);
  }

  /** @param {string} address */
  go(address) {
    closeSheets();
    this.address = address;
    this.show(address);
    this.follow();
  }

  /** Bring the history into line with the screen. */
  follow() {
    if (this.#returning || pageData.trial) return;
    const wanted = [...this.beneath, ...(this.address ? [this.address] : []), ...(document.querySelector("dialog[open]") ? [SHEET] : [])];
    /** @type {string[]} */
    const had = history.state;
    const differs = had.findIndex((step, depth) => step !== wanted[depth]);
    // The entries that are right are kept, and the first wrong one is written over.
    const keep = differs < 0 ? had.length : Math.min(differs + 1, wanted.length);
    if (keep < had.length) {
      this.#returning = true;
      history.go(keep - had.length);
      return;
    }
    if (differs >= 0) history.replaceState(wanted.slice(0, keep), "", `#${this.address}`);
    for (let depth = keep; depth < wanted.length; depth++) history.pushState(wanted.slice(0, depth + 1), "", `#${this.address}`);
    this.#steps = wanted;
  }

  #moved() {
    const ours = this.#returning;
    this.#returning = false;
    // An address typed by hand comes as a new entry on top.
    if (!history.state) history.replaceState([...this.#steps, "typed"], "");
    if (ours) return this.follow();
    const address = location.hash.slice(1);
    if (address !== this.address) return this.go(address);
    closeSheets();
    this.follow();
  }
}

function closeSheets() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}
