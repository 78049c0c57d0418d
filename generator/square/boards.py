"""Latin squares: a shuffled cyclic one, mixed by Jacobson and Matthews's walk until any can come up.

The walk sees a square as a cube of (row, column, digit) points, with one point on each line of the cube.
A step moves four points round a box. That may leave a *flaw*: a place that counts minus one, with two
points on each of its three lines. Further steps move the flaw on until it vanishes.
"""

from generator.loop.dice import roll
from generator.square.boxes import add_boxes, fill_boxes
from generator.square.placing import index_clues
from generator.square.sieve import ByCell
from generator.square.site import Site
from solver.machine import bit_length, kernel, lowest_bit

# For each line of the cube, the site has a mask of the points on it: `digits_at` by row and column,
# `columns_of` by row and digit, and `rows_of` by column and digit. Digits count from 0 here.


@kernel
def shuffle_range(site: Site, numbers: ByCell, start: int) -> None:
    for index in range(site.size):
        other = roll(site.shop.dice, index + 1)
        numbers[start + index] = numbers[start + other]
        numbers[start + other] = index


@kernel
def toggle(site: Site, row: int, column: int, digit: int) -> None:
    site.digits_at[row * 9 + column] ^= 1 << digit
    site.columns_of[row * 9 + digit] ^= 1 << column
    site.rows_of[column * 9 + digit] ^= 1 << row


@kernel
def either(points: int, coin: int) -> int:
    return lowest_bit(points) if coin & 1 else bit_length(points) - 1


@kernel
def walk_to_next_square(site: Site) -> None:
    """Only steps that land on a proper square count. Stopping after so many of any sort would be biased."""
    dice = site.shop.dice
    row, column, digit = roll(dice, site.size), roll(dice, site.size), roll(dice, site.size)
    if site.digits_at[row * 9 + column] >> digit & 1:
        return  # Staying put now and then keeps the walk from having a period.
    flawed = False
    while True:
        coins = roll(dice, 8)
        other_row = either(site.rows_of[column * 9 + digit], coins)
        other_column = either(site.columns_of[row * 9 + digit], coins >> 1)
        other_digit = either(site.digits_at[row * 9 + column], coins >> 2)
        if not flawed:  # Filling a flaw only brings it up to nothing.
            toggle(site, row, column, digit)
        toggle(site, row, column, other_digit)
        toggle(site, row, other_column, digit)
        toggle(site, row, other_column, other_digit)
        toggle(site, other_row, column, digit)
        toggle(site, other_row, column, other_digit)
        toggle(site, other_row, other_column, digit)
        row, column, digit = other_row, other_column, other_digit
        flawed = site.digits_at[row * 9 + column] >> digit & 1 == 0
        if not flawed:
            toggle(site, row, column, digit)
            return


@kernel
def build_board(site: Site) -> None:
    size, orders = site.size, site.marks
    for line in range(9 * size):
        site.digits_at[line] = site.columns_of[line] = site.rows_of[line] = 0
    if site.box_height:
        fill_boxes(site)
        for cell in range(size * size):
            toggle(site, cell // size, cell % size, site.solution[cell] - 1)
        return
    for start in range(0, 27, 9):
        shuffle_range(site, orders, start)
    for row in range(size):
        for column in range(size):
            toggle(site, row, column, orders[18 + (orders[row] + orders[9 + column]) % size])
    for _ in range(2 * size * size if site.mixed and size > 3 else 0):  # Every 3×3 square is cyclic.
        walk_to_next_square(site)
    for row in range(size):
        for column in range(size):
            site.solution[row * size + column] = lowest_bit(site.digits_at[row * 9 + column]) + 1


@kernel
def start_board(site: Site) -> None:
    """A new solution, with no clue on it but the boxes."""
    build_board(site)
    site.shop.board.layout.clues.clear()
    if site.box_height:
        add_boxes(site)
    index_clues(site)
