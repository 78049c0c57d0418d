// Connects the buttons and the keys to the editor.

import { openSheet } from "../page/dialogs.mjs";
import { byId, inputById } from "../page/dom.mjs";
import { columnOf, rowOf } from "../page/level.mjs";
import { PALETTE } from "./kinds.mjs";

/** @import { Editor } from "./editor.mjs" */
/** @import { Screen } from "./screen.mjs" */
/** @typedef {(editor: Editor, back?: boolean) => void} Action `back` is whether Shift is held. */

/** @type {Record<string, Action>} */
const BUTTONS = {
  undo: (editor) => editor.travel("past"),
  redo: (editor) => editor.travel("future"),
  rub: (editor) => editor.rub(),
  "next-clue": (editor, back) => editor.nextClue(back ? -1 : 1),
  reverse: (editor) => editor.reverse(),
  reshape: (editor) => (editor.reshaping = !editor.reshaping),
  delete: (editor) => editor.remove(),
};

/** @type {Record<string, Action>} */
const KEYS = {
  backspace: BUTTONS.rub,
  delete: BUTTONS.delete,
  r: BUTTONS.reverse,
  u: BUTTONS.undo,
  enter: (editor, back) => (editor.reshaping ? editor.select(editor.selected) : BUTTONS["next-clue"](editor, back)),
  escape: (editor) => editor.select(editor.reshaping ? editor.selected : -1),
  " ": (editor) => editor.mark(),
  ".": (editor) => editor.cycle(),
  k: (editor, back) => {
    const { allPens, pen } = editor;
    editor.takePen(allPens[(allPens.indexOf(pen) + (back ? allPens.length - 1 : 1)) % allPens.length]);
  },
};

/** @type {Record<string, string>} Keys that press a button. */
const PRESSES = { f: "fill", s: "show-steps", p: "try", l: "show-levels" };
/** @type {Record<string, number[]>} */
const ARROWS = { arrowup: [-1, 0], arrowdown: [1, 0], arrowleft: [0, -1], arrowright: [0, 1] };

/** @type {(event: Event) => string | undefined} */
const valueOf = ({ target }) => /** @type {Element} */ (target).closest("button")?.value;

/** @param {Screen} screen */
export function connectControls(screen) {
  /** @param {Action} action */
  const act = (action, back = false) => {
    const { cursor } = screen.editor;
    screen.act((editor) => action(editor, back));
    if (screen.editor.cursor !== cursor) screen.reveal([screen.editor.cursor]);
  };
  for (const [id, action] of Object.entries(BUTTONS)) byId(id).addEventListener("click", () => act(action));
  byId("pens").onclick = (event) => act((editor) => editor.takePen(valueOf(event) ?? editor.pen));
  byId("digits").onclick = (event) => valueOf(event) && act((editor) => editor.type(Number(valueOf(event))));
  byId("kind").onchange = () => act((editor) => editor.convert(inputById("kind").value));
  byId("verdict").onclick = () => screen.finding?.draft === screen.editor.draft && screen.reveal(screen.finding.cells);
  byId("show-steps").onclick = byId("steps-close").onclick = () => screen.toggleSteps();
  byId("step").oninput = () => screen.steps?.go(inputById("step").valueAsNumber);
  byId("step-back").onclick = () => screen.steps?.go(screen.steps.at - 1);
  byId("step-on").onclick = () => screen.steps?.go(screen.steps.at + 1);
  byId("step-hardest").onclick = () => screen.steps?.goToHardest();
  // A button that was clicked must not keep Space and Enter from the board.
  addEventListener("click", ({ detail, target }) => {
    if (detail && !(/** @type {Element} */ (target).closest("select"))) screen.focus();
  });

  /** @type {(step: number[], drawing: boolean) => void} */
  function move([down, right], drawing) {
    const { draft, cursor } = screen.editor;
    if (drawing && !screen.stroke) screen.beginStroke(cursor);
    const from = screen.stroke?.at ?? cursor;
    const [row, column] = [rowOf(draft, from) + down, columnOf(draft, from) + right];
    if (row < 0 || column < 0 || row >= draft.rows || column >= draft.columns) return;
    if (screen.stroke) screen.extendStroke(row * draft.columns + column);
    else act((editor) => editor.moveTo(row * draft.columns + column));
  }

  /** @param {number} way */
  function turnPage(way) {
    const next = screen.places[screen.places.indexOf(screen.editor.place) + way];
    if (next) screen.open(next);
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {(() => void) | undefined}
   */
  function commandFor({ key = "", code, shiftKey, ctrlKey, metaKey, target }) {
    const name = key.toLowerCase();
    const { steps } = screen;
    const focused = /** @type {Element} */ (target);
    if (ctrlKey || metaKey) {
      const action = { z: shiftKey ? BUTTONS.redo : BUTTONS.undo, y: BUTTONS.redo }[name];
      return name === "s" ? () => openSheet("save-dialog") : action && (() => act(action));
    }
    if (focused.matches("button") && ["enter", " "].includes(name)) return undefined;
    if (focused.matches("select") && ["enter", " ", ...Object.keys(ARROWS)].includes(name)) return undefined;
    if (steps && ["escape", "s"].includes(name)) return () => screen.toggleSteps();
    if (steps) return ARROWS[name] && (() => steps.go(steps.at + ARROWS[name][0] + ARROWS[name][1]));
    if (name === "escape" && screen.stroke) return () => screen.dropStroke();
    if (ARROWS[name]) return () => move(ARROWS[name], shiftKey);
    if (PRESSES[name]) return () => byId(PRESSES[name]).click();
    if (name === "?") return () => openSheet("help-dialog");
    if (name === "pageup" || name === "pagedown") return () => turnPage(name === "pageup" ? -1 : 1);
    const signed = name.length === 1 && PALETTE.find(({ typed }) => typed.includes(name));
    // Some layouts need Shift to type a digit.
    const digit = /^\d$/.test(key) ? key : signed ? undefined : /^Digit(\d)$/.exec(code)?.[1];
    /** @type {Action | undefined} */
    const action = digit ? (editor) => editor.type(Number(digit)) : signed ? (editor) => editor.convert(signed.name) : KEYS[name];
    return (
      action &&
      (() => {
        screen.endStroke();
        act(action, shiftKey);
      })
    );
  }

  addEventListener("keydown", (event) => {
    const command = !event.altKey && !document.querySelector("dialog[open]") && commandFor(event);
    if (!command) return;
    event.preventDefault();
    command();
  });
  addEventListener("keyup", ({ key }) => key === "Shift" && screen.endStroke());
  addEventListener("blur", () => screen.dropStroke());
}
