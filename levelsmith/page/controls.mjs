// Connects taps and keys to the play screen.

import { byId } from "./dom.mjs";

const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export function connectControls(screen) {
  const buttons = {
    undo: () => screen.undo(),
    redo: () => screen.redo(),
    erase: () => screen.erase(),
    notes: () => screen.toggleNotes(),
    hint: () => screen.hint(),
    "hint-next": () => screen.hint(),
    "hint-back": () => screen.hintBack(),
    "hint-answer": () => screen.answerHint(),
    "hint-close": () => screen.closeHint(),
    pause: () => screen.pause(),
    rewind: () => screen.rewind(),
    "pencil-all": () => screen.pencilEverything(),
    restart: () => screen.restart(),
    replay: () => screen.restart(),
  };
  for (const [id, action] of Object.entries(buttons)) byId(id).addEventListener("click", action);

  byId("board").onclick = ({ target }) => {
    const node = target.closest(".open");
    if (node && screen.playing) screen.select(Number(node.dataset.cell));
  };
  byId("keys").onclick = ({ target }) => {
    if (target.dataset.digit) screen.type(Number(target.dataset.digit));
  };
  addEventListener("keydown", (event) => {
    if (!screen.playing || event.altKey || document.querySelector("dialog[open]")) return;
    const action = keyAction(screen, event);
    if (!action) return;
    event.preventDefault();
    action();
  });
  addEventListener("pagehide", () => screen.save());
  document.addEventListener("visibilitychange", () => document.hidden && screen.save());
}

function keyAction(screen, { key, code, shiftKey, ctrlKey, metaKey }) {
  const letter = key.toLowerCase();
  if (ctrlKey || metaKey) {
    return { z: () => (shiftKey ? screen.redo() : screen.undo()), y: () => screen.redo() }[letter];
  }
  if (key in ARROWS) return () => screen.step(...ARROWS[key]);
  // Some layouts need Shift to type a digit, so it makes a note only where it types something else.
  if (/^[1-9]$/.test(key)) return () => screen.type(Number(key));
  if (/^Digit[1-9]$/.test(code)) return () => screen.type(Number(code.at(-1)), screen.noting !== shiftKey);
  if (["Backspace", "Delete", "0"].includes(key)) return () => screen.erase();
  return {
    n: () => screen.toggleNotes(),
    h: () => screen.hint(),
    u: () => screen.undo(),
    p: () => screen.pause(),
    escape: () => screen.closeHint(),
  }[letter];
}
