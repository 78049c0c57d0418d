"""Python's side of a board: puts a level on it, and reads the result back in the level's own orientation."""

import threading
from collections.abc import Iterable
from functools import cached_property

import attrs

from levels.canonical import border_of
from levels.geometry import open_cells
from levels.kinds import KIND_CODES
from levels.model import UNSOLVED, Level
from solver.effort.weights import EffortModel
from solver.ladder import Ladder
from solver.machine import address_of, allocate, compiled, prepare
from solver.machine.kernels import Kernel
from solver.play.needs import History
from solver.state.board import BROKEN, MOST_STEPS, NONE, Board
from solver.state.building import set_up
from solver.state.position import enter, set_candidates
from solver.techniques.what_if import MOST_USES

_threads = threading.local()


class Desk:
    """A board, and the ladder that it is played with. Each thread keeps one from level to level."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.ladder: Ladder = ()
        self._model: EffortModel | None = None

    @cached_property
    def history(self) -> History:
        return allocate(History)

    def equip(self, ladder: Ladder, model: EffortModel, also: Iterable[Kernel] = ()) -> None:
        """Take up a ladder. `also` names the kernels about to be called, so that all compile at once."""
        prepare([*also, *(technique.find for technique in ladder)])
        board = self.board
        if ladder != self.ladder:
            self.ladder = ()
            board.rungs.clear()
            for technique in ladder:
                rung = board.rungs.grow()
                rung.address, rung.supposes = address_of(technique.find), technique.name == "what-if"
                rung.tier, rung.sort = technique.tier, technique.sort
                rung.looks_beyond, rung.even = technique.looks_beyond, technique.even
            self.ladder = ladder
        if model != self._model:
            board.rating.weights.copy_from(attrs.astuple(model))
            self._model = model
        board.first_rung = 0
        board.supposing.most_steps, board.supposing.most_uses = MOST_STEPS + 1, MOST_USES

    def trust(self) -> None:
        """Look for no broken rules: every level to come is known to have a solution."""
        self.board.first_rung = sum(technique.tier == BROKEN for technique in self.ladder)

    def lay_out(self, level: Level) -> None:
        """Put the clues of a level that has been validated on the board."""
        layout = self.board.layout
        layout.rows, layout.columns, layout.digits = level.rows, level.columns, level.digits
        layout.border = border_of(level.game)
        layout.clues.resize(len(level.groups))
        for clue, group in zip(layout.clues, level.groups, strict=True):
            clue.kind, clue.value = KIND_CODES[group.kind], group.value
            clue.cells.copy_from(group.cells)
        compiled(set_up)(self.board)

    def take_position(self, level: Level) -> None:
        board = self.board
        for cell, turned in self.turned_cells(level).items():
            if level.entries and level.entries[cell]:
                compiled(enter)(board, turned, level.entries[cell])
            elif level.marks and level.marks[cell]:
                marked = sum(1 << digit for digit in set(level.marks[cell]))
                compiled(set_candidates)(board, turned, board.cells[turned].candidates & marked)

    def turned_cells(self, level: Level) -> dict[int, int]:
        """Where each of the level's open cells is on the board."""
        turns = self.board.turns[self.board.symmetry][: level.rows * level.columns]
        return {cell: turns[cell] for cell in open_cells(level)}

    def answers(self, level: Level) -> list[int]:
        answers, cells = [0] * (level.rows * level.columns), self.board.cells.items
        for cell, turned in self.turned_cells(level).items():
            answers[cell] = cells[turned].answer
        return answers

    def uses(self) -> dict[str, int]:
        played = zip(self.ladder, self.board.rungs, strict=True)
        return {technique.name: rung.uses for technique, rung in played if rung.uses}

    def grade_and_hardest(self, rung: int, finished: bool = True) -> tuple[str, str]:
        if rung == NONE:
            return UNSOLVED, ""
        return self.ladder[rung].grade if finished else UNSOLVED, self.ladder[rung].name


def own_desk() -> Desk:
    """This thread's desk. Finish with it before calling anything else that solves."""
    if not hasattr(_threads, "desk"):
        _threads.desk = Desk(allocate(Board))
    desk: Desk = _threads.desk
    return desk
