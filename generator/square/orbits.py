"""A group comes and goes with its *orbit*: its images under the symmetry. Without one, that is itself."""

from generator.loop.clock import charge
from generator.loop.dice import roll
from generator.square.placing import (
    add_clue,
    has_room,
    is_overlay,
    remove_clue,
    shared_cells,
    spell,
    take_back,
    traits_in,
)
from generator.square.site import Site
from levels.kinds import EQUALS, NEVER
from solver.machine import kernel
from solver.state.board import NONE, Clue
from solver.state.clues import readings_of, value_made
from solver.state.orientation import insert_sorted
from solver.state.traits import JOINED, ORDERED, OVERLAPS

PER_PLACING = 40  # In work, for each cell.
BUILD = JOINED | ORDERED | OVERLAPS  # Kinds that agree in these have the same outlines.


@kernel
def reverse(clue: Clue) -> None:
    cells, last = clue.cells, len(clue.cells) - 1
    for index in range(len(cells) // 2):
        cells[index], cells[last - index] = cells[last - index], cells[index]


@kernel
def turn_once(site: Site, clue: Clue) -> None:
    for index in range(len(clue.cells)):
        clue.cells[index] = site.images[clue.cells[index]]


@kernel
def has_same_outline(site: Site, clue: Clue, other: Clue) -> bool:
    count = len(clue.cells)
    if len(other.cells) != count or shared_cells(clue, other) != count:
        return False
    forwards = backwards = True
    for index in range(count if traits_in(site, clue) & ORDERED else 0):
        forwards &= clue.cells[index] == other.cells[index]
        backwards &= clue.cells[index] == other.cells[count - 1 - index]
    return forwards or backwards


@kernel
def give_value(site: Site, clue: Clue) -> bool:
    """Read a clue off the solution, turning a path round if need be. False if its digits make none."""
    layout, readings = site.shop.board.layout, readings_of(clue.kind)
    first = roll(site.shop.dice, readings) if readings > 1 else 0
    for way_round in range(2 if traits_in(site, clue) & ORDERED else 1):
        if way_round:
            reverse(clue)
        for reading in range(first, first + readings):
            digits = spell(site, clue.cells)
            clue.value = value_made(layout, clue.kind, digits, len(clue.cells), reading % readings)
            if clue.value != NEVER:
                return True
    return False


@kernel
def give_kind(site: Site, image: Clue, original: Clue) -> bool:
    """An image may be of any kind that is built as its original is."""
    if original.kind == EQUALS:
        return give_value(site, image)
    first = roll(site.shop.dice, len(site.kinds))
    for index in range(first, first + len(site.kinds)):
        rule = site.kinds[index % len(site.kinds)]
        suits = rule.code == original.kind or rule.fewest_cells <= len(image.cells) <= rule.most_cells
        image.kind = rule.code
        if suits and (rule.traits ^ traits_in(site, original)) & BUILD == 0 and give_value(site, image):
            return True
    return False


@kernel
def add_in_order(site: Site, clue: Clue) -> None:
    """A level lists a group's cells least first, unless their order matters."""
    add_clue(site, clue)
    if traits_in(site, clue) & ORDERED == 0:
        clues = site.shop.board.layout.clues
        cells = clues[len(clues) - 1].cells
        cells.clear()
        for cell in clue.cells:
            insert_sorted(cells, cell)


@kernel
def place(site: Site, clue: Clue) -> bool:
    """Add a clue of these cells and this kind, and its images. If one will not go, none is added."""
    count, image = len(site.shop.board.layout.clues), site.image
    charge(site.shop, PER_PLACING * len(clue.cells) * site.turns)
    if not (give_value(site, clue) and has_room(site, clue)):
        return False
    add_in_order(site, clue)
    site.image = clue
    for _ in range(site.turns - 1):
        turn_once(site, image)
        if has_same_outline(site, image, clue):
            break
        if not (give_kind(site, image, clue) and has_room(site, image)):
            take_back(site, count)
            return False
        add_in_order(site, image)
    return True


@kernel
def clue_like(site: Site, image: Clue) -> int:
    """The index of the clue with this outline, or NONE."""
    clues = site.shop.board.layout.clues
    if not is_overlay(site, image):
        return site.owners[image.cells[0]]
    for index in site.overlays[image.cells[0]]:
        if has_same_outline(site, image, clues[index]):
            return index
    return NONE


@kernel
def leads_orbit(site: Site, index: int) -> bool:
    """Whether a clue is the last of its orbit in the layout."""
    site.image = site.shop.board.layout.clues[index]
    for _ in range(site.turns - 1):
        turn_once(site, site.image)
        if clue_like(site, site.image) > index:
            return False
    return True


@kernel
def rub_out(site: Site, index: int) -> None:
    """Take away a clue and its images. The last ones take their indexes."""
    if index != NONE:
        site.image = site.lifted = site.shop.board.layout.clues[index]
        remove_clue(site, index)
        for _ in range(site.turns - 1):
            turn_once(site, site.image)
            if has_same_outline(site, site.image, site.lifted):
                return
            remove_clue(site, clue_like(site, site.image))


@kernel
def close_up(site: Site, clue: Clue, most_cells: int) -> bool:
    """A shape that meets one of its images must take it in. False if it would then be too large."""
    cells, image, turn = clue.cells, site.image, 1
    site.image = clue
    while turn < site.turns:
        turn_once(site, image)
        turn += 1
        if 0 < shared_cells(image, clue) < len(cells):
            for cell in image.cells:
                if cell not in cells:
                    if len(cells) == most_cells:
                        return False
                    cells.append(cell)
            site.image, turn = clue, 1
    return True
