// The first screen: every level, and how far the player has got with it.

import { byId, element } from "./dom.mjs";
import { layoutOf } from "./rules.mjs";
import { loadGame } from "./saves.mjs";
import { clockText, wasPlayed } from "./times.mjs";

const sizeText = ({ rows, columns }) => `${rows}×${columns}`;

export function levelSummary(level) {
  const grade = level.grade === "unsolved" ? "unrated" : level.grade;
  return [`${level.game === "kakuro" ? "Kakuro " : ""}${sizeText(level)}`, grade].filter(Boolean).join(" · ");
}

export function drawLevelList(levels) {
  const saves = levels.map(loadGame);
  const items = document.createDocumentFragment();
  levels.forEach((level, index) => {
    if (level.chapter && level.chapter !== levels[index - 1]?.chapter) items.append(element("h2", "", level.chapter));
    items.append(levelTile(level, index, saves[index]));
  });
  byId("tiles").replaceChildren(items);

  const solved = saves.filter((saved) => saved?.record.completed).length;
  byId("solved-count").textContent = `${solved} of ${levels.length} solved`;
  byId("solved-bar").style.setProperty("--done", solved / levels.length);
  const next = saves.findIndex((saved) => !saved?.record.completed);
  byId("continue").hidden = next < 0;
  byId("continue").href = `#${next + 1}`;
  byId("continue").textContent = `${saves[next] && wasPlayed(saves[next]) ? "Continue" : "Play"} level ${next + 1}`;
}

function levelTile(level, index, saved) {
  const done = saved?.record.completed;
  const status = done ? `✓ ${clockText(saved.record.seconds)}` : level.grade === "unsolved" ? "unrated" : level.grade;
  const tile = element(
    "a",
    done ? "tile solved" : "tile",
    element("b", "", index + 1),
    element("span", "", sizeText(level)),
    element("span", "status", status ?? ""),
  );
  tile.href = `#${index + 1}`;
  tile.dataset.grade = level.grade;
  if (saved && !done && wasPlayed(saved)) {
    const givens = level.groups.filter(({ kind }) => kind === "equals").length;
    const bar = element("span", "bar");
    bar.style.setProperty("--done", (saved.entries.filter(Boolean).length - givens) / (layoutOf(level).open.length - givens));
    tile.append(bar);
  }
  return tile;
}
