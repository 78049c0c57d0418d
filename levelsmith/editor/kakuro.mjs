// Drawing a Kakuro. The designer opens and blocks cells, and the strips follow.

import { openCells, range, runsAcross } from "../page/level.mjs";
import { moved } from "./draft.mjs";

/** @import { Draft, Group } from "./draft.mjs" */

/** Whether a cell is inside the clue border. @type {(draft: Draft, cell: number) => boolean} */
export const isInside = ({ columns }, cell) => cell >= columns && cell % columns > 0;

/** Where a half turn takes a cell that is inside the border. @type {(draft: Draft, cell: number) => number} */
export const opposite = ({ rows, columns }, cell) => (rows + 1) * columns - cell;

/**
 * The strips by where they start and which way they run.
 * @param {Draft} draft
 * @param {{ rows: number, columns: number }} board That they are to be put on.
 */
function stripsOn(draft, board) {
  return new Map(
    draft.groups.map((strip) => {
      const cells = strip.cells.map((cell) => moved(cell, draft, board));
      return [`${moved(Math.min(...strip.cells), draft, board)} ${runsAcross(draft, strip)}`, { ...strip, cells }];
    }),
  );
}

/**
 * A strip that keeps its cells keeps its clue, and one that starts where it did keeps the studio's keys.
 * @param {Draft} draft
 * @param {Set<number>} open
 * @returns {Draft}
 */
function withOpen(draft, open, { rows, columns } = draft) {
  const had = stripsOn(draft, { rows, columns });
  /** @type {Group[]} */
  const groups = [];
  for (const first of range(rows * columns).filter((cell) => open.has(cell))) {
    for (const step of [1, columns].filter((step) => !open.has(first - step))) {
      const cells = [];
      for (let cell = first; open.has(cell); cell += step) cells.push(cell);
      const old = had.get(`${first} ${step === 1}`);
      groups.push(old?.cells.length === cells.length ? { ...old, cells } : { kind: "strip", cells, own: old?.own });
    }
  }
  // The core colours strips that have no colours.
  return { ...draft, rows, columns, groups: groups.map((strip) => ({ ...strip, color: undefined })) };
}

/**
 * @param {Draft} draft
 * @param {number[]} cells
 * @param {boolean} blocked
 */
export function painted(draft, cells, blocked) {
  const open = new Set(openCells(draft));
  const changed = cells.filter((cell) => isInside(draft, cell) && open.has(cell) === blocked);
  for (const cell of changed) open[blocked ? "delete" : "add"](cell);
  return changed.length ? withOpen(draft, open) : draft;
}

/**
 * Cells that are added are blocked, so that no strip changes.
 * @param {Draft} draft
 * @param {number} rows
 * @param {number} columns
 */
export function resizedKakuro(draft, rows, columns) {
  const open = openCells(draft).map((cell) => moved(cell, draft, { rows, columns }));
  const board = { ...draft, rows, columns };
  return { ...withOpen(draft, new Set(open.filter((cell) => cell >= 0)), board), entries: undefined, marks: undefined };
}

/** @type {(rows: number, columns: number) => Draft} */
export const blankKakuro = (rows, columns) =>
  painted({ game: "kakuro", rows, columns, digits: 9, groups: [] }, range(rows * columns), false);

/**
 * The strips whose clues a blocked cell holds, the one across first.
 * @param {Draft} draft
 * @param {number} cell
 */
export function stripsFrom(draft, cell) {
  return [true, false].map((across) =>
    draft.groups.findIndex((strip) => Math.min(...strip.cells) === cell + (across ? 1 : draft.columns) && runsAcross(draft, strip) === across),
  );
}
