import pytest

from levels import InputError
from levels.position import with_position
from tests.levels.samples import KAKURO, SQUARE


@pytest.mark.parametrize(
    "entries",
    [
        "r1c1=1 r1c3=3 r2c3=4",
        "R1C1 = 1, R1C3: 3; r2c3=4",
        "1.3./..4./..../....",
        "1 0 3 0\n0 0 4 0\n0 0 0 0\n0 0 0 0\n",
        "1.3…4.........",
    ],
)
def test_entries(entries):
    assert with_position(SQUARE, entries).entries == (1, 0, 3, 0, 0, 0, 4) + (0,) * 9


@pytest.mark.parametrize("entries", ["r2c2=1 r3c2=3", "1./3.", "###/#1./#3."])
def test_a_kakuros_border_counts_in_names_and_may_be_left_out_of_a_grid(entries):
    assert with_position(KAKURO, entries).entries == (0, 0, 0, 0, 1, 0, 0, 3, 0)


def test_marks():
    assert with_position(SQUARE, marks="r1c1=421 r1c3=3,4").marks == ((1, 2, 4), (), (3, 4)) + ((),) * 13


def test_a_position_is_laid_over_the_levels_own():
    level = with_position(SQUARE, "r1c1=1 r1c2=2", "r1c3=34 r1c4=34")
    assert with_position(level) == level
    changed = with_position(level, "r1c1=0", "r1c4=.")
    assert (changed.entries[:2], changed.marks[2:4]) == ((0, 2), ((3, 4), ()))


@pytest.mark.parametrize(
    ("level", "typed", "message"),
    [
        (SQUARE, {"entries": "a1=3"}, "entries: cannot read 'a1=3'; write them like r1c2=3"),
        (SQUARE, {"entries": "r1c1=3 r2c2"}, "cannot read r1c1='3 r2c2'"),
        (SQUARE, {"entries": "r0c1=3"}, "r0c1 is off the board"),
        (SQUARE, {"entries": "r1c5=3"}, "r1c5 is off the board"),
        (SQUARE, {"entries": "r1c1=5"}, "the digits are 1 to 4"),
        (SQUARE, {"entries": "r1c1=12"}, "takes one digit"),
        (SQUARE, {"entries": "r1c1=1 r1c1=2"}, "given twice"),
        (SQUARE, {"entries": "1.3./..2/..../....."}, "4 rows of 4; its rows have 4, 3, 4, 5"),
        (SQUARE, {"entries": "1?3."}, "not '?'"),
        (SQUARE, {"marks": "r1c1=11"}, "marks: r1c1 has a digit twice"),
        (KAKURO, {"marks": "r1c1=12"}, "r1c1 is a blocked cell"),
    ],
)
def test_the_fault_is_named(level, typed, message):
    with pytest.raises(InputError) as raised:
        with_position(level, **typed)
    assert message in str(raised.value)
