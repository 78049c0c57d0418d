"""What a player would jot down for one group: its combinations and its orders."""

from collections.abc import Iterable, Iterator
from functools import cached_property, reduce
from operator import or_

from levels.kinds import KIND_TABLE, operation_of, value_of
from solver.hints.sentences.scene import Reason, Scene
from solver.state.board import SETS
from solver.state.digits import digits_in, digits_up_to, just, only_digit, size_of
from solver.state.ways import digits_at, pack_at

Way = tuple[int, ...]
FEW = 5  # A longer list is not read.
MOST_LISTED = 12  # No strip has more combinations.


def set_of(digits: Iterable[int]) -> int:
    return reduce(or_, map(just, digits), 0)


def used_by(ways: Iterable[Way]) -> int:
    return set_of(digit for way in ways for digit in way)


def shortened(items: list[str]) -> list[str]:
    return items if len(items) <= MOST_LISTED else [*items[:FEW], "…", items[-1]]


def bracketed(items: Iterable[object]) -> str:
    return f"({' '.join(map(str, items))})"


def distinct_fillings(scene: Scene, cells: Iterable[int]) -> set[int]:
    """The sets of digits that cells which all see each other can hold."""
    sets = {0}
    for cell in cells:
        candidates = scene.candidates(cell)
        sets = {taken | just(digit) for taken in sets for digit in digits_in(candidates & ~taken)}
    return sets


class Working:
    """A *combination* is the open cells' digits, sorted. An *order* has a digit for every cell in turn."""

    def __init__(self, scene: Scene, index: int) -> None:
        self.scene, self.index = scene, index
        self.group, self.written = scene.board.groups[index], scene.written(index)
        self.kind = scene.level.kind_of(self.written)
        self.cells = scene.cells_of(index)
        self.open = [cell for cell in self.cells if not scene.answer(cell)]
        self.placed = sorted(filter(None, map(scene.answer, self.cells)))

    @cached_property
    def words(self) -> list[int]:
        """The group's ways, as solver/state/ways.py packs them."""
        first = self.group.first_way
        return self.scene.board.catalog.ways.items[first : first + self.group.way_count]

    def _unpacked(self, allowed: Iterable[int]) -> Iterator[Way]:
        indexes = [list(self.group.cells).index(cell) for cell in self.cells]
        barred = ~sum(map(pack_at, allowed, indexes))
        for word in self.words:
            if not word & barred:
                yield tuple([only_digit(digits_at(word, index)) for index in indexes])

    def digits_in(self, order: Way, cells: Iterable[int]) -> Way:
        return tuple(sorted([order[self.cells.index(cell)] for cell in cells]))

    @cached_property
    def combinations(self) -> list[Way]:
        """Those that complete the clue, whatever the open cells' candidates."""
        if self.group.form == SETS:
            placed = set_of(self.placed)
            return sorted(tuple(digits_in(word & ~placed)) for word in self.words if word & placed == placed)
        answers = map(self.scene.answer, self.cells)
        orders = self._unpacked(just(answer) if answer else digits_up_to(9) for answer in answers)
        return sorted({self.digits_in(order, self.open) for order in orders})

    def repeats(self, ways: Iterable[Way]) -> bool:
        """Whether one of these combinations gives an open cell a digit that the group has twice."""
        return any(len(set(way).difference(self.placed)) < len(way) for way in ways)

    def combinations_that_fit(self) -> list[Way]:
        if self.group.form == SETS:
            fillings = distinct_fillings(self.scene, self.open)
            return [way for way in self.combinations if set_of(way) in fillings]
        return sorted({self.digits_in(order, self.open) for order in self.orders()})

    def _strip_orders(self, so_far: dict[int, int], cells: list[int], digits: int) -> Iterator[Way]:
        if not cells:
            yield tuple(self.scene.answer(cell) or so_far[cell] for cell in self.cells)
            return
        for digit in digits_in(digits & self.scene.candidates(cells[0])):
            yield from self._strip_orders({**so_far, cells[0]: digit}, cells[1:], digits & ~just(digit))

    def orders(self) -> Iterator[Way]:
        """Those that fit the candidates. A long strip has too many to list, so take only a few."""
        if self.group.form != SETS:
            return self._unpacked(map(self.scene.candidates, self.cells))
        tightest = sorted(self.open, key=lambda cell: size_of(self.scene.candidates(cell)))
        ways = self.combinations_that_fit()
        return (order for way in ways for order in self._strip_orders({}, tightest, set_of(way)))

    @property
    def has_arithmetic(self) -> bool:
        return self.kind.adds_up or self.kind.arithmetic or self.kind.readings > 1

    def _sign(self, digits: list[int]) -> str:
        if self.kind.readings == 1:
            return self.kind.sign or "+"
        readings = range(self.kind.readings)
        reading = next(it for it in readings if value_of(self.kind.name, digits, it) == self.written.value)
        return KIND_TABLE[operation_of(reading)].sign

    def _spell(self, digits: list[int]) -> str:
        if not self.has_arithmetic:
            return bracketed(sorted(digits))
        sign = self._sign(digits)
        return sign.join(map(str, sorted(digits, reverse=True) if sign in "−÷" else digits))

    def spell(self, ways: Iterable[Way]) -> list[str]:
        """Combinations as the whole clue, least digit first: 1+3+8."""
        return shortened(list(map(self._spell, sorted(sorted([*self.placed, *way]) for way in ways))))

    def spell_after_placed(self, ways: Iterable[Way]) -> list[str]:
        return shortened([self._spell([*self.placed, *way]) for way in ways])

    def reason(self, key: str, **facts: object) -> Reason:
        return Reason(key, {**self.scene.clue(self.index), **facts})

    def reason_with_placed(self, key: str, ways: Iterable[Way], **facts: object) -> Reason:
        """For a sentence that opens with `{Group}`, which names any digits in place."""
        key = f"{key}.{'begun' if self.placed else 'empty'}"
        return self.reason(key, placed=self.placed, ways=self.spell_after_placed(ways), **facts)


def spell_orders(orders: Iterable[Way]) -> list[str]:
    return shortened(["-".join(map(str, order)) for order in sorted(orders)])
