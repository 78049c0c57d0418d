// Progress and settings, in the browser's local storage. Where that is refused, they last until a reload.

const unsaved = new Map();

function readSave(key) {
  try {
    return JSON.parse(unsaved.get(key) ?? localStorage.getItem(`levelsmith:${key}`));
  } catch {
    return null;
  }
}

function writeSave(key, value) {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(`levelsmith:${key}`, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
}

export const savingFails = () => unsaved.size > 0;

export const settings = {
  player: "",
  checking: "rules",
  theme: "auto",
  tellWrong: true,
  combinations: true,
  rulesRead: [],
  ...readSave("settings"),
};

export function changeSetting(name, value) {
  settings[name] = value;
  writeSave("settings", settings);
}

/** What was saved of the level, or null if there is nothing that fits it. */
export function loadGame(level) {
  const saved = readSave(level.save);
  const fits = (cells) => Array.isArray(cells) && cells.length === level.rows * level.columns;
  return fits(saved?.entries) && fits(saved.marks) && Number.isFinite(saved.record?.seconds) ? saved : null;
}

export const saveGame = (game) => writeSave(game.level.save, game);

export function forgetGames(levels) {
  for (const level of levels) if (loadGame(level)) writeSave(level.save, null);
}
