"""The position before each move of a walkthrough, and before each step of a what-if."""

from collections.abc import Iterator

import attrs

from levels.geometry import line_cells, open_cells
from levels.model import Level, PlayAction


@attrs.frozen
class Position:
    digits: dict[int, int]
    candidates: dict[int, frozenset[int]]  # Of the unanswered cells.
    pencilled: frozenset[int] = frozenset()  # The cells that some move has narrowed.
    supposed: frozenset[int] = frozenset()  # The cells answered only inside a what-if.


@attrs.frozen
class Moment:
    """A move about to be played. `number` is "12" for a move, and "12.3" for a step of its what-if."""

    number: str
    move: PlayAction
    before: Position
    is_step: bool = False


def replay(level: Level) -> Iterator[Moment]:
    rivals = _rivals(level)
    position = Position({}, dict.fromkeys(open_cells(level), frozenset(range(1, level.digits + 1))))
    for number, move in enumerate(level.walkthrough, 1):
        yield Moment(str(number), move, position)
        trial = position
        for step_number, step in enumerate(move.steps, 1):
            yield Moment(f"{number}.{step_number}", step, trial, is_step=True)
            trial = _play(trial, step, rivals)
            trial = attrs.evolve(trial, supposed=frozenset(trial.digits.keys() - position.digits.keys()))
        position = _play(position, move, rivals)


def _rivals(level: Level) -> dict[int, set[int]]:
    """For each cell, those that may not hold its digit."""
    lines = range(2 * level.rows if level.game == "square" else 0)
    sets = [tuple(line_cells(level, line)) for line in lines]
    sets += [group.cells for group in level.groups if group.kind in ("box", "strip")]
    rivals: dict[int, set[int]] = {}
    for cells in sets:
        for cell in cells:
            rivals.setdefault(cell, set()).update(cells)
    return rivals


def _play(position: Position, move: PlayAction, rivals: dict[int, set[int]]) -> Position:
    digits, candidates = dict(position.digits), dict(position.candidates)
    crossed_out = [(removal.cell, removal.digit) for removal in move.removals]
    for answer in move.answers:
        digits[answer.cell] = answer.digit
        candidates.pop(answer.cell, None)
        crossed_out += [(cell, answer.digit) for cell in rivals.get(answer.cell, ())]
    for cell, digit in crossed_out:
        if cell in candidates:
            candidates[cell] -= {digit}
    return Position(digits, candidates, position.pencilled | {removal.cell for removal in move.removals})
