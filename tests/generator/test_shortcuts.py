"""The square maker's reasons for not solving a layout."""

import random

import attrs
import pytest

from generator import Settings
from generator.loop.dice import seed_dice
from generator.maker import Maker
from generator.square.boards import build_board
from generator.square.groups import fill_blanks
from generator.square.orbits import rub_out
from generator.square.placing import index_clues
from generator.square.repeats import fingerprint, is_untried, remember_only_this
from generator.square.swaps import is_ambiguous, list_swaps
from levels import Group, Level
from levels.kinds import KIND_NAMES
from solver.machine import compiled
from solver.state.board import NONE
from tests.cp_sat import solutions

KINDS = ("sum", "product", "difference", "quotient")


def drawn(size, slot, **settings):
    """A site with a board and groups on it, not yet solved."""
    site = Maker(Settings(size=size, kinds=KINDS, **settings), "").site
    compiled(seed_dice)(site.shop.dice, 1, slot, 0)
    for step in (build_board, list_swaps, index_clues, fill_blanks):
        compiled(step)(site)
    return site


def level_on(site):
    groups = [Group(KIND_NAMES[it.kind], it.cells, it.value) for it in site.shop.board.layout.clues]
    return Level("square", site.size, site.size, site.size, groups, solution=site.solution[: site.size**2])


@pytest.mark.parametrize("size", [3, 4, 6, 9])
def test_every_swap_leaves_a_latin_square(size):
    swaps = 0
    for slot in range(10):
        site = drawn(size, slot)
        for swap in site.swaps:
            cells, digits = list(swap.cells), site.solution[: size * size]
            for one, other in zip(cells[::2], cells[1::2], strict=True):
                digits[one], digits[other] = digits[other], digits[one]
            rows = [digits[start : start + size] for start in range(0, size * size, size)]
            assert all(len(set(line)) == size for line in (*rows, *zip(*rows, strict=True)))
            swaps += 1
    assert swaps > 10


def test_only_a_layout_with_two_solutions_is_called_ambiguous():
    verdicts = []
    for slot in range(60):
        site = drawn(4 + slot % 2, slot, cover=slot % 3 == 0)
        level = level_on(site)
        verdicts.append(
            (compiled(is_ambiguous)(site, NONE), len(solutions(attrs.evolve(level, solution=()))) > 1)
        )
        assert level_on(site) == level
    assert (True, False) not in verdicts
    assert verdicts.count((True, True)) > 5
    assert verdicts.count((False, False)) > 5


def test_a_layout_is_known_again_with_its_clues_in_another_order():
    site = drawn(6, 0)
    compiled(remember_only_this)(site)
    clues = site.shop.board.layout.clues
    shuffled = [type(clue).from_buffer_copy(clue) for clue in clues]
    random.Random(1).shuffle(shuffled)
    clues.copy_from(shuffled)
    assert not compiled(is_untried)(site)
    compiled(rub_out)(site, 0)
    assert [compiled(is_untried)(site) for _ in range(2)] == [True, False]


def test_different_layouts_have_different_fingerprints():
    assert len({compiled(fingerprint)(drawn(6, slot)) for slot in range(100)}) == 100
