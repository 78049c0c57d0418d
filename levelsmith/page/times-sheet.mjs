// The sheet that exports times, and says whose turn it is.

import { sheetById } from "./dialogs.mjs";
import { byId, element, inputById, toast } from "./dom.mjs";
import { addPlayer, allPlayers, choosePlayer, currentPlayer, renamePlayer } from "./players.mjs";
import { endlessLevels, loadSave, storeEndlessLevels, storeSave } from "./saves.mjs";
import { timesCsv } from "./times.mjs";

/** @import { Playable } from "./saves.mjs" */

/** Players are numbered, since two may have one name, or none. */
export function playerTitles() {
  return new Map(allPlayers().map(({ id, name }, index) => [id, `Player ${index + 1}${name && `: ${name}`}`]));
}

/** @param {Playable[]} pack */
export function drawTimesSheet(pack) {
  const { id, name } = currentPlayer();
  const options = [...playerTitles()].map(([other, title]) => new Option(title, other, false, other === id));
  byId("players").replaceChildren(...options);
  if (inputById("player").value.trim() !== name) inputById("player").value = name;
  inputById("csv").value = timesCsv(pack);
}

/**
 * @param {Playable[]} pack
 * @param {() => void} redraw
 */
export function connectTimesSheet(pack, redraw) {
  byId("export-dialog").addEventListener("open", () => drawTimesSheet(pack));
  byId("csv").onfocus = () => inputById("csv").select();
  byId("player").oninput = () => {
    renamePlayer(inputById("player").value.trim());
    drawTimesSheet(pack);
  };
  byId("player").onchange = redraw; // A long list is too slow to draw at every key.
  byId("players").onchange = () => {
    choosePlayer(inputById("players").value);
    redraw();
  };
  byId("download").onclick = () => {
    const href = URL.createObjectURL(new Blob([timesCsv(pack)], { type: "text/csv" }));
    Object.assign(element("a"), { href, download: "times.csv" }).click();
  };
  byId("new-player").onclick = () => {
    addPlayer();
    sheetById("export-dialog").close();
    redraw();
    toast("Ready for a new player. Everyone's times are kept.");
  };
  byId("forget").onclick = () => {
    const player = currentPlayer();
    if (!confirm(`Erase the progress and times of ${playerTitles().get(player.id)}, in this pack and in endless play?`)) return;
    for (const level of [...pack, ...endlessLevels(player)]) if (loadSave(player, level)) storeSave(player, level, null);
    storeEndlessLevels(player, []);
    redraw();
  };
}
