"""The one fault that guessing is hopeless at finding: clues that are out of balance over a whole area.

One mistyped clue does it. Every corner of a loose level can then be filled, and only the last cell fails.
"""

from solver.exact.state import Search
from solver.machine import entry, kernel
from solver.state.traits import ADDS_UP, GIVEN


@kernel
def square_is_out(search: Search) -> bool:
    """Sums that cover the board come to the total of its rows."""
    covered = total = 0
    for rule in search.rules:
        if rule.traits & (ADDS_UP | GIVEN) and rule.value > 0:
            covered, total = covered + len(rule.cells), total + rule.value
    return covered == len(search.cells) and 2 * total != len(search.cells) * (search.digits + 1)


@kernel
def area_is_out(search: Search, first: int) -> bool:
    """In an area of open cells, the clues across and the clues down add up the same digits."""
    area, all_known, difference = search.area, True, 0
    area.clear()
    area.append(first)
    search.rules[first].sign = 1
    while len(area) > 0:
        strip = search.rules[area.pop()]
        difference += strip.sign * strip.value
        for cell in strip.cells:
            all_known &= strip.traits & ADDS_UP != 0 and len(search.cells[cell].rules) == 2
            for other in search.cells[cell].rules:
                if search.rules[other].sign == 0:
                    search.rules[other].sign = -strip.sign
                    area.append(other)
    return all_known and difference != 0


@entry
def is_out_of_balance(search: Search) -> bool:
    if search.has_lines:
        return square_is_out(search)
    for rule in search.rules:
        rule.sign = 0
    for index, rule in enumerate(search.rules):
        if rule.sign == 0 and area_is_out(search, index):
            return True
    return False
