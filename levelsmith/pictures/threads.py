"""A *thread* is a line through a group's cells. Threads that share a cell run side by side, in lanes."""

from collections.abc import Iterator, Sequence
from itertools import count, pairwise

import attrs

from levels.geometry import neighbours
from levels.model import Group, Level

WIDEST_LANE, ALL_LANES = 0.26, 0.64


@attrs.frozen
class Thread:
    links: list[tuple[int, int]]  # Cells that share an edge, in the group's order if it has one.
    shift: float  # From the middle of each cell, both across and down, so that lanes stay apart at bends.
    lane: float  # The width that it may take, or 0 if it meets no other.


def threads_of(level: Level, indexes: Sequence[int]) -> dict[int, Thread]:
    cells = {index: set(level.groups[index].cells) for index in indexes}
    meets = {index: [it for it in indexes if it != index and cells[it] & cells[index]] for index in indexes}
    threads: dict[int, Thread] = {}
    for first in indexes:
        lanes: dict[int, int] = {}
        tangle = [] if first in threads else [first]
        for index in tangle:
            taken = {lanes.get(other) for other in meets[index]}
            lanes[index] = next(lane for lane in count() if lane not in taken)
            tangle += [other for other in meets[index] if other not in tangle]
        across = max(lanes.values(), default=0) + 1
        width = min(WIDEST_LANE, ALL_LANES / across) if across > 1 else 0
        for index, lane in lanes.items():
            links = list(_links(level, level.groups[index]))
            threads[index] = Thread(links, (lane - (across - 1) / 2) * width, width)
    return threads


def _links(level: Level, group: Group) -> Iterator[tuple[int, int]]:
    """Without an order, a walk that takes dead ends first, and so seldom has to branch."""
    if level.kind_of(group).ordered:
        yield from pairwise(group.cells)
        return
    beside, left = neighbours(level.rows, level.columns), set(group.cells)

    def ways_on(cell: int) -> tuple[int, int]:
        return len(left.intersection(beside[cell])), cell

    walk = [min(left, key=ways_on)]
    while walk:
        left.discard(walk[-1])
        if onward := left.intersection(beside[walk[-1]]):
            walk.append(min(onward, key=ways_on))
            yield walk[-2], walk[-1]
        else:
            walk.pop()
