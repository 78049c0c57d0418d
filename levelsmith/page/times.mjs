// The playtest's results, as the CSV that `levelsmith calibrate` reads.

import { element } from "./dom.mjs";
import { loadGame, settings } from "./saves.mjs";

function csvField(value) {
  // A spreadsheet runs a field that starts like a formula, quoted or not, and some split fields at ; or a tab.
  const text = String(value).replace(/[^;\t\r\n]+/g, (part) => (/^[\s"]*[=+\-@]/.test(part) ? `'${part}` : part));
  return /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** A row for each level that was played. One that was only glanced at says nothing, and is left out. */
export function timesCsv(levels) {
  const rows = [["level", "seconds", "player", "completed", "hints", "mistakes"]];
  for (const level of new Map(levels.map((level) => [level.save, level])).values()) {
    const saved = loadGame(level);
    if (!saved || !wasPlayed(saved)) continue;
    const { seconds, completed, hints, mistakes } = saved.record;
    rows.push([level.id, Math.max(1, Math.round(seconds)), settings.player, Number(completed), hints, mistakes]);
  }
  return rows.map((row) => `${row.map(csvField).join(",")}\r\n`).join("");
}

const GLANCE_SECONDS = 10;

export function wasPlayed({ record, past, future }) {
  return record.completed || record.hints > 0 || record.seconds >= GLANCE_SECONDS || past?.length + future?.length > 0;
}

export function downloadTimes(levels) {
  const link = element("a");
  link.href = URL.createObjectURL(new Blob([timesCsv(levels)], { type: "text/csv" }));
  link.download = "times.csv";
  link.click();
}

export function clockText(seconds) {
  const whole = Math.floor(seconds);
  const pad = (number) => String(number).padStart(2, "0");
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  return `${hours ? `${hours}:${pad(minutes)}` : minutes}:${pad(whole % 60)}`;
}
