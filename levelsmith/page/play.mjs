// The screen on which a level is played: what the player can do, and what is redrawn after it.

import { Board, evidenceOf } from "./board.mjs";
import { byId, counted, toast } from "./dom.mjs";
import { Game } from "./game.mjs";
import { HintCard } from "./hint-card.mjs";
import { findHint } from "./hint.mjs";
import { buildKeypad, drawCombinations, drawKeypad } from "./keypad.mjs";
import { columnOf, layoutOf, rowOf } from "./rules.mjs";
import { loadGame, saveGame, savingFails, settings } from "./saves.mjs";
import { Stopwatch } from "./stopwatch.mjs";
import { clockText } from "./times.mjs";
import { Viewport } from "./viewport.mjs";

export class PlayScreen {
  game = null;
  card = null;
  viewport = new Viewport();
  stopwatch = new Stopwatch({
    isRunning: () => this.playing && !document.querySelector("dialog[open]"),
    onTime: (seconds) => this.addTime(seconds),
    onIdle: () => this.pause(),
  });

  get playing() {
    return Boolean(this.game) && !this.game.solved;
  }

  open(level) {
    this.game = new Game(level, loadGame(level));
    this.board = new Board(level);
    this.card = null;
    this.noting = false;
    const { open } = layoutOf(level);
    this.selected = open.find((cell) => !this.game.entries[cell]) ?? open[0];
    byId("play").dataset.game = level.game;
    buildKeypad(level);
    this.viewport.show(level);
    this.changed();
    this.select(this.selected);
    this.focusBoard();
    if (savingFails()) toast("This browser will not save progress. Export your times before you leave.");
  }

  close() {
    this.save();
    this.game = null;
  }

  save() {
    if (this.game) saveGame(this.game);
  }

  addTime(seconds) {
    const before = Math.floor(this.game.record.seconds);
    this.game.count("seconds", seconds);
    if (Math.floor(this.game.record.seconds) === before) return;
    byId("clock").textContent = clockText(this.game.record.seconds);
    if (before % 5 === 0) this.save();
  }

  pause() {
    if (this.playing) byId("pause-dialog").showModal();
  }

  select(cell) {
    this.selected = cell;
    this.card = null;
    this.draw();
    this.viewport.reveal([this.board.cells[cell]]);
  }

  /** Move to the next open cell that way, over any blocked ones, and round the edge. */
  step(down, right) {
    const { level } = this.game;
    let [row, column] = [rowOf(level, this.selected), columnOf(level, this.selected)];
    do {
      row = (row + down + level.rows) % level.rows;
      column = (column + right + level.columns) % level.columns;
    } while (!layoutOf(level).open.includes(row * level.columns + column));
    this.select(row * level.columns + column);
  }

  type(digit, asNote = this.noting) {
    const { game, selected } = this;
    if (digit > game.level.digits) return;
    if (game.givens.has(selected) || (asNote && game.entries[selected])) {
      this.board.animate(selected, "shake");
    } else if (asNote) {
      // The note would be crossed out at once, so point at the reason.
      const holders = layoutOf(game.level).peers[selected].filter((peer) => game.entries[peer] === digit);
      for (const peer of holders) this.board.animate(peer, "shake");
      if (!holders.length) game.toggleMark(selected, digit);
    } else {
      game.enter(selected, digit);
      this.board.animate(selected, "pop");
      if (game.full && !game.solved) toast("The board is full, but a rule is broken.");
    }
    this.changed();
  }

  erase() {
    this.game.erase(this.selected);
    this.changed();
  }

  toggleNotes() {
    this.noting = !this.noting;
    this.draw();
  }

  undo() {
    this.changed(this.game.undo());
  }

  redo() {
    this.changed(this.game.redo());
  }

  rewind() {
    const undone = this.game.rewind();
    toast(undone ? `Went back ${counted(undone, "change")}. Every digit is right now.` : "Every digit so far is right.");
    this.changed();
  }

  pencilEverything() {
    this.game.pencilEverything();
    this.changed();
  }

  restart() {
    this.game.restart();
    this.changed();
  }

  /** Ask for a hint, or for more of the one that is up. */
  hint() {
    const { game, card } = this;
    if (card?.onLastFrame) return this.answerHint();
    if (card) {
      card.forward();
    } else {
      const hint = findHint(game.level, game.entries, game.marks, settings.tellWrong);
      if (hint.kind === "none") return toast("No hint here: the solver gets no further on this level.");
      game.countHint(hint);
      this.card = new HintCard(game, hint);
    }
    this.save();
    this.showFrame();
  }

  hintBack() {
    this.card.back();
    this.showFrame();
  }

  showFrame() {
    this.draw();
    byId(this.card.onLastFrame ? "hint-answer" : "hint-next").focus({ preventScroll: true });
    this.viewport.reveal(evidenceOf(this.game.level, this.card.frame).map((cell) => this.board.cells[cell]));
  }

  answerHint() {
    const { cell } = this.card.hint;
    this.card.answer();
    this.board.animate(cell, "pop");
    this.changed(cell);
    this.focusBoard();
  }

  closeHint() {
    this.select(this.card?.onLastFrame ? this.card.hint.cell : this.selected);
    this.focusBoard();
  }

  focusBoard() {
    byId("board").focus({ preventScroll: true });
  }

  /** After any change to the position. The cell, if there is one, becomes the selected one. */
  changed(cell) {
    if (this.game.solved) {
      this.game.record.completed = true;
      this.board.celebrate();
    }
    this.save();
    this.card = null;
    if (cell === undefined) this.draw();
    else this.select(cell);
  }

  draw() {
    const { game, selected, card } = this;
    const { seconds, hints, mistakes } = game.record;
    this.board.draw(game, { selected, checking: settings.checking, frame: card?.frame });
    drawKeypad(game, selected, this.noting);
    drawCombinations(game, selected, settings.combinations);
    card?.draw();
    byId("clock").textContent = clockText(seconds);
    byId("won-record").textContent = [clockText(seconds), counted(hints, "hint"), counted(mistakes, "mistake")].join(" · ");
    byId("play").dataset.state = game.solved ? "won" : card ? "hint" : "playing";
  }
}
