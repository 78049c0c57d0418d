// How to play: only the rules that a level uses, each beside a picture, and what the level teaches if it is a tutorial.

import { Board } from "./board.mjs";
import { openSheet } from "./dialogs.mjs";
import { byId, element } from "./dom.mjs";
import { figureName } from "./figures.mjs";
import { kit } from "./kit.mjs";
import { columnOf, kindOf, rowOf, withValue } from "./level.mjs";
import { meet } from "./players.mjs";

/** @import { Group, Level } from "./level.mjs" */

const PICTURE_PIXELS = 84;

/**
 * What a tutorial teaches: a technique, or a kind of group, whose rule is in the sheet anyway.
 * @param {Level} level
 */
export function lessonOf({ teaches = "" }) {
  return Object.hasOwn(kit.techniques, teaches) ? kit.techniques[teaches] : { name: teaches, meaning: "" };
}

/** @param {Level} level */
function topicsOf(level) {
  const kinds = level.groups.map((group) => kindOf(level, group)).filter(({ given }) => !given);
  // A studio may call its kind anything, and two studios the same, so theirs are known by their rules.
  const names = kinds.map(({ name, rule }) => (Object.hasOwn(kit.kinds, name) ? name : `rule:${rule}`));
  return [level.game, ...new Set(names), ...(kinds.some(({ drawn }) => drawn === "outline") ? ["groups"] : [])];
}

/**
 * A small board that holds just this group.
 * @param {Level} level
 * @param {Group} group
 */
function picture(level, group) {
  // Cells that lie apart are brought together.
  const [rows, columns] = [rowOf, columnOf].map((placeOf) =>
    [...new Set(group.cells.map((cell) => placeOf(level, cell)))].sort((one, other) => one - other),
  );
  const cells = group.cells.map((cell) => rows.indexOf(rowOf(level, cell)) * columns.length + columns.indexOf(columnOf(level, cell)));
  const node = element("div");
  new Board(node, { ...level, rows: rows.length, columns: columns.length, groups: [{ ...group, cells }] });
  node.style.setProperty("--cell", `${Math.min(38, Math.floor(PICTURE_PIXELS / Math.max(rows.length, columns.length)))}px`);
  node.setAttribute("aria-hidden", "true");
  return node;
}

/** The rules that the sheet has no words of its own for, with a picture of each figure. @param {Level} level */
function pictured(level) {
  const others = level.groups.filter((group) => {
    const { sign, given, complete, drawn } = kindOf(level, group);
    return !(sign || given || complete || drawn === "strip");
  });
  const smallestFirst = others.toSorted((one, other) => one.cells.length - other.cells.length);
  return [...new Set(others.map(({ kind }) => kind))].map((name) => {
    const groups = smallestFirst.filter(({ kind }) => kind === name);
    const figures = groups.map((group) => figureName(level, group));
    const { rule } = kindOf(level, groups[0]);
    // A rule that starts with an example, as "6? means" does, gets that number in its picture.
    const example = { ...groups[0], value: Number.parseInt(rule) || groups[0].value };
    const pictures = [...new Set(figures)].map((figure) => picture(level, { ...groups[figures.indexOf(figure)], value: example.value }));
    return element("figure", "", element("div", "pictures", ...pictures), element("figcaption", "", withValue(rule, example)));
  });
}

/** @param {Level} level */
export function showRules(level) {
  const topics = topicsOf(level);
  for (const node of byId("rules-dialog").querySelectorAll("[data-rule]")) {
    node.toggleAttribute("hidden", !topics.includes(node.getAttribute("data-rule") ?? ""));
  }
  const { name, meaning } = lessonOf(level);
  byId("lesson").hidden = !name;
  byId("lesson-name").textContent = name;
  byId("lesson-meaning").textContent = meaning;
  byId("rules-digits").textContent = String(level.digits);
  byId("kind-rules").replaceChildren(...pictured(level));
  openSheet("rules-dialog");
}

/** @param {Level} level */
export function showRulesIfNew(level) {
  if (meet([...topicsOf(level), ...(level.teaches ? [`lesson:${level.id}`] : [])])) showRules(level);
}
