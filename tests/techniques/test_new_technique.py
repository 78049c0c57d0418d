"""Adding a technique takes one function, one sentence and one row of the ladder."""

import attrs
import pytest

from solver import ladder
from solver.hints.sentences import templates
from solver.machine import allocate, compiled
from solver.state.board import Board
from solver.techniques.one_group import combinations
from tests.techniques.drawing import on_offer, square


@pytest.fixture
def with_a_new_technique(monkeypatch):
    """It takes the row of the technique whose kernel it borrows, so nothing needs compiling."""
    compiled(ladder.equip)(allocate(Board), 0)
    rows = tuple(
        attrs.evolve(it, name="brand-new") if it.find is combinations else it for it in ladder.LADDER
    )
    monkeypatch.setattr(ladder, "LADDER", rows)
    monkeypatch.setitem(templates.SENTENCES, "brand-new", "Think about the {clue} at {at}: {result}.")
    templates._table.cache_clear()
    yield
    templates._table.cache_clear()


def test_a_new_technique_is_explained_by_its_sentence(with_a_new_technique):
    assert on_offer(square("A A . . | . . . .", "A=3+"), "brand-new") == {
        "r1c1≠34 r1c2≠34": "Think about the 3+ at r1c1: r1c1 and r1c2 must be 1 or 2."
    }
