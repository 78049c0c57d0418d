// The tools and the digits under the board.

import { byId, element, inputById, setClasses } from "./dom.mjs";
import { range } from "./level.mjs";

/** @import { Game } from "./game.mjs" */

/** @param {number} digits */
export function buildKeypad(digits) {
  const keys = range(digits, 1).map((digit) => {
    const key = element("button", "key", digit);
    key.dataset.digit = String(digit);
    return key;
  });
  byId("keys").replaceChildren(...keys);
  byId("keys").style.setProperty("--digits", String(digits));
  byId("keys").style.setProperty("--across", String(digits <= 5 ? digits : Math.ceil(digits / 2)));
}

/**
 * @param {Game} game
 * @param {number} selected
 * @param {boolean} noting
 */
export function drawKeypad(game, selected, noting) {
  const { level, entries, review, save } = game;
  const marks = game.visibleMarks(selected);
  byId("keys").classList.toggle("noting", noting);
  [...byId("keys").children].forEach((key, index) => {
    const digit = index + 1;
    const allPlaced = level.game === "square" && entries.filter((entry) => entry === digit).length >= level.rows;
    const seen = !review.candidates[selected].includes(String(digit));
    setClasses(key, { spent: noting ? seen : allPlaced, on: noting && marks.includes(digit) });
  });
  byId("notes").setAttribute("aria-pressed", String(noting));
  inputById("undo").disabled = !save.past.length;
  inputById("redo").disabled = !save.future.length;
}
