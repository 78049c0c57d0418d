// The hint rule, and the reference for its ports beside this folder. It needs no solver: only the level's
// solution and walkthrough, and the player's entries (a digit or 0 a cell) and marks (a string a cell).

import { layoutOf, makesClue, range, sum, unseenDigits } from "./rules.mjs";

const NO_HINT = { kind: "none", cell: -1, digit: 0, group: -1, line: -1, moves: [] };

/** The one digit to lead the player to. Ties go to whatever is listed first, so every port agrees. */
export function findHint(level, entries, marks, tellWrong) {
  if (!level.solution?.length) return NO_HINT;
  const cell = tellWrong ? entries.findIndex((_, cell) => isWrong(level, entries, cell)) : -1;
  if (cell >= 0) return { ...NO_HINT, kind: "wrong-answer", cell, digit: entries[cell] };
  const board = readBoard(level, entries, marks);
  for (const find of [lastCell, nakedSingle, hiddenSingle, nearestAnswer]) {
    const found = find(level, board);
    if (found) return { ...NO_HINT, ...found };
  }
  return NO_HINT;
}

/** A level that the solver could not finish has 0 for the digits that it does not know. */
export function isWrong(level, entries, cell) {
  return entries[cell] > 0 && level.solution[cell] > 0 && entries[cell] !== level.solution[cell];
}

/** What the player rightly knows. Wrong entries, and marks that lack the right digit, count for nothing. */
export function readBoard(level, entries, marks) {
  const answers = entries.map((digit, cell) => (digit === level.solution[cell] ? digit : 0));
  const candidates = answers.map(() => []);
  for (const cell of layoutOf(level).open) {
    if (answers[cell]) continue;
    const pencilled = (digit) => marks[cell].includes(digit);
    const unseen = unseenDigits(level, answers, cell);
    candidates[cell] = pencilled(level.solution[cell]) ? unseen.filter(pencilled) : unseen;
  }
  return { answers, candidates };
}

function lastCell(level, { answers, candidates }) {
  for (const [index, group] of level.groups.entries()) {
    const open = group.cells.filter((cell) => !answers[cell]);
    if (open.length !== 1 || group.kind === "box") continue;
    const completes = (digit) => makesClue(group, group.cells.map((cell) => answers[cell] || digit));
    const digits = candidates[open[0]].filter(completes);
    if (digits.length === 1) return { kind: "last-cell", cell: open[0], digit: digits[0], group: index };
  }
}

function nakedSingle(level, { candidates }) {
  const cell = candidates.findIndex((digits) => digits.length === 1);
  if (cell >= 0) return { kind: "naked-single", cell, digit: candidates[cell][0] };
}

function hiddenSingle(level, board) {
  for (const { cells, line, group } of layoutOf(level).houses) {
    for (const digit of range(level.digits, 1)) {
      const places = cells.filter((cell) => board.candidates[cell].includes(digit));
      if (places.length !== 1) continue;
      if (level.game === "kakuro" && canDoWithout(level.groups[group], digit, board)) continue;
      return { kind: "hidden-single", cell: places[0], digit, group, line };
    }
  }
}

/** Whether the strip's other candidates can make up what is left of its clue. */
function canDoWithout(strip, digit, { answers, candidates }) {
  const others = new Set(strip.cells.flatMap((cell) => candidates[cell]));
  others.delete(digit);
  const digits = strip.cells.map((cell) => answers[cell]);
  return canAddUp([...others], digits.filter((held) => !held).length, strip.value - sum(digits));
}

function canAddUp(digits, count, total) {
  if (count === 0) return total === 0;
  return digits.some((digit, index) => canAddUp(digits.slice(index + 1), count - 1, total - digit));
}

/** The walkthrough's answer with the fewest outstanding needs. Its `moves` are those, and then its own. */
function nearestAnswer(level, board) {
  let best;
  for (const [index, move] of (level.walkthrough ?? []).entries()) {
    const answer = move.answers.find(({ cell }) => !board.answers[cell]);
    if (!answer) continue;
    const moves = new Set([index]);
    // A Set's loop reaches what is added on the way. A need that is met needs nothing further.
    for (const shown of moves) {
      for (const need of level.walkthrough[shown].needs) {
        if (isOutstanding(level.walkthrough[need], board)) moves.add(need);
      }
    }
    if (best && moves.size >= best.moves.length) continue;
    best = { kind: "walkthrough", ...answer, moves: [...moves].sort((a, b) => a - b) };
  }
  return best;
}

function isOutstanding(move, { answers, candidates }) {
  return (
    move.answers.some(({ cell }) => !answers[cell]) ||
    move.removals.some(({ cell, digit }) => candidates[cell].includes(digit))
  );
}
