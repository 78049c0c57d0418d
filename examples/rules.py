"""A studio's own kinds of group: generate-levels --rules examples/rules.py --kinds sum,largest,far,between"""

from levelsmith import group_kind


@group_kind(cells=(2, 4), label="{value}↑", rule="The largest digit in the group is {value}.")
def largest(digits: tuple[int, ...]) -> int:
    return max(digits)


@group_kind(cells=2, label="~", rule="The two digits are at least three apart.", overlaps=True)
def far(digits: tuple[int, ...]) -> bool:
    return abs(digits[0] - digits[1]) >= 3


@group_kind(cells=3, label="mid", rule="The middle digit lies between the other two.", ordered=True)
def between(digits: tuple[int, ...]) -> bool:
    first, middle, last = digits
    return first < middle < last or first > middle > last
