// The rules of both games. Cells are numbered row by row from 0, and an empty cell holds 0.

export const range = (count, first = 0) => Array.from({ length: count }, (_, index) => first + index);
export const sum = (digits) => digits.reduce((total, digit) => total + digit, 0);

export const allDigits = (level) => range(level.digits, 1);

/** The cells of a square's line. Lines count rows from 0, and then columns. */
export function lineCells(level, line) {
  const size = level.rows;
  return range(size).map((along) => (line < size ? line * size + along : along * size + line - size));
}

const layouts = new WeakMap();

/**
 * A level's geometry, worked out once. A house is a set of cells that may not repeat a digit: a line, a
 * box or a strip. A cell's peers share a house with it. A cell in no house is blocked.
 */
export function layoutOf(level) {
  if (layouts.has(level)) return layouts.get(level);
  const lines = range(level.game === "square" ? 2 * level.rows : 0);
  const houses = lines.map((line) => ({ cells: lineCells(level, line), line, group: -1 }));
  const cells = range(level.rows * level.columns);
  level.groups.forEach(({ kind, cells }, group) => {
    if (kind === "box" || kind === "strip") houses.push({ cells, line: -1, group });
  });
  const seen = cells.map(() => new Set());
  for (const house of houses) {
    for (const cell of house.cells) house.cells.forEach((other) => seen[cell].add(other));
  }
  const open = cells.filter((cell) => seen[cell].size > 0);
  const peers = cells.map((cell) => [...seen[cell]].filter((other) => other !== cell));
  layouts.set(level, { houses, peers, open });
  return layouts.get(level);
}

/** Whether these digits, one for each of the group's cells, make its clue. */
export function makesClue({ kind, value }, digits) {
  if (kind === "box") return true;
  if (kind === "product") return digits.reduce((product, digit) => product * digit) === value;
  if (kind === "difference") return Math.max(...digits) - Math.min(...digits) === value;
  if (kind === "quotient") return Math.max(...digits) === Math.min(...digits) * value;
  return sum(digits) === value;
}

/** The free crossing-out: the digits that no peer of the cell holds. */
export function unseenDigits(level, entries, cell) {
  const peers = layoutOf(level).peers[cell];
  return allDigits(level).filter((digit) => !peers.some((peer) => entries[peer] === digit));
}
