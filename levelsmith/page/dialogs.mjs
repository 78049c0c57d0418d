// The sheets that slide over the game: the menu and its settings, the rules, and the export.

import { byId, toast } from "./dom.mjs";
import { changeSetting, forgetGames, settings } from "./saves.mjs";
import { downloadTimes, timesCsv } from "./times.mjs";

export function connectDialogs(levels, screen, redraw) {
  for (const dialog of document.querySelectorAll("dialog")) {
    // A click on the backdrop lands on the dialog itself.
    dialog.addEventListener("click", ({ target }) => {
      if (target === dialog || target.closest("[data-closes]")) dialog.close();
    });
  }
  for (const button of document.querySelectorAll("[data-opens]")) {
    button.addEventListener("click", () => byId(button.dataset.opens).showModal());
  }
  byId("show-rules").addEventListener("click", () => showRules(screen.game?.level ?? levels[0]));
  connectSettings(redraw);
  connectExport(levels, redraw);
}

function connectSettings(redraw) {
  const deviceIsDark = matchMedia("(prefers-color-scheme: dark)");
  const applyTheme = () => {
    const dark = settings.theme === "auto" ? deviceIsDark.matches : settings.theme === "dark";
    document.documentElement.classList.toggle("dark", dark);
  };
  deviceIsDark.onchange = applyTheme;
  for (const input of byId("menu-dialog").querySelectorAll("input")) {
    const isSwitch = input.type === "checkbox";
    input.checked = isSwitch ? settings[input.name] : settings[input.name] === input.value;
    input.onchange = () => {
      changeSetting(input.name, isSwitch ? input.checked : input.value);
      applyTheme();
      redraw();
    };
  }
  applyTheme();
}

function connectExport(levels, redraw) {
  const refresh = () => {
    byId("player").value = settings.player;
    byId("csv").value = timesCsv(levels);
  };
  // Calibration tells players apart by name, so one who gives none still gets a name of their own.
  const nameStranger = () => changeSetting("player", `player-${Math.random().toString(36).slice(2, 7)}`);
  if (!settings.player) nameStranger();
  byId("show-export").addEventListener("click", refresh);
  byId("player").oninput = ({ target }) => {
    if (target.value.trim()) changeSetting("player", target.value.trim());
    byId("csv").value = timesCsv(levels);
  };
  byId("csv").onfocus = ({ target }) => target.select();
  byId("download").onclick = () => downloadTimes(levels);
  byId("forget").onclick = () => {
    if (!confirm("Erase the progress and times of every level here?")) return;
    forgetGames(levels);
    nameStranger();
    changeSetting("rulesRead", []);
    byId("export-dialog").close();
    redraw();
    toast("Ready for a new player.");
  };
}

/** Only the rules that this level uses. */
export function showRules(level) {
  const topics = ruleTopics(level);
  for (const node of byId("rules-dialog").querySelectorAll("[data-rule]")) {
    node.hidden = !topics.includes(node.dataset.rule);
  }
  byId("rules-digits").textContent = level.digits;
  changeSetting("rulesRead", [...new Set([...settings.rulesRead, ...topics])]);
  byId("rules-dialog").showModal();
}

export function showRulesIfNew(level) {
  if (ruleTopics(level).some((topic) => !settings.rulesRead.includes(topic))) showRules(level);
}

function ruleTopics({ game, groups }) {
  const kinds = groups.map(({ kind }) => kind).filter((kind) => kind !== "equals");
  return [game, ...new Set(kinds), ...(kinds.some((kind) => kind !== "box" && kind !== "strip") ? ["groups"] : [])];
}
