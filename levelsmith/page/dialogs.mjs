// The sheets that slide over the game, and the settings in the menu.

import { byId, dropToast } from "./dom.mjs";
import { changeSetting, settings } from "./players.mjs";

const deviceIsDark = matchMedia("(prefers-color-scheme: dark)");

/** @param {string} id */
export const sheetById = (id) => /** @type {HTMLDialogElement} */ (byId(id));

/** A sheet opens at its top, wherever its focus goes. @param {string} id */
export function openSheet(id) {
  const sheet = sheetById(id);
  dropToast();
  if (!sheet.open) sheet.showModal();
  sheet.scrollTop = 0;
  sheet.dispatchEvent(new Event("open"));
}

/** @param {() => void} moved Is told whenever a sheet opens or closes. */
export function connectSheets(moved) {
  for (const sheet of document.querySelectorAll("dialog")) {
    // A click on the backdrop lands on the dialog itself, and so does a drag that selects text and ends out there.
    let fromBackdrop = false;
    sheet.addEventListener("pointerdown", ({ target }) => (fromBackdrop = target === sheet));
    sheet.addEventListener("click", ({ target }) => {
      if ((target === sheet && fromBackdrop) || /** @type {Element} */ (target).closest("[data-closes]")) sheet.close();
    });
    // Later, so that going straight from one sheet to another is no move at all.
    sheet.addEventListener("open", () => setTimeout(moved));
    sheet.addEventListener("close", moved);
  }
  for (const button of document.querySelectorAll("[data-opens]")) {
    button.addEventListener("click", () => openSheet(button.getAttribute("data-opens") ?? ""));
  }
}

/** @param {() => void} redraw */
export function connectSettings(redraw) {
  deviceIsDark.onchange = showSettings;
  for (const input of byId("menu-dialog").querySelectorAll("input")) {
    input.onchange = () => {
      changeSetting(input.name, input.type === "checkbox" ? input.checked : input.value);
      showSettings();
      redraw();
    };
  }
  showSettings();
}

export function showSettings() {
  /** @type {Record<string, unknown>} */
  const chosen = settings();
  document.documentElement.classList.toggle("dark", chosen.theme === "auto" ? deviceIsDark.matches : chosen.theme === "dark");
  for (const input of byId("menu-dialog").querySelectorAll("input")) {
    input.checked = chosen[input.name] === (input.type === "checkbox" || input.value);
  }
}
