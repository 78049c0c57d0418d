// The playtest's results, as the CSV that `levelsmith calibrate` reads.

import { allPlayers } from "./players.mjs";
import { endlessLevels, loadSave, wasPlayed } from "./saves.mjs";

/** @import { Playable } from "./saves.mjs" */

/** @param {string | number} value */
function csvField(value) {
  // A spreadsheet runs a field that starts like a formula, quoted or not, and some split fields at ; or a tab.
  const text = String(value).replace(/[^;\t\r\n]+/g, (part) => (/^[\s"]*[=+\-@]/.test(part) ? `'${part}` : part));
  return /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** A level that is in no pack goes with its time. @param {Playable} level */
function cluesOf({ game, rows, columns, digits, groups, kinds }) {
  const clues = { game, rows, columns, digits, groups: groups.map(({ kind, cells, value, ways }) => ({ kind, cells, value, ways })), kinds };
  return JSON.stringify(clues).replaceAll(";", "\\u003b"); // So that csvField finds nothing in it to change.
}

/**
 * A row for each level that each player on this device has played.
 * @param {Playable[]} pack
 */
export function timesCsv(pack) {
  /** @type {(string | number)[][]} */
  const rows = [["level", "seconds", "player", "completed", "hints", "mistakes", "player_id", "clues"]];
  for (const player of allPlayers()) {
    const endless = endlessLevels(player);
    for (const level of new Map([...pack, ...endless].map((level) => [level.save, level])).values()) {
      const save = loadSave(player, level);
      if (!save || !wasPlayed(save)) continue;
      const { seconds, completed, hints, mistakes } = save.record;
      const clues = endless.includes(level) ? cluesOf(level) : "";
      rows.push([level.id, Math.max(1, Math.round(seconds)), player.name || player.id, Number(completed), hints, mistakes, player.id, clues]);
    }
  }
  return rows.map((row) => `${row.map(csvField).join(",")}\r\n`).join("");
}

/** @param {number} seconds */
export function clockText(seconds) {
  const whole = Math.floor(seconds);
  /** @param {number} number */
  const pad = (number) => String(number).padStart(2, "0");
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  return `${hours ? `${hours}:${pad(minutes)}` : minutes}:${pad(whole % 60)}`;
}
