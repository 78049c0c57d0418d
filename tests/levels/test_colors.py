import attrs
from hypothesis import given, settings

from levels.colors import colored
from levels.geometry import neighbours
from tests.levels.samples import SQUARE, any_level, clues


@settings(max_examples=40, deadline=None, derandomize=True)
@given(any_level)
def test_touching_groups_differ(level):
    groups, beside = colored(level).groups, neighbours(level.rows, level.columns)
    for index, group in enumerate(groups):
        reach = {near for cell in group.cells for near in (cell, *beside[cell])}
        assert all(other.color != group.color for other in groups[:index] if reach.intersection(other.cells))
    assert clues(colored(level)) == clues(level)


def test_few_colors_are_used():
    assert [group.color for group in colored(SQUARE).groups] == [0, 1, 0, 1, 2, 1, 0, 3]


def test_a_designers_colors_are_kept():
    level = attrs.evolve(SQUARE, groups=[attrs.evolve(group, color=5) for group in SQUARE.groups])
    assert colored(level) == level
