"""The solver as a program sees it."""

from collections.abc import Iterable, Mapping

import attrs

from levels.canonical import id_under
from levels.colors import colored
from levels.errors import InputError
from levels.model import Level, PlayAction
from levels.validation import validate
from solver.building import set_up
from solver.desk import Desk, own_desk
from solver.explaining.narrator import KERNELS, Narrator
from solver.explaining.templates import check_wording
from solver.ladder import ladder_for, technique_named
from solver.machine import compiled
from solver.machine.kernels import Kernel
from solver.model import EffortModel
from solver.playing import FINISHED, PLAYING, hardest_rung, play_on
from solver.position import enter, set_candidates
from solver.rating import effort_of

MOVES_AT_ONCE = 200  # Then Python gets a turn, and can hear Ctrl-C.


def _techniques(names: Iterable[str]) -> frozenset[str]:
    return frozenset(technique_named(name).name for name in ([names] if isinstance(names, str) else names))


def _wording(sentences: Mapping[str, str]) -> dict[str, str]:
    check_wording(sentences)
    return dict(sentences)


@attrs.frozen(kw_only=True)
class Solver:
    """Plays like a good human: never a guess, and always the easiest technique that makes progress.

    `wrong_answers` lets it put a player's mistakes right first. `without` names techniques that it does
    not know. `model` weighs effort, and `wording` replaces any of `templates()`.
    """

    wrong_answers: bool = False
    without: frozenset[str] = attrs.field(default=frozenset(), converter=_techniques)
    model: EffortModel = attrs.field(factory=EffortModel, validator=attrs.validators.instance_of(EffortModel))
    wording: dict[str, str] = attrs.field(factory=dict, converter=_wording, hash=False)

    def get_possible_moves(self, level: Level, max_moves: int | None = None) -> list[PlayAction]:
        """Good play from where the level stands, until it is full, stuck or `max_moves` moves on."""
        if max_moves is not None and (type(max_moves) is not int or max_moves < 0):
            raise InputError(f"max_moves: must be None or a whole number from 0, not {max_moves!r:.40}")
        moves, narrator = self._begin(level)
        while (max_moves is None or len(moves) < max_moves) and (step := narrator.next_step()):
            moves.append(narrator.play(step))
        return moves[:max_moves]

    def solve(self, level: Level, *, walkthrough: bool = False) -> Level:
        """The level with its id, solution and scores. They are those of its clues, whatever its entries."""
        desk = self._lay_out(level, (play_on, hardest_rung, effort_of, *(KERNELS if walkthrough else ())))
        board, state = desk.board, PLAYING
        while state == PLAYING:
            state = compiled(play_on)(board, board.move_count + MOVES_AT_ONCE, True)
        grade, hardest = desk.grade_and_hardest(compiled(hardest_rung)(board), state == FINISHED)
        solved = attrs.evolve(
            colored(level),
            id=id_under(level, board.symmetry),
            solution=desk.answers(level),
            moves=board.move_count,
            effort=compiled(effort_of)(board),
            grade=grade,
            hardest=hardest,
            walkthrough=(),
        )
        if not walkthrough:
            return solved
        return attrs.evolve(
            solved, walkthrough=self.get_possible_moves(attrs.evolve(level, entries=(), marks=()))
        )

    def _lay_out(self, level: Level, kernels: Iterable[Kernel]) -> Desk:
        validate(level)
        desk = own_desk()
        ladder = tuple(
            technique for technique in ladder_for(level.game) if technique.name not in self.without
        )
        desk.equip(ladder, self.model, (set_up, *kernels))
        desk.lay_out(level)
        return desk

    def _begin(self, level: Level) -> tuple[list[PlayAction], Narrator]:
        desk = self._lay_out(level, (enter, set_candidates, *KERNELS))
        desk.take_position(level)
        return [], Narrator(desk, level, self.wording)
