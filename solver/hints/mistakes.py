"""`wrong-answer` moves: the only ones that are allowed to know the solution."""

from collections.abc import Mapping, Sequence

import attrs

from levels.geometry import cell_name, open_cells
from levels.model import CellDigit, Level, PlayAction
from levels.moves import rivals_of
from solver.exact import find_solutions
from solver.hints.sentences.narrator import say
from solver.hints.sentences.scene import Reason

WRONG_ANSWER = "wrong-answer"


def has_sound_solution(level: Level) -> bool:
    """Whether the stored solution is whole and keeps the clues, which may have been edited since."""
    if not level.solution or not all(level.solution[cell] for cell in open_cells(level)):
        return False
    return bool(find_solutions(attrs.evolve(level, entries=level.solution), from_position=True).found)


def corrections(level: Level, solution: Sequence[int], wording: Mapping[str, str]) -> list[PlayAction]:
    """Erase each wrong entry, and then put back each true digit that was pencilled out."""

    def told(move: PlayAction, key: str, about: CellDigit) -> PlayAction:
        facts = {"cell": cell_name(about.cell, level.columns), "digit": about.digit}
        return say(attrs.evolve(move, cells=(about.cell,)), Reason(key, facts), wording)

    moves: list[PlayAction] = []
    erasing: dict[int, tuple[int]] = {}
    for cell, entry in enumerate(level.entries):
        if entry and entry != solution[cell]:
            wrong = CellDigit(cell, entry)
            erasing[cell] = (len(moves),)
            moves.append(told(PlayAction(WRONG_ANSWER, erased=(wrong,)), "wrong-entry", wrong))
    for cell, marks in enumerate(level.marks):
        is_answered = level.entries and level.entries[cell] == solution[cell]
        if marks and solution[cell] not in marks and not is_answered:
            true = CellDigit(cell, solution[cell])
            move = PlayAction(WRONG_ANSWER, restored=(true,), needs=erasing.get(cell, ()))
            moves.append(told(move, "wrong-marks", true))
    return moves


def after_corrections(level: Level, move: PlayAction, corrected: Sequence[PlayAction]) -> PlayAction:
    """The move, also needing each correction without which it could not be played."""
    if not corrected:
        return move
    changed = {change.cell for change in (*move.answers, *move.removals)}
    repeats = {CellDigit(rival, it.digit) for it in move.answers for rival in rivals_of(level, it.cell)}
    in_the_way = [
        number
        for number, correction in enumerate(corrected)
        if changed.intersection(correction.cells) or repeats.intersection(correction.erased)
    ]
    return attrs.evolve(move, needs=(*in_the_way, *move.needs))
