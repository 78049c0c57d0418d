// The ways left to make a group's clue, going by the entries alone: pencil marks may be half written.

import { layoutOf, makesClue, unseenDigits } from "./rules.mjs";

/** Each is a sorted list of digits for the group's empty cells. A full group that is right has one: []. */
export function remainingCombinations(level, entries, group) {
  const held = group.cells.map((cell) => entries[cell]).filter(Boolean);
  const empty = group.cells.filter((cell) => !entries[cell]);
  const allowed = empty.map((cell) => unseenDigits(level, entries, cell));
  const { peers } = layoutOf(level);

  function canPlace(digits, placed = []) {
    if (digits.length === 0) return true;
    const next = placed.length;
    const clashes = (digit) => placed.some((other, at) => other === digit && peers[empty[next]].includes(empty[at]));
    return allowed[next].some((digit) => {
      if (!digits.includes(digit) || clashes(digit)) return false;
      const used = digits.indexOf(digit);
      return canPlace(digits.filter((_, at) => at !== used), [...placed, digit]);
    });
  }

  return [...risingLists(empty.length, 1, level.digits, group.kind !== "strip")].filter(
    (digits) => makesClue(group, [...held, ...digits]) && canPlace(digits),
  );
}

function* risingLists(count, least, most, mayRepeat) {
  if (count === 0) {
    yield [];
    return;
  }
  for (let digit = least; digit <= most; digit++) {
    for (const rest of risingLists(count - 1, mayRepeat ? digit : digit + 1, most, mayRepeat)) {
      yield [digit, ...rest];
    }
  }
}
