"""Squares whose boxes also hold every digit once, as a Sudoku's do."""

from generator.loop.dice import roll
from generator.square.site import Site
from levels.kinds import BOX
from solver.machine import bits_in, count_bits, kernel


@kernel
def box_of(site: Site, cell: int) -> int:
    height, row, column = site.box_height, cell // site.size, cell % site.size
    return row // height * height + column * height // site.size


@kernel
def add_boxes(site: Site) -> None:
    """They are the first clues."""
    clues = site.shop.board.layout.clues
    clues.resize(site.size)
    for box in clues:
        box.kind, box.value = BOX, 0
        box.cells.clear()
    for cell in range(site.size * site.size):
        clues[box_of(site, cell)].cells.append(cell)


@kernel
def any_of(site: Site, members: int) -> int:
    skipped = roll(site.shop.dice, count_bits(members))
    for member in bits_in(members):
        if skipped == 0:
            return member
        skipped -= 1
    return 0


@kernel
def flip_digit(site: Site, cell: int, digit: int) -> None:
    """`marks` has the digits that each row, column and box holds."""
    site.marks[cell // site.size] ^= 1 << digit
    site.marks[9 + cell % site.size] ^= 1 << digit
    site.marks[18 + box_of(site, cell)] ^= 1 << digit


@kernel
def fill_from(site: Site, cell: int) -> bool:
    """Fill the rest of `cells` with random digits, counted from 0, going back at a dead end."""
    if cell == site.size * site.size:
        return True
    held = (
        site.marks[cell // site.size] | site.marks[9 + cell % site.size] | site.marks[18 + box_of(site, cell)]
    )
    free = (1 << site.size) - 1 & ~held
    while free:
        digit = site.cells[cell] = any_of(site, free)
        flip_digit(site, cell, digit)
        if fill_from(site, cell + 1):
            return True
        flip_digit(site, cell, digit)
        free &= ~(1 << digit)
    return False


@kernel
def shuffle_bands(site: Site, start: int, width: int) -> None:
    """Write from this place in `marks` an order for the lines, which keeps each band of them together."""
    bands = (1 << site.size // width) - 1
    for first in range(start, start + site.size, width):
        band, lines = any_of(site, bands), (1 << width) - 1
        bands ^= 1 << band
        for index in range(first, first + width):
            line = any_of(site, lines)
            lines ^= 1 << line
            site.marks[index] = band * width + line


@kernel
def fill_boxes(site: Site) -> None:
    """Write a solution. The shuffle evens out what filling in order favours."""
    size, height, orders = site.size, site.box_height, site.marks
    site.cells.resize(size * size)
    for index in range(27):
        site.marks[index] = 0
    if site.mixed:
        fill_from(site, 0)
    for cell in range(0 if site.mixed else size * size):
        row = cell // size
        site.cells[cell] = (row % height * (size // height) + row // height + cell) % size
    shuffle_bands(site, 0, height)
    shuffle_bands(site, 9, size // height)
    shuffle_bands(site, 18, size)
    for cell in range(size * size):
        site.solution[cell] = (
            1 + orders[18 + site.cells[orders[cell // size] * size + orders[9 + cell % size]]]
        )
