"""The position before each move of a walkthrough, and before each step of a what-if."""

from collections.abc import Iterator

import attrs

from levels.geometry import open_cells
from levels.model import Level, PlayAction
from levels.moves import rivals_of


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
    position = Position({}, dict.fromkeys(open_cells(level), frozenset(range(1, level.digits + 1))))
    for number, move in enumerate(level.walkthrough, 1):
        yield Moment(str(number), move, position)
        trial = position
        for step_number, step in enumerate(move.steps, 1):
            yield Moment(f"{number}.{step_number}", step, trial, is_step=True)
            trial = _play(level, trial, step)
            trial = attrs.evolve(trial, supposed=frozenset(trial.digits.keys() - position.digits.keys()))
        position = _play(level, position, move)


def _play(level: Level, position: Position, move: PlayAction) -> Position:
    digits, candidates = dict(position.digits), dict(position.candidates)
    crossed_out = [(removal.cell, removal.digit) for removal in move.removals]
    for answer in move.answers:
        digits[answer.cell] = answer.digit
        candidates.pop(answer.cell, None)
        crossed_out += [(cell, answer.digit) for cell in rivals_of(level, answer.cell)]
    for cell, digit in crossed_out:
        if cell in candidates:
            candidates[cell] -= {digit}
    return Position(digits, candidates, position.pencilled | {removal.cell for removal in move.removals})
