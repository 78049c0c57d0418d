// One hint on screen, in three strengths: where to look, why, and the digit itself.

import { byId } from "./dom.mjs";
import { explainHint } from "./explain.mjs";

const LONG_SENTENCE = 100; // Characters: about three lines on a phone.

export class HintCard {
  constructor(game, hint) {
    const { nudge, steps } = explainHint(game.level, game.entries, game.marks, hint);
    Object.assign(this, { game, hint, frames: [nudge, ...steps], at: 0, furthest: 0 });
  }

  get frame() {
    return this.frames[this.at];
  }

  get onLastFrame() {
    return this.at === this.frames.length - 1;
  }

  /** An elimination goes into the player's notes when it is shown, and so later hints may lean on it. */
  forward() {
    this.at += 1;
    if (this.at <= this.furthest) return;
    this.furthest = this.at;
    this.game.pencil(this.frame.keep);
  }

  back() {
    this.at = Math.max(0, this.at - 1);
  }

  answer() {
    const { kind, cell, digit } = this.hint;
    if (kind === "wrong-answer") this.game.erase(cell);
    else this.game.enter(cell, digit);
  }

  draw() {
    const steps = this.frames.length - 1;
    byId("hint-title").textContent = this.frame.title;
    byId("hint-step").textContent = this.at && steps > 1 ? `${this.at} of ${steps}` : "";
    byId("hint-text").textContent = this.frame.text;
    byId("hint-text").classList.toggle("long", this.frame.text.length > LONG_SENTENCE);
    byId("hint-text").scrollTop = 0;
    byId("hint-back").hidden = this.at === 0;
    byId("hint-next").hidden = this.onLastFrame;
    byId("hint-next").textContent = this.at ? "Next" : "Explain";
    byId("hint-answer").textContent = this.hint.kind === "wrong-answer" ? "Erase it" : "Fill it in";
    byId("hint-answer").classList.toggle("primary", this.onLastFrame);
  }
}
