"""The second half of a sentence: what a move concludes, in the plainest form that fits."""

from collections.abc import Sequence
from functools import reduce
from operator import or_

from solver.board import Change
from solver.digits import is_single, only_digit
from solver.explaining.scene import Reason, Scene, listed


def _batches(scene: Scene, removals: Sequence[Change]) -> list[tuple[list[str], list[int]]]:
    """Cells with the digits that they cannot be, in as few batches as stay true."""
    gone = reduce(or_, (change.removed for change in removals), 0)
    # The board knows only what the move needs, so this leans on nothing else.
    left = {change.cell: change.left for change in scene.move.changes}
    if removals and not any(left[change.cell] & gone for change in removals):
        return [(scene.names(change.cell for change in removals), listed(gone))]
    cells: dict[int, list[int]] = {}
    for change in removals:
        cells.setdefault(change.removed, []).append(change.cell)
    return [(scene.names(batch), listed(digits)) for digits, batch in cells.items()]


def result_of(scene: Scene, changes: Sequence[Change]) -> Reason:
    """The key in `templates.RESULTS`, and its facts, for changes in the player's order."""
    answers = {
        scene.name(change.cell): only_digit(change.left) for change in changes if is_single(change.left)
    }
    batches = _batches(scene, [change for change in changes if not is_single(change.left)])
    cells, digits = (list(answers), list(answers.values())) if answers else batches[0]
    facts: dict[str, object] = {"cell": cells[0], "digit": digits[0], "cells": cells, "digits": digits}
    if batches:
        facts["others_cells"], facts["others_digits"] = batches[-1]
    if answers and not batches:
        return Reason("answer" if len(answers) == 1 else "answers", facts)
    forms = {(0, 1): "removal", (0, 2): "removals", (1, 1): "answer-removal"}
    if form := forms.get((len(answers), len(batches))):
        return Reason(form, facts)
    stated = [f"{cell} = {digit}" for cell, digit in answers.items()]
    stated += [f"{cell} ≠ {'/'.join(map(str, gone))}" for batch, gone in batches for cell in batch]
    return Reason("several", {"facts": stated})
