"""Lists the ways to make each clue in each shape once, and keeps them from level to level."""

from levels.kinds import STRIP, combine
from solver.machine import kernel
from solver.state.board import CATALOG_PRIME, CATALOG_SLOTS, MOST_WAYS, Board, Catalog, Group
from solver.state.digits import ALL_SETS, digits_in, digits_up_to, just, size_of
from solver.state.position import sees
from solver.state.ways import digits_over, pack_at

kernel(combine)


@kernel
def pairs_in(cell_count: int) -> int:
    return cell_count * (cell_count - 1) >> 1


@kernel
def clashes_of(board: Board, group: Group) -> int:
    """The group's shape, as far as it matters: a bit for each pair of its cells that may not repeat."""
    clashes = 0
    for index in range(1, len(group.cells)):
        for earlier in range(index):
            clashes |= sees(board, group.cells[index], group.cells[earlier]) << (pairs_in(index) + earlier)
    return clashes


@kernel
def list_arrangements(board: Board, group: Group, clashes: int, index: int, way: int, so_far: int) -> None:
    """Shelve every arrangement that begins with `way`, whose `index` cells come to `so_far`."""
    taken = digits_over(way, clashes >> pairs_in(index) & (1 << index) - 1)
    for digit in digits_in(digits_up_to(board.digits) & ~taken):
        value = combine(group.kind, so_far, digit) if index else digit
        longer = way | pack_at(just(digit), index)
        if index + 1 < len(group.cells):
            list_arrangements(board, group, clashes, index + 1, longer, value)
        elif value == group.value:
            board.catalog.ways.append(longer)


@kernel
def list_combinations(board: Board, strip: Group) -> None:
    for digits in range(0, ALL_SETS, 2):
        if size_of(digits) == len(strip.cells):
            total = 0
            for digit in digits_in(digits):
                total = combine(STRIP, total, digit)
            if total == strip.value:
                board.catalog.ways.append(digits)


@kernel
def find_ways(board: Board, group: Group) -> None:
    catalog = board.catalog
    clashes = 0 if group.kind == STRIP else clashes_of(board, group)
    key = (((group.value << 21 | clashes) << 4 | group.kind) << 4 | len(group.cells)) << 4 | board.digits
    slot = key % CATALOG_PRIME
    while catalog.shelves[slot].key != key and catalog.shelves[slot].key != 0:
        slot = (slot + 1) % CATALOG_SLOTS
    shelf = catalog.shelves[slot]
    if shelf.key == 0:
        catalog.shelves_used += 1
        shelf.key, shelf.first_way = key, len(catalog.ways)
        if group.kind == STRIP:
            list_combinations(board, group)
        else:
            list_arrangements(board, group, clashes, 0, 0, 0)
        shelf.way_count = len(catalog.ways) - shelf.first_way
    group.first_way, group.way_count = shelf.first_way, shelf.way_count


@kernel
def make_room(catalog: Catalog) -> None:
    """Called between levels. What is left holds any one level."""
    if len(catalog.ways) > MOST_WAYS // 4 or catalog.shelves_used > CATALOG_SLOTS // 2:
        catalog.ways.clear()
        catalog.shelves_used = 0
        for shelf in catalog.shelves:
            shelf.key = 0
