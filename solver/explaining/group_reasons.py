"""The simplest true reason for a move that one group makes by itself."""

from collections.abc import Iterable, Iterator
from functools import cached_property, reduce
from itertools import islice
from operator import or_

from levels.kinds import KINDS
from solver.digits import digits_in, digits_up_to, is_single, just
from solver.explaining.scene import Reason, Scene, listed
from solver.ways import digits_at, is_alive

Way = tuple[int, ...]
FEW = 5  # A longer list is not read.


def _set_of(digits: Iterable[int]) -> int:
    return reduce(or_, map(just, digits), 0)


class Working:
    """A player's working for one group: its combinations and its arrangements, cell by cell."""

    def __init__(self, scene: Scene, index: int) -> None:
        self.scene, self.index = scene, index
        self.group, self.written = scene.board.groups[index], scene.written(index)
        self.cells = scene.cells_of(index)
        self.open = [cell for cell in self.cells if not scene.answer(cell)]
        self.placed = [scene.answer(cell) for cell in self.cells if scene.answer(cell)]

    def words(self) -> list[int]:
        first = self.group.first_way
        return self.scene.board.catalog.ways.items[first : first + self.group.way_count]

    def _unpacked(self, allowed: dict[int, int]) -> Iterator[Way]:
        indexes = [list(self.group.cells).index(cell) for cell in self.cells]
        barred = ~sum(
            allowed[cell] >> 1 << 9 * index for cell, index in zip(self.cells, indexes, strict=True)
        )
        for word in self.words():
            if not word & barred:
                yield tuple(digits_at(word, index).bit_length() - 1 for index in indexes)

    @cached_property
    def combinations(self) -> list[Way]:
        """The digits that the open cells could hold between them, whatever their candidates."""
        if self.written.kind == "strip":
            placed = _set_of(self.placed)
            return sorted(
                tuple(digits_in(word & ~placed)) for word in self.words() if word & placed == placed
            )
        answers = [self.scene.answer(cell) for cell in self.cells]
        allowed = {c: just(a) if a else digits_up_to(9) for c, a in zip(self.cells, answers, strict=True)}
        rests = (
            tuple(sorted(digit for digit, answer in zip(way, answers, strict=True) if not answer))
            for way in self._unpacked(allowed)
        )
        return sorted(set(rests))

    def live_combinations(self) -> list[Way]:
        return [way for way in self.combinations if is_alive(self.scene.board, self.group, _set_of(way))]

    def _orders(self, so_far: Way, digits: int) -> Iterator[Way]:
        if len(so_far) == len(self.cells):
            yield so_far
        else:
            for digit in digits_in(digits & self.scene.candidates(self.cells[len(so_far)])):
                yield from self._orders((*so_far, digit), digits & ~just(digit))

    def arrangements(self) -> Iterator[Way]:
        if self.written.kind == "strip":
            return (way for word in self.words() for way in self._orders((), word))
        return self._unpacked({cell: self.scene.candidates(cell) for cell in self.cells})

    def spell(self, digits: Iterable[int], *, in_order: bool = False) -> str:
        kind = KINDS[self.written.kind]
        if kind.name not in ("difference", "quotient"):
            return (kind.sign or "+").join(map(str, digits))
        return "({} {})".format(*digits) if in_order else kind.sign.join(map(str, sorted(digits)[::-1]))

    def spell_combinations(self, ways: list[Way]) -> list[str]:
        return _shortened([self.spell([*self.placed, *way]) for way in ways])

    def spell_arrangements(self, ways: Iterable[Way]) -> list[str]:
        return _shortened([self.spell(way, in_order=True) for way in sorted(ways)])

    def reason(self, key: str, **facts: object) -> Reason:
        return Reason(key, {**self.scene.clue(self.index), **facts})


def _shortened(ways: list[str]) -> list[str]:
    return ways if len(ways) <= 2 * FEW else [*ways[:FEW], "…", ways[-1]]


def _used(ways: Iterable[Way]) -> int:
    return _set_of(digit for way in ways for digit in way)


def _explains(scene: Scene, ways: list[Way]) -> bool:
    """Whether keeping only the digits of these combinations does all that the move does."""
    return bool(ways) and all(not gone & _used(ways) for gone in scene.ruled_out.values())


def last_cell(scene: Scene) -> Reason:
    working = Working(scene, scene.move.step.place)
    if len(working.cells) == 1:
        return working.reason("lone-cell")
    completing = _used(working.combinations)
    if not is_single(completing):
        (gone,) = listed(completing & ~scene.candidates(working.open[0]))
        return working.reason("last-cell-choice", completing=listed(completing), gone=gone)
    spelled = working.spell_combinations(working.combinations)[0]
    return working.reason("last-cell", working=f"{spelled} = {working.written.value}")


def _crossing_strips(scene: Scene, working: Working) -> Reason | None:
    if scene.level.game != "kakuro" or len(scene.ruled_out) != 1:
        return None
    (cell,) = scene.ruled_out
    other = Working(scene, sum(scene.board.cells[cell].houses) - working.index)
    usable, other_usable = _used(working.combinations), reduce(or_, other.words(), 0)
    if not is_single(usable & other_usable) or is_single(usable) or working.placed:
        return None
    scene.also_cited.append(other.index)
    facts = {f"other_{name}": fact for name, fact in scene.clue(other.index).items()}
    return working.reason(
        "crossing-strips", usable=listed(usable), other_usable=listed(other_usable), **facts
    )


def combinations(scene: Scene) -> Reason:
    working = Working(scene, scene.move.step.place)
    ways = working.combinations
    if crossing := _crossing_strips(scene, working):
        return crossing
    if _explains(scene, ways):
        if len(ways) > FEW:
            return working.reason("no-way", unused=listed(digits_up_to(scene.level.digits) & ~_used(ways)))
        key = "only-ways-left" if working.placed else "only-ways"
        return working.reason(key, placed=working.placed, ways=working.spell_combinations(ways))
    missing = _used(ways) & ~reduce(or_, map(scene.candidates, working.open))
    if _explains(scene, left := [way for way in ways if not _set_of(way) & missing]):
        return working.reason("digit-missing", missing=listed(missing), ways=working.spell_combinations(left))
    if len(working.open) <= 2:
        return working.reason("partners", ways=working.spell_arrangements(working.arrangements()))
    for cell in working.open:
        candidates = scene.candidates(cell)
        if _explains(scene, left := [way for way in ways if _set_of(way) & candidates]):
            facts = {"limited": scene.name(cell), "candidates": listed(candidates)}
            return working.reason("cell-limits", ways=working.spell_combinations(left), **facts)
    return working.reason("ways-left", ways=working.spell_combinations(working.live_combinations()))


def _totals(scene: Scene, cells: list[int], all_differ: bool) -> set[int]:
    if not all_differ:
        each = [listed(scene.candidates(cell)) for cell in cells]
        return {sum(map(min, each)), sum(map(max, each))}
    sets = {0}
    for cell in cells:
        sets = {taken | just(d) for taken in sets for d in digits_in(scene.candidates(cell) & ~taken)}
    return {sum(digits_in(taken)) for taken in sets}


def _bounds(scene: Scene, working: Working) -> Reason | None:
    if working.written.kind not in ("sum", "strip") or len(scene.ruled_out) != 1:
        return None
    ((cell, gone),) = scene.ruled_out.items()
    others = [other for other in working.cells if other != cell]
    totals, value = _totals(scene, others, working.written.kind == "strip"), working.written.value
    if totals and 0 < value - min(totals) < min(digits_in(gone)):
        key, total = "at-most", min(totals)
    elif totals and value - max(totals) > max(digits_in(gone)):
        key, total = "at-least", max(totals)
    else:
        return None
    return working.reason(key, others=total, bounded=scene.name(cell), bound=value - total)


def _orders(scene: Scene, few: str, many: str) -> Reason:
    working = Working(scene, scene.move.step.place)
    if bounds := _bounds(scene, working):
        return bounds
    ways = list(islice(working.arrangements(), FEW + 1))
    if 0 < len(ways) <= FEW:
        return working.reason(few, ways=working.spell_arrangements(ways))
    return working.reason(many, ways=working.spell_combinations(working.live_combinations()))


def arrangements(scene: Scene) -> Reason:
    return _orders(scene, "few-orders", "many-orders")


def bent_group(scene: Scene) -> Reason:
    return _orders(scene, "few-bends", "many-bends")
