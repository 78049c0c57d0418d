// Starts the page. The address says what is on screen (#3 is the third level), so Back and reload work.

import { connectControls } from "./controls.mjs";
import { connectDialogs, showRulesIfNew } from "./dialogs.mjs";
import { byId } from "./dom.mjs";
import { drawLevelList, levelSummary } from "./level-list.mjs";
import { PlayScreen } from "./play.mjs";

const pack = JSON.parse(byId("pack").textContent);
const playScreen = new PlayScreen();

function followAddress() {
  const number = Number(location.hash.slice(1));
  const level = pack.levels[number - 1];
  playScreen.close();
  for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
  document.body.dataset.screen = level ? "play" : "list";
  if (!level) return drawLevelList(pack.levels);
  const isLast = number === pack.levels.length;
  byId("level-name").textContent = `Level ${number}`;
  byId("level-summary").textContent = levelSummary(level);
  byId("next-level").href = isLast ? "#" : `#${number + 1}`;
  byId("next-level").textContent = isLast ? "All levels" : "Next level";
  playScreen.open(level);
  showRulesIfNew(level);
}

document.title = byId("pack-title").textContent = pack.title;
connectControls(playScreen);
connectDialogs(pack.levels, playScreen, () => (playScreen.game ? playScreen.draw() : drawLevelList(pack.levels)));
addEventListener("hashchange", followAddress);
followAddress();
