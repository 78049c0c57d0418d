// The screen on which a level is played: what the player can do, and what is redrawn after it.

import { Board } from "./board.mjs";
import { drawCombinations, needsTwoRows } from "./combinations.mjs";
import { byId, counted, dropToast, toast } from "./dom.mjs";
import { HintCard } from "./hint-card.mjs";
import { buildKeypad, drawKeypad } from "./keypad.mjs";
import { columnOf, rowOf } from "./level.mjs";
import { settings } from "./players.mjs";
import { clockText } from "./times.mjs";

/** @import { Game } from "./game.mjs" */
/** @import { Tally } from "./saves.mjs" */
/** @import { Viewport } from "./viewport.mjs" */

const SAVE_EVERY_SECONDS = 5;

/** @param {Tally} tally */
const tallyText = ({ seconds, hints, mistakes }) => [clockText(seconds), counted(hints, "hint"), counted(mistakes, "mistake")].join(" · ");

export class PlayScreen {
  noting = false;
  /** @type {HintCard | null} The last hint. It is kept when it is put away, so that the player can go on with it. */
  card = null;
  hinting = false;

  /**
   * @param {Game} game
   * @param {Viewport} viewport
   * @param {{ tick(): void }} stopwatch
   */
  constructor(game, viewport, stopwatch) {
    const { level, open } = game;
    this.game = game;
    this.viewport = viewport;
    this.stopwatch = stopwatch;
    this.board = new Board(byId("board"), level);
    this.selected = open.find((cell) => !game.entries[cell]) ?? open[0];
    byId("play").classList.toggle("two-clues", needsTwoRows(level));
    byId("play").dataset.game = level.game;
    buildKeypad(level.digits);
    game.update();
    this.draw();
    viewport.show(level);
    this.select(this.selected);
    this.focusBoard();
  }

  /** Store the time on the clock, and nothing else. */
  save() {
    if (this.game.unsavedSeconds) this.game.update();
  }

  /** @param {number} seconds */
  addTime(seconds) {
    this.game.unsavedSeconds += seconds;
    // A save takes a moment to reach other windows, so one that merely looks on must not write meanwhile.
    if (this.game.unsavedSeconds >= SAVE_EVERY_SECONDS && document.hasFocus()) this.save();
    byId("clock").textContent = clockText(this.game.seconds);
  }

  /** After another tab has saved. */
  refresh() {
    this.game.refresh();
    if (!this.game.astray) dropToast();
    this.draw();
  }

  /**
   * Change the game and show it. A cell that the change returns becomes the selected one.
   * @param {() => number | void} change
   */
  act(change, { evenIfSolved = false } = {}) {
    const { game } = this;
    this.stopwatch.tick();
    dropToast();
    const cell = game.update(() => (game.solved && !evenIfSolved ? undefined : change()));
    if (game.solved) this.board.celebrate();
    this.hinting = false;
    if (cell === undefined) this.draw();
    else this.select(cell);
  }

  /** @param {number} cell */
  tap(cell) {
    if (!this.game.solved && !(this.hinting && this.card?.underWay)) this.select(cell);
  }

  /** @param {number} cell */
  select(cell) {
    this.selected = cell;
    this.hinting = false;
    this.draw();
    this.viewport.reveal([this.board.cells[cell]]);
  }

  /** Move to the next open cell that way, over any blocked ones, and round the edge. @type {(down: number, right: number) => void} */
  step(down, right) {
    const { level, open } = this.game;
    let [row, column] = [rowOf(level, this.selected), columnOf(level, this.selected)];
    do {
      row = (row + down + level.rows) % level.rows;
      column = (column + right + level.columns) % level.columns;
    } while (!open.includes(row * level.columns + column));
    this.select(row * level.columns + column);
  }

  /** @param {number} digit */
  type(digit, asNote = this.noting) {
    if (this.hinting) {
      // A hint hides the selection. A digit typed at its end is meant for its cell, and any other for none.
      const meant = this.card?.onLastFrame && this.card.cell !== undefined;
      this.closeHint();
      if (!meant) return;
    }
    const { game, selected, board } = this;
    if (digit > game.level.digits) return;
    this.act(() => {
      if (game.givens.has(selected) || (asNote && game.entries[selected])) {
        board.animate(selected, "shake");
      } else if (asNote) {
        // The note would be crossed out at once, so point at the reason.
        const holders = game.reviewAt(selected).rivals.filter((rival) => game.entries[rival] === digit);
        for (const rival of holders) board.animate(rival, "shake");
        if (!holders.length) game.toggleMark(selected, digit);
      } else {
        game.enter(selected, digit);
        board.animate(selected, "pop");
        if (game.full && !game.solved) toast("The board is full, but a rule is broken.");
      }
    });
  }

  erase() {
    this.act(() => this.game.erase(this.selected));
  }

  toggleNotes() {
    this.noting = !this.noting;
    this.draw();
  }

  undo() {
    this.act(() => this.game.undo());
  }

  redo() {
    this.act(() => this.game.redo());
  }

  rewind() {
    const { game } = this;
    this.act(() => {
      const undone = game.rewind();
      const sound = game.unsure ? "No rule is broken, but this level's answer is not known." : "Every digit is right.";
      toast(`${undone ? `Went back ${counted(undone, "change")}. ` : ""}${game.astray ? "This level starts with a broken rule." : sound}`);
    });
  }

  pencilEverything() {
    this.act(() => this.game.pencilEverything());
  }

  restart() {
    this.act(() => this.game.restart(), { evenIfSolved: true });
    this.card = null;
    this.focusBoard();
  }

  /** Ask for a hint, or for more of the one that is up. */
  hint() {
    const { game } = this;
    if (this.hinting && this.card?.onLastFrame) return this.answerHint();
    this.stopwatch.tick();
    dropToast();
    game.update(() => {
      if (game.solved) return;
      if (!this.card?.stillHolds) this.card = new HintCard(game);
      else if (this.hinting) this.card.forward();
      const { move, status } = this.card.hint;
      if (this.card.ending.length) game.countHint(move?.answers.length ? `${move.answers[0].cell} ${move.answers[0].digit}` : `${status} ${this.card.cell}`);
    });
    this.showFrame();
  }

  hintBack() {
    this.card?.back();
    this.showFrame();
  }

  toggleMeaning() {
    this.card?.toggleMeaning();
    this.draw();
  }

  showFrame() {
    this.hinting = true;
    this.draw();
    if (!this.card) return;
    byId(!this.card.onLastFrame ? "hint-next" : this.card.ending.length ? "hint-answer" : "hint-close").focus({ preventScroll: true });
    this.viewport.reveal(this.card.frame.lit.map((cell) => this.board.cells[cell]));
  }

  answerHint() {
    const { card } = this;
    this.act(() => {
      if (!card?.stillHolds) return undefined;
      card.ending[1]?.();
      if (card.cell !== undefined) this.board.animate(card.cell, "pop");
      return card.cell;
    });
    this.card = null;
    this.focusBoard();
  }

  closeHint() {
    this.select((this.hinting && this.card?.onLastFrame ? this.card.cell : undefined) ?? this.selected);
    this.focusBoard();
  }

  focusBoard() {
    byId("board").focus({ preventScroll: true });
  }

  draw() {
    const { game, selected } = this;
    const { level, entries, review, solved, save } = game;
    if (!this.card?.stillHolds) this.card = null;
    this.hinting &&= Boolean(this.card);
    const frame = this.hinting ? this.card?.frame : null;
    const { checking } = settings();
    const repeated = review.repeats.filter((cell) => !game.givens.has(cell));
    byId("play").dataset.state = solved ? "won" : frame ? "hint" : "playing";
    this.board.draw({
      entries,
      marks: game.allVisibleMarks,
      frame,
      ...(frame || solved ? {} : { selected, rivals: level.game === "kakuro" ? game.reviewAt(selected).rivals : [] }),
      wrong: { rules: repeated, answers: game.wrongCells }[checking],
      broken: checking === "off" ? [] : review.broken,
    });
    drawKeypad(game, selected, this.noting);
    drawCombinations(game, selected);
    if (frame) this.card?.draw();
    byId("clock").textContent = clockText(game.seconds);
    byId("won-record").textContent = tallyText(game.tally);
    byId("won-first").textContent = save.replay ? `First solve: ${tallyText(save.record)}` : "";
  }
}
