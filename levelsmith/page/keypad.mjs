// What sits under the board: the selected cell's combinations, the tools and the digits.

import { remainingCombinations } from "./combinations.mjs";
import { byId, element, setClasses } from "./dom.mjs";
import { allDigits, layoutOf, unseenDigits } from "./rules.mjs";

export function buildKeypad(level) {
  const keys = allDigits(level).map((digit) => {
    const key = element("button", "key", digit);
    key.dataset.digit = digit;
    return key;
  });
  byId("keys").replaceChildren(...keys);
  byId("keys").style.setProperty("--across", level.digits <= 5 ? level.digits : Math.ceil(level.digits / 2));
}

export function drawKeypad(game, selected, noting) {
  const { level, entries } = game;
  const unseen = unseenDigits(level, entries, selected);
  const marks = game.visibleMarks(selected);
  byId("keys").classList.toggle("noting", noting);
  for (const key of byId("keys").children) {
    const digit = Number(key.dataset.digit);
    const allPlaced = level.game === "square" && entries.filter((entry) => entry === digit).length >= level.rows;
    setClasses(key, { spent: noting ? !unseen.includes(digit) : allPlaced, on: noting && marks.includes(digit) });
  }
  byId("notes").setAttribute("aria-pressed", noting);
  byId("undo").disabled = !game.past.length;
  byId("redo").disabled = !game.future.length;
}

export function drawCombinations({ level, entries }, selected, wanted) {
  const groups = layoutOf(level)
    .groupsAt[selected].map((index) => level.groups[index])
    .filter(({ kind }) => kind !== "box" && kind !== "equals")
    .sort((one, other) => Number(other.across) - Number(one.across));
  // The clue is shown regardless: on a large board it may have scrolled out of sight.
  const rows = groups.map((group) => {
    const arrow = group.kind === "strip" ? (group.across ? " →" : " ↓") : "";
    const chips = wanted ? combinationChips(level, entries, group) : [];
    return element("div", "ways", element("b", "", group.label + arrow), element("div", "chips", ...chips));
  });
  byId("combinations").replaceChildren(...rows);
}

function combinationChips(level, entries, group) {
  const held = group.cells.map((cell) => entries[cell]).filter(Boolean).sort().join("");
  const ways = remainingCombinations(level, entries, group);
  if (!ways.length) return [element("span", "no-way", "No combination fits")];
  return ways.map((digits) => element("span", "chip", element("i", "", held), digits.join("")));
}
