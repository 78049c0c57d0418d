"""Play from a player's position, as a growing list of moves."""

from collections.abc import Mapping, Sequence
from functools import reduce

from levels.model import Level, PlayAction
from levels.moves import apply_move
from solver.board import BROKEN, Step
from solver.desk import Desk
from solver.drafting import PER_EMPTY_CELL
from solver.engine import recall
from solver.explaining.narrator import Narrator
from solver.machine import compiled
from solver.mistakes import after_corrections


class Playthrough:
    """`moves` opens with the corrections. The level's clues are on the desk, which nothing else may use."""

    def __init__(
        self, desk: Desk, level: Level, corrections: Sequence[PlayAction], wording: Mapping[str, str]
    ) -> None:
        self.level = reduce(apply_move, corrections, level)
        self.corrections = corrections
        self.moves = list(corrections)
        desk.take_position(self.level)
        self.narrator = Narrator(desk, self.level, wording, len(corrections))

    def play_on(self, max_moves: int | None) -> list[PlayAction]:
        while (max_moves is None or len(self.moves) < max_moves) and (step := self.narrator.next_step()):
            self._play(step)
        return self.moves[:max_moves]

    def play_until(self, technique: str) -> list[PlayAction]:
        """Play well until the technique is on offer, and then play it. No moves, if it never is."""
        while best := self.narrator.next_step():
            wanted = self._on_offer(best, technique)
            self._play(wanted[0] if wanted else best)
            if wanted:
                return self.moves
        return []

    def options(self) -> list[PlayAction]:
        best = self.narrator.next_step()
        told = map(self.narrator.tell, self._on_offer(best) if best else ())
        return [after_corrections(self.level, move, self.corrections) for move in told]

    def _play(self, step: Step) -> None:
        self.moves.append(after_corrections(self.level, self.narrator.play(step), self.corrections))

    def _on_offer(self, best: Step, technique: str = "") -> list[Step]:
        """The moves of one technique, or of all. The best move leads, and no easier rung has any."""
        desk = self.narrator.desk
        rungs = [
            rung
            for rung, it in enumerate(desk.ladder)
            if rung >= best.rung and it.tier != BROKEN and technique in ("", it.name)
        ]
        if desk.board.rungs[best.rung].supposes:  # A player supposes only when nothing else is left.
            return [best] if best.rung in rungs else []
        steps = self.narrator.steps_on_offer(rung for rung in rungs if not desk.board.rungs[rung].supposes)
        return [step for step in steps if not self._empties_a_cell(step)]

    def _empties_a_cell(self, step: Step) -> bool:
        """In a position that has gone wrong, a harder technique may be the first to show it."""
        board = self.narrator.board
        compiled(recall)(board, step)
        return board.best.merit >= PER_EMPTY_CELL
