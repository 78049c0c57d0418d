// One hint on screen, in three strengths: where to look, why, and the digit itself.

import { byId } from "./dom.mjs";
import { explainHint } from "./explain.mjs";
import { meet, settings } from "./players.mjs";

/** @import { Frame } from "./explain.mjs" */
/** @import { Game } from "./game.mjs" */

export class HintCard {
  at = 0;
  /** @type {Set<Frame>} Those that also say what their technique is. */
  teaching = new Set();

  /** @param {Game} game */
  constructor(game) {
    const { tellWrong, checking } = settings();
    this.game = game;
    const told = tellWrong ? "answers" : checking === "off" ? "off" : "rules";
    const marks = game.allVisibleMarks.map((digits) => digits.join(""));
    this.hint = game.core.hint(game.level, { entries: game.entries, marks, checking: told });
    this.frames = explainHint(game.level, this.hint);
    this.position = this.positionNow();
  }

  /** A route holds for as long as the digits stand, whatever is pencilled. A slip may be in the notes. */
  positionNow() {
    const { entries, allVisibleMarks, solution } = this.game;
    const lost = allVisibleMarks.map((marks, cell) => marks.length > 0 && !marks.includes(solution[cell]));
    return JSON.stringify([entries, lost, settings().tellWrong, settings().checking]);
  }

  get stillHolds() {
    return this.position === this.positionNow();
  }

  get frame() {
    return this.frames[this.at];
  }

  get onLastFrame() {
    return this.at === this.frames.length - 1;
  }

  /** Whether the player is part way through several steps, which a stray tap should not hide. */
  get underWay() {
    return this.at > 0 && this.frames.length > 2;
  }

  /** The cell that the hint leads to. */
  get cell() {
    const { move } = this.hint;
    return move && [...move.answers, ...move.erased, ...move.restored][0].cell;
  }

  /** An elimination goes into the player's notes when it is shown, and so later hints may pass over it. */
  forward() {
    this.at += 1;
    const { struck, candidates, targets, lasting } = this.frame;
    if (!lasting) return;
    const narrowed = [...struck].filter(([cell]) => !targets.includes(cell));
    this.game.pencil(
      new Map(
        narrowed.map(([cell, digits]) => {
          const left = (candidates.get(cell) ?? []).filter((digit) => !digits.includes(digit));
          const own = left.filter((digit) => this.game.visibleMarks(cell).includes(digit));
          return [cell, own.length ? own : left];
        }),
      ),
    );
  }

  back() {
    this.at = Math.max(0, this.at - 1);
  }

  /** What the last button says and does, if there is anything to do. @returns {[string, () => unknown] | []} */
  get ending() {
    const { game } = this;
    const { status, move } = this.hint;
    const [erased, restored] = [move?.erased[0], move?.restored[0]];
    if (erased) return ["Erase it", () => game.erase(erased.cell)];
    if (restored) return ["Put it back", () => game.toggleMark(restored.cell, restored.digit)];
    if (move) return [move.answers.length > 1 ? "Fill them in" : "Fill it in", () => game.fillIn(move.answers)];
    return ["broken-rule", "contradiction"].includes(status) ? ["Go back to where it was right", () => game.rewind()] : [];
  }

  toggleMeaning() {
    if (!this.teaching.delete(this.frame)) this.teaching.add(this.frame);
  }

  draw() {
    const { frame, at } = this;
    const { technique = "", name = "", meaning = "" } = frame.about ?? {};
    if (meaning && meet([`technique:${technique}`])) {
      // Where to look is soon tapped past, so the meaning stays for the step itself.
      for (const each of this.frames.slice(at, Math.max(2, at + 1))) this.teaching.add(each);
    }
    const steps = this.frames.length - 1;
    byId("hint-title").textContent = name || "Hint";
    byId("hint-about").hidden = !meaning;
    byId("hint-about").setAttribute("aria-expanded", String(this.teaching.has(frame)));
    byId("hint-meaning").textContent = this.teaching.has(frame) ? meaning : "";
    byId("hint-step").textContent = steps < 2 ? "" : at ? `${at} of ${steps}` : `${steps} steps`;
    byId("hint-text").textContent = frame.text;
    byId("hint-back").hidden = at === 0;
    byId("hint-next").hidden = this.onLastFrame;
    byId("hint-next").textContent = at ? "Next" : "Explain";
    byId("hint-answer").hidden = !this.ending.length;
    byId("hint-answer").textContent = this.ending[0] ?? "";
    byId("hint-answer").classList.toggle("primary", this.onLastFrame);
  }
}
