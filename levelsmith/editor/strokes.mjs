// A stroke: the cells that a finger, a mouse or Shift with the arrows has been through.

import { byId } from "../page/dom.mjs";
import { DOUBLE_TAP_MS } from "../page/taps.mjs";
import { touch } from "./square.mjs";

/** @import { Editor } from "./editor.mjs" */
/** @import { Screen } from "./screen.mjs" */

const MARGIN = 0.12; // Of a cell. A pointer that only cuts its corner has not been in it.

export class Stroke {
  /**
   * @param {Editor} editor
   * @param {number} first
   */
  constructor(editor, first) {
    this.draft = editor.draft;
    this.kind = editor.strokeKind;
    this.cells = [first];
    this.at = first;
    this.moved = false;
  }

  /** A quick pointer skips cells, so those between are walked through. @param {number} cell */
  reach(cell) {
    const { columns } = this.draft;
    while (this.at !== cell) {
      const [down, right] = [Math.floor(cell / columns) - Math.floor(this.at / columns), (cell % columns) - (this.at % columns)];
      const step = Math.abs(down) > Math.abs(right) ? Math.sign(down) * columns : Math.sign(right);
      this.enter(this.kind?.joined === false ? cell : this.at + step);
    }
  }

  /** A path is undone by going back along it. Any other shape may be crossed again, to make a branch. @param {number} cell */
  enter(cell) {
    const { cells, kind, draft } = this;
    this.at = cell;
    this.moved = true;
    if (cells.includes(cell)) {
      if (kind?.ordered && cell === cells.at(-2)) cells.pop();
      return;
    }
    const full = kind && kind.most_cells > 1 && cells.length >= kind.most_cells;
    const apart = kind?.joined && !(kind.ordered ? cells.slice(-1) : cells).some((other) => touch(draft, cell, other));
    if (!full && !apart) cells.push(cell);
  }
}

/** @param {Screen} screen */
export function connectPointer(screen) {
  const board = byId("board");
  let dragged = false;
  /** The last tap that changed the draft. A second on its heels would take the change back, or erase what lay beneath. */
  let changing = { cell: -1, time: 0 };

  /** @param {MouseEvent} event */
  function spotOf({ clientX, clientY }) {
    const { rows, columns } = screen.editor.draft;
    const box = board.getBoundingClientRect();
    /** @type {(along: number, count: number) => number} */
    const within = (along, count) => Math.min(Math.max(along * count, 0.3), count - 0.3);
    const [x, y] = [within((clientX - box.x) / box.width, columns), within((clientY - box.y) / box.height, rows)];
    const inner = Math.max(Math.abs((x % 1) - 0.5), Math.abs((y % 1) - 0.5)) < 0.5 - MARGIN;
    return { cell: Math.floor(y) * columns + Math.floor(x), inner, below: y % 1 > x % 1 };
  }

  board.onpointerdown = (event) => {
    dragged = !event.isPrimary;
    // A second finger is a pinch.
    if (!event.isPrimary || event.button) return screen.dropStroke();
    board.setPointerCapture(event.pointerId);
    return screen.beginStroke(spotOf(event).cell);
  };
  board.onpointermove = (event) => {
    if (!event.isPrimary || !board.hasPointerCapture(event.pointerId)) return;
    const { cell, inner } = spotOf(event);
    if (inner) screen.extendStroke(cell);
    dragged ||= Boolean(screen.stroke?.moved);
  };
  board.onpointerup = () => screen.endStroke();
  board.onpointercancel = () => screen.dropStroke();
  // Or Chromium takes a quick stroke for a fling, and the next tap for the end of it.
  board.addEventListener("touchmove", (event) => getComputedStyle(board).touchAction === "none" && event.preventDefault());
  board.onclick = (event) => {
    const { cell, below } = spotOf(event);
    if (dragged || screen.steps || (cell === changing.cell && event.timeStamp - changing.time < DOUBLE_TAP_MS)) return;
    screen.act((editor) => {
      const { draft } = editor;
      editor.tap(cell, below);
      changing = { cell: editor.draft === draft ? -1 : cell, time: event.timeStamp };
    });
  };
}
