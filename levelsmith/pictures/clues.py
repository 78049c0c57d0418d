"""Where a level's clues are written, whether on paper or in the terminal."""

from levels.geometry import strips_across
from levels.model import Level


def givens(level: Level) -> dict[int, int]:
    """The digits printed full size. Sudoku has them; elsewhere an `equals` group is a clue like any other."""
    if not any(group.kind == "box" for group in level.groups):
        return {}
    return {group.cells[0]: group.value for group in level.groups if group.kind == "equals"}


def outlined_groups(level: Level) -> list[int]:
    """Which of a square's groups have an outline, with the clue in their first cell."""
    given = givens(level)
    return [i for i, group in enumerate(level.groups) if group.kind != "box" and group.cells[0] not in given]


def strip_heads(level: Level) -> list[tuple[int, bool]]:
    """For each of a Kakuro's strips, the blocked cell that holds its clue and whether it runs across."""
    return [
        (min(strip.cells) - (1 if across else level.columns), across)
        for strip, across in zip(level.groups, strips_across(level), strict=True)
    ]
