// Starts the page, and shows the list or a level as the address says.

import { countHidden, fillCombinationsSheet } from "./combinations.mjs";
import { connectControls } from "./controls.mjs";
import { connectSettings, connectSheets, openSheet, sheetById, showSettings } from "./dialogs.mjs";
import { byId, dropToast } from "./dom.mjs";
import { connectEndless, playEndless, stopMaking } from "./endless.mjs";
import { Game } from "./game.mjs";
import { Trail } from "./history.mjs";
import { loadCore, pageData } from "./kit.mjs";
import { allPlaces, drawLevelList, titlesOf } from "./level-list.mjs";
import { PlayScreen } from "./play.mjs";
import { currentPlayer } from "./players.mjs";
import { showRules, showRulesIfNew } from "./rules-sheet.mjs";
import { Stopwatch } from "./stopwatch.mjs";
import { guardDoubleTaps } from "./taps.mjs";
import { connectTimesSheet, drawTimesSheet } from "./times-sheet.mjs";
import { Viewport } from "./viewport.mjs";

/** @type {import("./saves.mjs").Playable[]} */
const pack = pageData.levels;
const core = await loadCore().catch((error) => {
  byId("unable").hidden = false;
  throw error;
});
const viewport = new Viewport();
const trail = new Trail(show);
const stopwatch = new Stopwatch({
  isRunning: () => screen?.game.solved === false && !document.querySelector("dialog[open]"),
  onTime: (/** @type {number} */ seconds) => screen?.addTime(seconds),
  onIdle: () => openSheet("pause-dialog"),
});
/** @type {PlayScreen | null} */
let screen = null;
/** Where the list was scrolled to, and the level that was opened last. */
const left = { top: 0, address: "" };

/** @param {string} address */
function show(address) {
  if (document.body.dataset.screen === "list") left.top = scrollY;
  screen?.save();
  screen = null;
  stopMaking();
  dropToast();
  const place = allPlaces(pack).find((place) => place.address === address);
  document.body.dataset.screen = place ? "play" : "list";
  if (place) showLevel(place);
  else showList();
}

function showList() {
  trail.address = "";
  drawLevelList(pack);
  scrollTo(0, left.top);
  const tile = /** @type {HTMLElement | null} */ (byId("tiles").querySelector(`[href="#${left.address}"]`));
  const box = tile?.getBoundingClientRect();
  if (box && (box.top < 0 || box.bottom > innerHeight)) tile?.scrollIntoView({ block: "center" });
  tile?.focus({ preventScroll: true });
}

/** @param {import("./level-list.mjs").Place} place */
function showLevel(place) {
  const { level, number, endless, address } = place;
  for (const [part, text] of Object.entries(titlesOf({ ...place, number: pageData.trial ?? number }))) byId(`level-${part}`).textContent = text;
  const isLast = !endless && number === pack.length;
  byId("next-level").setAttribute("href", endless ? "#endless" : isLast ? "#" : `#${number + 1}`);
  byId("next-level").textContent = isLast ? "All levels" : "Next level";
  left.address = address;
  document.body.classList.toggle("endless", endless);
  screen = new PlayScreen(new Game(core, level, currentPlayer()), viewport, stopwatch);
  if (!pageData.trial) showRulesIfNew(level);
}

/** Show what is stored now, which another tab may have changed. If it has changed the player, their list comes up. */
function redraw() {
  showSettings();
  if (sheetById("export-dialog").open) drawTimesSheet(pack);
  if (!screen) drawLevelList(pack);
  else if (screen.game.player.id === currentPlayer().id) screen.refresh();
  else trail.go("");
}

/** @param {string} address */
const go = (address) => trail.go(address);

document.title = byId("pack-title").textContent = pageData.title;
document.body.classList.toggle("trial", Boolean(pageData.trial));
guardDoubleTaps();
connectControls(() => screen);
connectSheets(() => trail.follow());
connectSettings(redraw);
connectTimesSheet(pack, redraw);
connectEndless(go);
byId("show-rules").addEventListener("click", () => showRules(screen?.game.level ?? pack[0]));
byId("ways-dialog").addEventListener("open", () => screen && fillCombinationsSheet(screen.game, screen.selected));
byId("hide-warning").onclick = () => document.body.classList.add("warned");
addEventListener("click", (event) => {
  const href = /** @type {Element} */ (event.target).closest('a[href^="#"]')?.getAttribute("href");
  if (!href || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (href === "#endless") playEndless(go);
  else go(href.slice(1));
});
// A long list is slow to draw, so a tab catches up only while it can be seen.
for (const change of ["storage", "visibilitychange"]) addEventListener(change, () => document.hidden || redraw());
addEventListener("resize", countHidden);
trail.start();
