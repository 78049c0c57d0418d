"""Plays a level one move at a time, and tells each as a `PlayAction`."""

from collections.abc import Iterable, Mapping

import attrs

from levels.model import CellDigit, Level, PlayAction
from solver.desk import Desk
from solver.hints.sentences.reasons import reason_for
from solver.hints.sentences.results import concluded
from solver.hints.sentences.scene import Reason, Scene
from solver.hints.sentences.templates import arguments_for, render
from solver.machine import compiled
from solver.play.engine import list_offers, recall, spread_news
from solver.play.needs import find_needs, forget_from, play_and_remember, put_back
from solver.play.scoring import PLAYING, choose_move
from solver.state.board import BROKEN, Change, Step
from solver.state.digits import digits_in, just
from solver.state.position import restore, save


def say(action: PlayAction, reason: Reason, wording: Mapping[str, str]) -> PlayAction:
    args = arguments_for(*reason)
    return attrs.evolve(action, template=reason.key, args=args, text=render(reason.key, args, wording))


class Narrator:
    """Narrates the level on a desk from where it stands. Its moves are numbered from `first_number`."""

    def __init__(self, desk: Desk, level: Level, wording: Mapping[str, str], first_number: int = 0) -> None:
        self.desk, self.board, self.history = desk, desk.board, desk.history
        self.scene, self.wording = Scene(desk, level), wording
        self.first_number = first_number
        self.played = 0
        compiled(forget_from)(self.board, self.history, 0)

    def next_step(self) -> Step | None:
        """The move that a good player makes now."""
        if compiled(choose_move)(self.board) != PLAYING:
            return None
        return Step.from_buffer_copy(self.board.best.step)

    def steps_on_offer(self, rungs: Iterable[int]) -> list[Step]:
        """The distinct moves of these rungs, each rung's most productive first."""
        offers = self.board.offers
        steps: dict[object, Step] = {}
        for rung in rungs:
            offers.clear()
            compiled(spread_news)(self.board)
            compiled(list_offers)(self.board, rung, len(offers.items))
            for offer in sorted(offers, key=lambda offer: -offer.merit):
                # A broken rule changes nothing, so only its place tells it from another.
                outcome = offer.outcome or (offer.step.place, offer.step.detail)
                steps.setdefault((rung, outcome), Step.from_buffer_copy(offer.step))
        return list(steps.values())

    def broken_rules(self) -> list[PlayAction]:
        rungs = [rung for rung, technique in enumerate(self.desk.ladder) if technique.tier == BROKEN]
        return list({action.text: action for action in map(self.tell, self.steps_on_offer(rungs))}.values())

    def tell(self, step: Step) -> PlayAction:
        """Describe a move without making it."""
        steps = self._chain(step) if self.board.rungs[step.rung].supposes else []
        action = self._describe(step, self.played)
        compiled(put_back)(self.board, self.history)
        if not steps:
            return action
        cited = {
            field: tuple(sorted({item for part in (action, *steps) for item in getattr(part, field)}))
            for field in ("groups", "lines", "cells", "needs")
        }
        return attrs.evolve(action, steps=tuple(steps), **cited)  # type: ignore[arg-type]

    def play(self, step: Step) -> PlayAction:
        action = self.tell(step)
        compiled(play_and_remember)(self.board, self.history, self.played)
        self.played += 1
        self.board.rungs[step.rung].uses += 1
        return action

    def _chain(self, what_if: Step) -> list[PlayAction]:
        board, history = self.board, self.history
        cell, digit = divmod(what_if.detail, 16)
        compiled(save)(board, board.supposing.before)
        history.move.changes.copy_from([Change(cell, just(digit), 0)])
        supposed = CellDigit(self.scene.original[cell], digit)
        reason = Reason("suppose", {"cell": self.scene.name(cell), "digit": digit})
        actions = [say(PlayAction("suppose", (supposed,), cells=(supposed.cell,)), reason, self.wording)]
        for number, step in enumerate(board.supposing.chain, self.played):
            compiled(play_and_remember)(board, history, number)
            actions.append(self._describe(step, self.played))
        compiled(put_back)(board, history)
        compiled(restore)(board, board.supposing.before)
        compiled(forget_from)(board, history, self.played)
        return actions

    def _describe(self, step: Step, before: int) -> PlayAction:
        board, history, scene = self.board, self.history, self.scene
        compiled(recall)(board, step)
        compiled(find_needs)(board, history)
        scene.take_up()
        reason = concluded(scene, reason_for(scene))
        technique, cited = scene.technique.name, board.best
        groups = [*cited.groups, *scene.also_cited]
        cells = list(cited.cells) or [change.cell for change in scene.changes]
        if len(groups) == 1 and not cited.cells and technique != "hidden-single":
            cells = list(board.groups[groups[0]].cells)
        action = PlayAction(
            technique,
            answers=tuple(CellDigit(scene.original[cell], digit) for cell, digit in scene.answers.items()),
            removals=tuple(
                CellDigit(scene.original[change.cell], digit)
                for change in scene.changes
                if change.cell not in scene.answers
                for digit in digits_in(change.removed)
            ),
            groups=tuple(sorted(board.groups[group].clue for group in groups)),
            lines=tuple(sorted(map(scene.line, cited.lines))),
            cells=tuple(sorted(scene.original[cell] for cell in cells)),
            needs=tuple(sorted(self.first_number + need for need in scene.needs if need < before)),
        )
        return say(action, reason, self.wording)
