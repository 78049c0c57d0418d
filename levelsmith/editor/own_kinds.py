"""A studio's kinds that the editor can draw: those of a rules file, and those that a pack carries."""

from collections.abc import Iterable, Sequence
from typing import Any

import attrs

from levels import Level
from levels.kinds import Kind
from levels.rules import GroupKind

Clues = dict[tuple[int, int], tuple[int, tuple[str, ...]]]  # By cells and value: the digits, and the ways.


def drawable_kinds(levels: Iterable[Level], rules: Sequence[GroupKind]) -> list[dict[str, Any]]:
    """Each with its clues. A clue's ways are complete on a board of up to its `digits`.

    Without its rule, a kind has only the clues that the pack shows.
    """
    known: dict[str, tuple[Kind, Clues]] = {}
    for level in levels:
        for group in level.groups:
            if group.ways:
                _, clues = known.setdefault(group.kind, (level.kind_of(group), {}))
                key = (len(group.cells), group.value)
                clues[key] = max(clues.get(key, (0, ())), (level.digits, group.ways), key=lambda it: it[0])
    for rule in rules:
        known[rule.name] = rule.carried, {key: (9, ways) for key, ways in rule.tables(9).items()}
    ruled = {rule.name for rule in rules}
    return [_listed(kind, clues) | {"ruled": name in ruled} for name, (kind, clues) in sorted(known.items())]


def _listed(kind: Kind, clues: Clues) -> dict[str, Any]:
    sizes = [cells for cells, _ in clues]
    return attrs.asdict(attrs.evolve(kind, fewest_cells=min(sizes), most_cells=max(sizes))) | {
        "clues": [
            {"cells": cells, "value": value, "digits": digits, "ways": ways}
            for (cells, value), (digits, ways) in sorted(clues.items())
        ]
    }
