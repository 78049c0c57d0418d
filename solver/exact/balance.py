"""The one fault that guessing is hopeless at finding: clues that are out of balance over a whole area.

One mistyped clue does it. Every corner of a loose level can then be filled, and only the last cell fails.
"""

from levels.geometry import strips_across
from levels.model import Level


def is_out_of_balance(level: Level) -> bool:
    return _square_is_out(level) if level.game == "square" else _kakuro_is_out(level)


def _square_is_out(level: Level) -> bool:
    """Sums that cover the board come to the total of its rows."""
    sums = [group for group in level.groups if group.kind in ("sum", "equals")]
    covered = sum(len(group.cells) for group in sums) == level.rows * level.columns
    return covered and sum(group.value for group in sums) != level.rows * sum(range(level.digits + 1))


def _kakuro_is_out(level: Level) -> bool:
    """In each area of open cells, the clues across and the clues down add up the same digits."""
    is_across = strips_across(level)
    strips_at: dict[int, list[int]] = {}
    for index, strip in enumerate(level.groups):
        for cell in strip.cells:
            strips_at.setdefault(cell, []).append(index)
    unreached = set(range(len(level.groups)))
    while unreached:
        area = [unreached.pop()]
        for index in area:
            crossing = unreached.intersection(
                it for cell in level.groups[index].cells for it in strips_at[cell]
            )
            unreached -= crossing
            area += crossing
        if sum(level.groups[index].value * (1 if is_across[index] else -1) for index in area):
            return True
    return False
