// Reads a Levelsmith pack and gives hints. Copy this file into your game; docs/engines.md explains it.

export interface Pack {
  format: string;
  version: number;
  levels: Level[];
}

/** Cells are numbered row by row from 0. A pack may be written without solutions or walkthroughs. */
export interface Level {
  id: string;
  game: "square" | "kakuro";
  rows: number;
  columns: number;
  digits: number;
  groups: Group[];
  solution?: number[];
  moves?: number;
  effort?: number;
  grade?: string;
  hardest?: string;
  chapter?: string;
  teaches?: string;
  date?: string;
  walkthrough?: Move[];
}

export interface Group {
  kind: "equals" | "sum" | "product" | "difference" | "quotient" | "strip" | "box";
  cells: number[];
  value: number;
  color: number;
}

export interface Move {
  technique: string;
  answers: { cell: number; digit: number }[];
  removals: { cell: number; digit: number }[];
  groups: number[];
  lines: number[];
  cells: number[];
  needs: number[];
  template: string;
  args: string[];
  text: string;
  steps?: Move[];
}

/** `cell`, `group` and `line` are -1 where there is none. `moves` index the walkthrough. */
export interface Hint {
  kind: "wrong-answer" | "last-cell" | "naked-single" | "hidden-single" | "walkthrough" | "none";
  cell: number;
  digit: number;
  group: number;
  line: number;
  moves: number[];
}

export function loadPack(json: string): Pack {
  const pack: Pack = JSON.parse(json);
  if (pack?.format !== "levelsmith-pack" || pack.version !== 1) throw new Error("Not a version 1 Levelsmith pack");
  return pack;
}

/** A player's position, less whatever is wrong in it. */
export class Position {
  readonly answers: number[];
  readonly candidates: number[][];
  private readonly level: Level;
  /** The sets of cells that may not repeat a digit: rows, columns, and then boxes or strips. */
  private readonly houses: { cells: number[]; line: number; group: number }[] = [];
  private readonly wrong: Hint | undefined;

  /** For each cell, `entries` has a digit or 0, and `marks` its pencil marks: "" or such as "138". */
  constructor(level: Level, entries: number[], marks: string[]) {
    this.level = level;
    const size = level.game === "square" ? level.rows : 0;
    for (let line = 0; line < 2 * size; line++) {
      const cells = upTo(size).map((n) => (line < size ? line * size + n - 1 : (n - 2) * size + line));
      this.houses.push({ cells, line, group: -1 });
    }
    level.groups.forEach(({ kind, cells }, group) => {
      if (kind === "box" || kind === "strip") this.houses.push({ cells, line: -1, group });
    });

    const right = (cell: number) => level.solution?.[cell] ?? 0;
    const slip = entries.findIndex((digit, cell) => digit > 0 && right(cell) > 0 && digit !== right(cell));
    this.wrong = slip < 0 ? undefined : hint("wrong-answer", slip, entries[slip]);
    this.answers = entries.map((digit, cell) => (digit === right(cell) ? digit : 0));
    this.candidates = entries.map(() => []);
    for (const cell of this.houses.flatMap(({ cells }) => this.empty(cells))) {
      const trusted = marks[cell].includes(`${right(cell)}`);
      this.candidates[cell] = upTo(level.digits).filter((digit) => !trusted || marks[cell].includes(`${digit}`));
    }
    for (const { cells } of this.houses) {
      const held = cells.map((cell) => this.answers[cell]);
      for (const cell of cells) this.candidates[cell] = this.candidates[cell].filter((digit) => !held.includes(digit));
    }
  }

  hint(tellWrong: boolean): Hint {
    if (tellWrong && this.wrong) return this.wrong;
    const found = this.level.solution && (this.lastCell() ?? this.nakedSingle() ?? this.hiddenSingle() ?? this.nearest());
    return found ?? hint("none", -1, 0);
  }

  private empty(cells: number[]): number[] {
    return cells.filter((cell) => !this.answers[cell]);
  }

  private lastCell(): Hint | undefined {
    for (const [index, group] of this.level.groups.entries()) {
      const [last, ...more] = this.empty(group.cells);
      if (last === undefined || more.length || group.kind === "box") continue;
      const held = group.cells.map((cell) => this.answers[cell]).filter(Boolean);
      const digits = this.candidates[last].filter((digit) => valueOf(group, [...held, digit]) === group.value);
      if (digits.length === 1) return hint("last-cell", last, digits[0], { group: index });
    }
    return undefined;
  }

  private nakedSingle(): Hint | undefined {
    const cell = this.candidates.findIndex((digits) => digits.length === 1);
    return cell < 0 ? undefined : hint("naked-single", cell, this.candidates[cell][0]);
  }

  private hiddenSingle(): Hint | undefined {
    for (const { cells, line, group } of this.houses) {
      const placesOf = (digit: number) => cells.filter((cell) => this.candidates[cell].includes(digit));
      const available = upTo(this.level.digits).filter((digit) => placesOf(digit).length > 0);
      for (const digit of available.filter((digit) => placesOf(digit).length === 1)) {
        // A strip need not hold every digit: only those that its clue cannot do without.
        if (this.level.game === "kakuro") {
          const left = cells.reduce((rest, cell) => rest - this.answers[cell], this.level.groups[group].value);
          if (addsUp(available.filter((other) => other !== digit), this.empty(cells).length, left)) continue;
        }
        return hint("hidden-single", placesOf(digit)[0], digit, { group, line });
      }
    }
    return undefined;
  }

  private nearest(): Hint | undefined {
    const walkthrough = this.level.walkthrough ?? [];
    const outstanding = walkthrough.map(
      (move) =>
        move.answers.some(({ cell }) => !this.answers[cell]) ||
        move.removals.some(({ cell, digit }) => this.candidates[cell].includes(digit)),
    );
    let best: Hint | undefined;
    for (const [index, move] of walkthrough.entries()) {
      const answer = move.answers.find(({ cell }) => !this.answers[cell]);
      if (!answer) continue;
      const moves = [index];
      for (const shown of moves) {
        moves.push(...walkthrough[shown].needs.filter((need) => outstanding[need] && !moves.includes(need)));
      }
      moves.sort((a, b) => a - b);
      if (!best || moves.length < best.moves.length) best = hint("walkthrough", answer.cell, answer.digit, { moves });
    }
    return best;
  }
}

function hint(kind: Hint["kind"], cell: number, digit: number, evidence: Partial<Hint> = {}): Hint {
  return { kind, cell, digit, group: -1, line: -1, moves: [], ...evidence };
}

function upTo(last: number): number[] {
  return Array.from({ length: last }, (_, index) => index + 1);
}

/** The clue that these digits make in the group. */
export function valueOf(group: Group, digits: number[]): number {
  if (group.kind === "difference") return Math.max(...digits) - Math.min(...digits);
  if (group.kind === "quotient") return Math.max(...digits) / Math.min(...digits);
  return digits.reduce((value, digit) => (group.kind === "product" ? value * digit : value + digit));
}

/** Whether `count` different ones of these digits add up to `total`. */
function addsUp(digits: number[], count: number, total: number): boolean {
  return count === 0 ? total === 0 : digits.some((digit, at) => addsUp(digits.slice(at + 1), count - 1, total - digit));
}
