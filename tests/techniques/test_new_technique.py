"""Adding a technique takes one function, one sentence and one row of the ladder."""

import pytest

from solver import ladder
from solver.hints.sentences import templates
from solver.state.board import GROUPS, MEDIUM
from solver.techniques.one_group import combinations
from tests.techniques.drawing import on_offer, square


@pytest.fixture
def with_a_new_technique(monkeypatch):
    row = ladder.Technique("brand-new", MEDIUM, combinations, GROUPS, "square")
    monkeypatch.setattr(ladder, "LADDER", (*ladder.LADDER[:-1], row, ladder.LADDER[-1]))
    monkeypatch.setitem(templates.SENTENCES, "brand-new", "Think about the {clue} at {at}: {result}.")
    templates._table.cache_clear()
    yield
    templates._table.cache_clear()


def test_a_new_technique_is_explained_by_its_sentence(with_a_new_technique):
    assert on_offer(square("A A . . | . . . .", "A=3+"), "brand-new") == {
        "r1c1≠34 r1c2≠34": "Think about the 3+ at r1c1: r1c1 and r1c2 must be 1 or 2."
    }
