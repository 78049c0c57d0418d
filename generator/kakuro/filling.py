"""Puts the grid on the bench, and chooses its digits. The clues are always the sums of those."""

from generator.kakuro.pattern import is_white
from generator.kakuro.site import Site
from generator.loop.dice import roll
from generator.loop.workshop import UNLIMITED
from levels.kinds import STRIP
from solver.machine import kernel
from solver.state.building import set_up_turned
from solver.state.catalog import find_ways
from solver.state.digits import digits_in, digits_up_to, just, size_of
from solver.state.position import crossing


@kernel
def add_strip(site: Site, row: int, column: int, down: int) -> None:
    """Write the clue of the strip that begins at a cell, if one does."""
    pattern, across = site.grid.pattern, 1 - down
    if not is_white(pattern, row - down, column - across):
        clue = site.bench.layout.clues.grow()
        clue.kind, clue.value = STRIP, 0
        clue.cells.clear()
        while is_white(pattern, row, column):
            clue.cells.append(row * (pattern.width + 1) + column + 1)
            clue.value += site.grid.digits[(row - 1) * pattern.width + column]
            row, column = row + down, column + across


@kernel
def lay_out(site: Site) -> None:
    """Put the grid on the bench, with nothing answered."""
    pattern = site.grid.pattern
    site.bench.layout.clues.clear()
    site.whites.clear()
    for row in range(1, pattern.height + 1):
        for column in range(pattern.width):
            cell = (row - 1) * pattern.width + column
            if is_white(pattern, row, column):
                site.whites.append(cell)
                add_strip(site, row, column, 0)
                add_strip(site, row, column, 1)
            else:
                site.grid.digits[cell] = 0
    set_up_turned(site.bench, 0)


@kernel
def write_digit(site: Site, cell: int, digit: int) -> None:
    bench = site.bench
    for house in bench.cells[cell].houses:
        strip = bench.groups[house]  # In Kakuro a strip's house and its group have one index.
        strip.value += digit - site.grid.digits[cell]
        bench.layout.clues[strip.clue].value = strip.value
        find_ways(bench, strip)
    site.grid.digits[cell] = digit


@kernel
def free_digits(site: Site, cell: int) -> int:
    """The digits that no other cell of its strips holds."""
    free = digits_up_to(9)
    for house in site.bench.cells[cell].houses:
        for other in site.bench.groups[house].cells:
            free &= ~just(site.grid.digits[other] if other != cell else 0)
    return free


@kernel
def usable_in(site: Site, house: int, rise: int) -> int:
    strip = site.bench.groups[house]
    return site.usable[len(strip.cells)][strip.value + rise]


@kernel
def vagueness(site: Site, cell: int, digit: int) -> int:
    """With this digit here, how little crossing clues would say at a glance about the cells of its strips."""
    bench, rise = site.bench, digit - site.grid.digits[cell]
    total, own = 0, digits_up_to(9)
    for house in bench.cells[cell].houses:
        usable = usable_in(site, house, rise)
        own &= usable
        for other in bench.groups[house].cells:
            if other != cell:
                total += site.doubts[size_of(usable & usable_in(site, crossing(bench, other, house), 0))]
    return total + site.doubts[size_of(own)]


@kernel
def choose_digit(site: Site, cell: int, digits: int, lean: int) -> int:
    """One of these digits, or the cell's own if there are none. A lean of -1 favours telling clues."""
    best, least = site.grid.digits[cell], UNLIMITED
    for digit in digits_in(digits):
        cost = roll(site.shop.dice, site.blur) - lean * vagueness(site, cell, digit)
        if cost < least:
            best, least = digit, cost
    return best


@kernel
def other_digit(site: Site, cell: int, lean: int) -> int:
    return choose_digit(site, cell, free_digits(site, cell) & ~just(site.grid.digits[cell]), lean)


@kernel
def fill_gaps(site: Site) -> bool:
    """Give a digit to each open cell that has none, or a repeat. False if that cannot be done."""
    dice, digits = site.shop.dice, site.grid.digits
    for _ in range(20):
        sound = True
        for cell in site.whites:
            free = free_digits(site, cell)
            if free & just(digits[cell]) == 0:
                digit = 1 + roll(dice, 9)
                while free and free & just(digit) == 0:
                    digit = 1 + roll(dice, 9)
                digits[cell] = digit
                sound &= free != 0  # If not, the cell that it repeats must give way in the next round.
        if sound:
            lay_out(site)
            return True
    return False


@kernel
def sharpen(site: Site, rounds: int) -> None:
    """Random digits make middling sums, which say little. Move them towards sums that give a foothold."""
    for _ in range(rounds):
        for cell in site.whites:
            write_digit(site, cell, choose_digit(site, cell, free_digits(site, cell), -1))
