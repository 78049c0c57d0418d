// The first screen: every level, and how far the player has got with it.

import { byId, element, inputById } from "./dom.mjs";
import { givensOf, openCells } from "./level.mjs";
import { currentPlayer } from "./players.mjs";
import { lessonOf } from "./rules-sheet.mjs";
import { endlessLevels, loadSave, wasPlayed } from "./saves.mjs";
import { clockText } from "./times.mjs";
import { playerTitles } from "./times-sheet.mjs";

/** @import { Playable, Save } from "./saves.mjs" */
/** @typedef {{ level: Playable, number: number, endless: boolean, address: string }} Place */

const LEVELS_IN_A_BLOCK = 100;

/** @param {Playable} level */
const sizeText = ({ rows, columns }) => `${rows}×${columns}`;
/** @param {Playable} level */
const gradeText = ({ grade }) => (grade === "unsolved" ? "unrated" : (grade ?? ""));

/** @type {Record<string, Intl.DateTimeFormat>} */
const DATES = {
  day: new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "short", timeZone: "UTC" }),
  month: new Intl.DateTimeFormat("en-GB", { month: "long", year: "numeric", timeZone: "UTC" }),
  whole: new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "short", year: "numeric", timeZone: "UTC" }),
};

/** @type {(level: Playable, style: string) => string} */
const dateText = ({ date = "" }, style) => (/^\d{4}-\d\d-\d\d$/.test(date) && Date.parse(date) >= 0 ? DATES[style].format(new Date(date)) : date);

/**
 * The pack's levels, and then those that endless play has made for the player.
 * @param {Playable[]} pack
 * @returns {Place[]}
 */
export function allPlaces(pack) {
  return [pack, endlessLevels(currentPlayer())].flatMap((levels, endless) =>
    levels.map((level, index) => ({ level, number: index + 1, endless: endless > 0, address: `${endless ? "e" : ""}${index + 1}` })),
  );
}

/** What heads the play screen. @param {Place} place */
export function titlesOf({ level, number, endless }) {
  const name = dateText(level, "whole") || `${endless ? "Endless" : "Level"} ${number}`;
  const size = `${level.game === "kakuro" ? "Kakuro " : ""}${sizeText(level)}`;
  const about = level.teaches ? [`Learn: ${lessonOf(level).name}`] : [size, gradeText(level)];
  return { name, chapter: level.chapter ?? "", summary: about.filter(Boolean).join(" · ") };
}

/** @type {(place: Place, count: number) => string} */
function sectionOf({ level, number, endless }, count) {
  const first = number - ((number - 1) % LEVELS_IN_A_BLOCK);
  const block = count > LEVELS_IN_A_BLOCK ? `Levels ${first}–${Math.min(count, first + LEVELS_IN_A_BLOCK - 1)}` : "";
  return endless ? "Endless play" : level.chapter || dateText(level, "month") || block;
}

/**
 * The level last played, or if that is solved the next that is not.
 * @param {(Save | null)[]} saves
 */
function whereToGoOn(saves) {
  // 0.1.0's saves do not say when they were played, and of those one that is under way comes first.
  const times = saves.map((save) => save?.played ?? (save && wasPlayed(save) ? 2 - Number(save.record.completed) : 0));
  const last = times.reduce((latest, time, index) => (time > times[latest] ? index : latest), 0);
  const unsolved = saves.map((save) => !save?.record.completed);
  const replaying = saves[last]?.past.length && saves[last].replay;
  return replaying ? last : unsolved.includes(true, last) ? unsolved.indexOf(true, last) : unsolved.indexOf(true);
}

/** @param {Playable[]} pack */
export function drawLevelList(pack) {
  const player = currentPlayer();
  const places = allPlaces(pack);
  const saves = places.map(({ level }) => loadSave(player, level));
  const items = document.createDocumentFragment();
  const sections = places.map((place) => sectionOf(place, pack.length));
  places.forEach((place, index) => {
    if (sections[index] && sections[index] !== sections[index - 1]) items.append(element("h2", "", sections[index]));
    items.append(levelTile(place, saves[index]));
  });
  byId("tiles").replaceChildren(items);
  drawJump();

  const solved = saves.slice(0, pack.length).filter((save) => save?.record.completed).length;
  const titles = playerTitles();
  byId("solved-count").textContent = `${solved} of ${pack.length} solved`;
  byId("solved-bar").style.setProperty("--done", String(solved / pack.length));
  byId("player-name").textContent = titles.size > 1 ? (titles.get(player.id) ?? "") : "";
  const next = whereToGoOn(saves);
  byId("continue").hidden = next < 0;
  if (next < 0) return;
  const [{ address, endless, number }, save] = [places[next], saves[next]];
  byId("continue").setAttribute("href", `#${address}`);
  byId("continue").textContent = `${save && wasPlayed(save) ? "Continue" : "Play"} ${endless ? "endless" : "level"} ${number}`;
}

function drawJump() {
  const headings = [...byId("tiles").querySelectorAll("h2")];
  const jump = inputById("jump");
  jump.hidden = headings.length < 2;
  jump.replaceChildren(new Option("Go to…", ""), ...headings.map((heading, index) => new Option(heading.textContent, String(index))));
  jump.onchange = () => {
    if (jump.value) headings[Number(jump.value)].scrollIntoView();
    jump.value = "";
  };
}

/**
 * @param {Place} place
 * @param {Save | null} save
 */
function levelTile({ level, number, address }, save) {
  const done = save?.record.completed;
  const status = done ? `✓ ${clockText(save.record.seconds)}` : level.teaches ? "tutorial" : gradeText(level);
  const about = element("span", "", dateText(level, "day") || sizeText(level));
  const tile = element("a", done ? "tile solved" : "tile", element("b", "", number), about, element("span", "status", status));
  tile.setAttribute("href", `#${address}`);
  tile.dataset.grade = level.grade;
  if (save && !done && wasPlayed(save)) {
    const givens = givensOf(level).size;
    const bar = element("span", "bar");
    bar.style.setProperty("--done", String((save.entries.filter(Boolean).length - givens) / (openCells(level).length - givens)));
    tile.append(bar);
  }
  return tile;
}
