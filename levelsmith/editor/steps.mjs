// Steps through a level as the core's hints would lead a player, from the empty board to the last digit.

import { Background } from "../page/background.mjs";
import { byId, inputById } from "../page/dom.mjs";
import { explainMove } from "../page/explain.mjs";
import { kit } from "../page/kit.mjs";
import { givensOf, range } from "../page/level.mjs";

/** @import { Board } from "../page/board.mjs" */
/** @import { Frame } from "../page/explain.mjs" */
/** @import { Hint, Solved } from "../sdk/js/levelsmith.mjs" */
/** @typedef {{ entries: number[], frame?: Frame, text: string }} Step */

const HINTS_A_REDRAW = 10;
const LADDER = Object.keys(kit.techniques);

export class Steps {
  #core = new Background();
  /** @type {Step[]} They are worked out in the background, and the first can be read meanwhile. */
  steps = [];
  complete = false;
  at = 0;
  #revealed = -1;

  /**
   * @param {Solved} level
   * @param {() => void} redraw
   */
  constructor(level, redraw) {
    this.redraw = redraw;
    this.#workOut(level);
  }

  /** @param {Solved} level */
  async #workOut(level) {
    const givens = givensOf(level);
    let entries = range(level.rows * level.columns).map((cell) => givens.get(cell) ?? 0);
    /** @type {number[][]} What the steps so far have left, so that none is shown twice. */
    const marks = entries.map(() => []);
    for (let asked = 1; !this.complete; asked++) {
      /** @type {Pick<Hint, "after" | "move" | "brief">} */
      const hint = await this.#core.call("hint", level, { entries, marks }).catch((error) => ({ after: [], brief: error.message }));
      const count = this.steps.length;
      for (const move of hint.move ? [...hint.after, hint.move].filter(({ known }) => !known) : []) {
        for (const { cell, digit } of move.removals) {
          marks[cell] = (marks[cell].length ? marks[cell] : range(level.digits, 1)).filter((other) => other !== digit);
        }
        const before = entries;
        entries = entries.map((digit, cell) => move.answers.find((answer) => answer.cell === cell)?.digit ?? digit);
        for (const frame of explainMove(level, move)) this.steps.push({ entries: frame.lasting ? entries : before, frame, text: frame.text });
      }
      this.complete = !hint.move;
      if (this.complete) this.steps.push({ entries, text: hint.brief });
      if (this.complete || count <= this.at + 1 || asked % HINTS_A_REDRAW === 0) this.redraw();
    }
  }

  stop() {
    this.#core.cancel();
  }

  /** @param {number} at */
  go(at) {
    this.at = Math.max(0, Math.min(at, this.steps.length - 1));
    this.redraw();
  }

  /** To the next step that uses the hardest technique of them all. */
  goToHardest() {
    const ranks = this.steps.map(({ frame }) => (frame?.lasting ? LADDER.indexOf(frame.about?.technique ?? "") : -1));
    const hardest = Math.max(...ranks);
    const next = ranks.indexOf(hardest, this.at + 1);
    this.go(next < 0 ? ranks.indexOf(hardest) : next);
  }

  /**
   * @param {Board} board
   * @param {(cells: number[]) => void} reveal
   */
  draw(board, reveal) {
    const { at, steps, complete } = this;
    const { entries, frame, text = "Working it out…" } = steps[at] ?? {};
    board.draw({ entries, frame });
    if (frame && this.#revealed !== at) reveal(frame.lit);
    this.#revealed = frame ? at : -1;
    byId("hint-title").textContent = frame?.about?.name ?? (complete ? "The end" : "Steps");
    byId("hint-step").textContent = !frame ? "" : `${at + 1} of ${complete ? steps.length - 1 : "…"}`;
    byId("hint-text").textContent = text;
    byId("hint-meaning").textContent = frame?.about?.meaning ?? "";
    Object.assign(inputById("step"), { max: Math.max(0, steps.length - 1), value: at });
    inputById("step-back").disabled = at === 0;
    inputById("step-on").disabled = at >= steps.length - 1;
    inputById("step-hardest").disabled = !complete;
  }
}
