"""The second half of a sentence: what a move concludes, in the plainest form that fits."""

from collections.abc import Iterator
from functools import reduce
from operator import or_
from typing import NamedTuple

from solver.hints.sentences.scene import Reason, Scene, limit_of, listed
from solver.hints.sentences.templates import has_template
from solver.state.digits import is_single, size_of


class _Batch(NamedTuple):
    """Cells that cannot be any of `gone`, and so must be one of `kept`."""

    cells: list[str]
    gone: int
    kept: int

    @property
    def is_choice(self) -> bool:
        return 1 < size_of(self.kept) <= size_of(self.gone)


def _batches(scene: Scene) -> list[_Batch]:
    """As few as stay true."""
    gone = {change.cell: change.removed for change in scene.changes if not is_single(change.left)}
    # The board knows only what the move needs, so this leans on nothing else.
    left = {change.cell: change.left for change in scene.move.changes}

    def batch(cells: list[int]) -> _Batch:
        digits = (reduce(or_, (masks[cell] for cell in cells)) for masks in (gone, left))
        return _Batch(scene.names(cells), *digits)

    if gone and not (whole := batch(list(gone))).gone & whole.kept:
        return [whole]
    alike: dict[int, list[int]] = {}
    for cell, digits in gone.items():
        alike.setdefault(digits, []).append(cell)
    return list(map(batch, alike.values()))


def _results(scene: Scene) -> Iterator[Reason]:
    """Each form in `templates.RESULTS` that says it all, the best first."""
    batches, cells, digits = _batches(scene), scene.names(scene.answers), list(scene.answers.values())
    answered: dict[str, object] = {"cell": cells[0], "digit": digits[0]} if len(cells) == 1 else {}
    if not batches:
        yield Reason("answer" if answered else "answers", answered or {"cells": cells, "digits": digits})
    if len(batches) == 1 and len(cells) <= 1:
        prefix, (narrowed, gone, kept) = "answer-" if cells else "", batches[0]
        if batches[0].is_choice:
            yield Reason(f"{prefix}choice", answered | {"cells": narrowed, "digits": listed(kept)})
        yield Reason(f"{prefix}removal", answered | {"cells": narrowed, "digits": listed(gone)})
    if len(batches) == 2 and not cells and all(size_of(batch.gone) <= 4 for batch in batches):
        first, second = batches
        facts = {"cells": first.cells, "digits": listed(first.gone), "other_cells": second.cells}
        yield Reason("removals", {**facts, "other_digits": listed(second.gone)})
    stated = [f"{cell} = {digit}" for cell, digit in zip(cells, digits, strict=True)]
    for batch in batches:
        stated += [limit_of(cell, batch.kept if batch.is_choice else 0, batch.gone) for cell in batch.cells]
    yield Reason("several", {"facts": stated})


def concluded(scene: Scene, reason: Reason) -> Reason:
    """The reason with the best result that its sentence can take."""
    if not scene.changes:
        return reason
    for result in _results(scene):
        key = reason.key if has_template(reason.key) else f"{reason.key}.{result.key}"
        if has_template(key):
            return Reason(key, result.facts | reason.facts)
    raise KeyError(f"{reason.key} has no sentence in solver/hints/sentences/templates.py")
