// One player's go at one level: the position, its history, and the record that a playtest exports.

import { isWrong } from "./hint.mjs";
import { allDigits, brokenRules, layoutOf, range, unseenDigits } from "./rules.mjs";

export class Game {
  constructor(level, saved) {
    this.level = level;
    this.givens = new Map(
      level.groups.filter(({ kind }) => kind === "equals").map(({ cells, value }) => [cells[0], value]),
    );
    const start = this.opening();
    this.entries = saved?.entries ?? start.map(([, entry]) => entry);
    // Marks are kept as written and crossed out only for display, so erasing a digit brings them back.
    this.marks = saved?.marks ?? start.map(([, , marks]) => marks);
    // A change is a list of [cell, entry, marks]. These hold the changes that undo and redo would make.
    this.past = saved?.past ?? [];
    this.future = saved?.future ?? [];
    this.record = saved?.record ?? { seconds: 0, hints: 0, mistakes: 0, completed: false };
    this.hinted = saved?.hinted ?? "";
  }

  toJSON() {
    const { entries, marks, past, future, record, hinted } = this;
    return { entries, marks, past, future, record, hinted };
  }

  opening() {
    const { rows, columns, entries, marks } = this.level;
    return range(rows * columns).map((cell) => [
      cell,
      this.givens.get(cell) ?? entries?.[cell] ?? 0,
      marks?.[cell] ?? "",
    ]);
  }

  get full() {
    return layoutOf(this.level).open.every((cell) => this.entries[cell]);
  }

  /** Judged by the rules, so a level with no known solution can still be won. */
  get solved() {
    if (!this.full) return false;
    const { cells, groups } = brokenRules(this.level, this.entries);
    return cells.length + groups.length === 0;
  }

  get wrongCells() {
    return layoutOf(this.level).open.filter((cell) => isWrong(this.level, this.entries, cell));
  }

  visibleMarks(cell) {
    if (this.entries[cell] || !this.marks[cell]) return [];
    return unseenDigits(this.level, this.entries, cell).filter((digit) => this.marks[cell].includes(digit));
  }

  /** Only a first solve says how hard a level is, so a replay leaves the record alone. */
  count(field, amount = 1) {
    if (!this.record.completed) this.record[field] += amount;
  }

  /** Asking again about the same digit is the same hint. */
  countHint({ cell, digit }) {
    if (this.hinted !== `${cell} ${digit}`) this.count("hints");
    this.hinted = `${cell} ${digit}`;
  }

  enter(cell, digit) {
    if (this.givens.has(cell) || this.entries[cell] === digit) return;
    this.play([[cell, digit, this.marks[cell]]]);
    if (isWrong(this.level, this.entries, cell)) this.count("mistakes");
  }

  toggleMark(cell, digit) {
    const marks = this.marks[cell];
    const toggled = allDigits(this.level).filter((other) => marks.includes(other) !== (other === digit));
    this.play([[cell, this.entries[cell], toggled.join("")]]);
  }

  erase(cell) {
    if (!this.givens.has(cell)) this.play([[cell, 0, this.entries[cell] ? this.marks[cell] : ""]]);
  }

  /** Replace some cells' marks, given as a Map from cell to digits, in one change. */
  pencil(digitsAt) {
    this.play([...digitsAt].map(([cell, digits]) => [cell, this.entries[cell], digits.join("")]));
  }

  pencilEverything() {
    const bare = layoutOf(this.level).open.filter((cell) => !this.entries[cell] && !this.visibleMarks(cell).length);
    this.pencil(new Map(bare.map((cell) => [cell, allDigits(this.level)])));
  }

  restart() {
    this.play(this.opening());
  }

  /** Undo and redo return a cell that changed, if any did. */
  undo() {
    return this.travel(this.past, this.future);
  }

  redo() {
    return this.travel(this.future, this.past);
  }

  /** Go back to the last position with no wrong entry, and return how many changes that undid. */
  rewind() {
    const before = this.past.length;
    while (this.past.length && this.wrongCells.length) this.undo();
    const undone = before - this.past.length;
    // A level can come with wrong entries, which no undo reaches.
    return undone + this.play(this.wrongCells.map((cell) => [cell, 0, this.marks[cell]]));
  }

  play(change) {
    const news = change.filter(([cell, entry, marks]) => entry !== this.entries[cell] || marks !== this.marks[cell]);
    if (!news.length) return false;
    this.past.push(this.swap(news));
    this.future = [];
    return true;
  }

  travel(from, to) {
    if (!from.length) return undefined;
    to.push(this.swap(from.pop()));
    return to.at(-1)[0][0];
  }

  swap(change) {
    return change.map(([cell, entry, marks]) => {
      const before = [cell, this.entries[cell], this.marks[cell]];
      this.entries[cell] = entry;
      this.marks[cell] = marks;
      return before;
    });
  }
}
