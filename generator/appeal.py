"""How much a level is worth playing: what `--best-of` chooses by. docs/generating.md gives the reasons."""

from math import fsum
from typing import NamedTuple

from generator.unpacking import Made
from levels.model import Group, Level

PARTS = 4


class Appeal(NamedTuple):
    """Each is from 0 to 1, and more is better."""

    opening: float  # The first digit that is not given costs little.
    pacing: float  # Effort is spread through the solve.
    techniques: float
    shapes: float
    restraint: float  # Little is given away.


def _shape(group: Group, columns: int) -> tuple[str, int, int, int]:
    height = len({cell // columns for cell in group.cells})
    width = len({cell % columns for cell in group.cells})
    return group.kind, len(group.cells), min(height, width), max(height, width)


def _is_giveaway(level: Level, group: Group) -> bool:
    """A given, or a pair that can be only one pair."""
    extremes = (3, 4, 2 * level.digits - 2, 2 * level.digits - 1)
    kind = level.kind_of(group)
    is_pair = kind.adds_up and len(group.cells) == 2
    return kind.given or (is_pair and group.value in extremes)


def appeal_of(made: Made) -> Appeal:
    level = made.level
    efforts = [max(effort, 1) for effort in made.efforts]
    total, count = sum(efforts), len(efforts)
    # The share of the effort in the busiest quarter: a quarter if it is even, and all if it is one spike.
    width = -(-count // PARTS)
    busiest = max(sum(efforts[start : start + width]) for start in range(count)) / total
    return Appeal(
        opening=max(1 - 2 * sum(efforts[: made.opening]) / total, 0),
        pacing=(1 - busiest) * PARTS / (PARTS - 1),
        techniques=min(made.techniques / 9, 1),
        shapes=min(len({_shape(group, level.columns) for group in level.groups}) / 7, 1),
        restraint=1 - sum(_is_giveaway(level, group) for group in level.groups) / len(level.groups),
    )


def most_appealing(candidates: list[Made]) -> Made:
    # Not sum(), which rounds differently from one Python to the next.
    return candidates[0] if len(candidates) == 1 else max(candidates, key=lambda made: fsum(appeal_of(made)))
