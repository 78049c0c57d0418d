// What is kept for each player: their game of each level, and the levels that endless play made for them.

import { read, readText, write } from "./storage.mjs";

/** @import { Level } from "./level.mjs" */
/** @import { Player } from "./players.mjs" */
/** @typedef {Level & { id: string, save: string }} Playable `save` tells a level from a turned copy, which has its id. */
/** @typedef {[cell: number, entry: number, marks: string][]} Change */
/** @typedef {{ seconds: number, hints: number, mistakes: number }} Tally */
/**
 * @typedef {object} Save
 * @property {number[]} entries
 * @property {string[]} marks As written. They are crossed out only for display, so erasing a digit brings them back.
 * @property {Change[]} past What undo would do.
 * @property {Change[]} future What redo would do.
 * @property {Tally & { completed: boolean }} record Up to the first solve, since only that says how hard a level is.
 * @property {Tally} [replay] The go since Play again.
 * @property {string} hinted The digit that the last hint led to.
 * @property {number} [played] When it was last open. The clock has been counted up to then.
 */

const GLANCE_SECONDS = 10;

/** @type {(player: Player, level: Playable) => string} */
const keyOf = (player, level) => `${player.id}:${level.save}`;

/**
 * What was saved of the level, or null if there is nothing that fits it.
 * @param {Player} player
 * @param {Playable} level
 * @returns {Save | null}
 */
export function loadSave(player, level) {
  const key = keyOf(player, level);
  const saved = read(player.heir && readText(key) === null ? level.save : key);
  /** @param {unknown} cells */
  const fits = (cells) => Array.isArray(cells) && cells.length === level.rows * level.columns;
  const whole = fits(saved?.entries) && fits(saved.marks) && Number.isFinite(saved.record?.seconds);
  return whole ? { past: [], future: [], hinted: "", ...saved } : null;
}

/** @type {(player: Player, level: Playable, save: Save | null) => void} */
export const storeSave = (player, level, save) => write(keyOf(player, level), save);

/**
 * A level that was only glanced at says nothing about how hard it is.
 * @param {Save} save
 */
export function wasPlayed({ record, past, future }) {
  return record.completed || record.hints > 0 || record.seconds >= GLANCE_SECONDS || past.length + future.length > 0;
}

/** @type {(player: Player) => Playable[]} */
export const endlessLevels = (player) => read(`${player.id}:endless`) ?? [];

/** @type {(player: Player, levels: Playable[]) => void} */
export const storeEndlessLevels = (player, levels) => write(`${player.id}:endless`, levels);
