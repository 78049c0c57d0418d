"""Which cells are open, a row to a mask, and what a newspaper would think of that."""

from typing import Annotated

from solver.machine import Record, Table, count_bits, kernel, record

MOST_SIDE = 29  # Without the clue border, as are all rows and columns here.
LONGEST = 9

# Rows count from 1, so that there is a blocked one above the first and below the last.
Masks = Annotated[Table[int], MOST_SIDE + 2]
ByLength = Annotated[Table[int], LONGEST + 2]


@record
class Pattern(Record):
    height: int
    width: int
    rows: Masks


@kernel
def is_white(pattern: Pattern, row: int, column: int) -> bool:
    return column >= 0 and pattern.rows[row] >> column & 1 == 1


@kernel
def count_white(pattern: Pattern) -> int:
    count = 0
    for row in range(1, pattern.height + 1):
        count += count_bits(pattern.rows[row])
    return count


@kernel
def paint(pattern: Pattern, row: int, column: int, white: bool) -> None:
    """Open or block a cell, and the one a half turn away."""
    for _ in range(2):
        pattern.rows[row] = pattern.rows[row] & ~(1 << column) | white << column
        row, column = pattern.height + 1 - row, pattern.width - 1 - column


@kernel
def beside(mask: int) -> int:
    return mask << 1 | mask >> 1


@kernel
def block_lone_cells(pattern: Pattern) -> None:
    """Leave no strip of one cell."""
    rows, again = pattern.rows, True
    while again:
        again = False
        for row in range(1, pattern.height + 1):
            kept = rows[row] & beside(rows[row]) & (rows[row - 1] | rows[row + 1])
            again |= kept != rows[row]
            rows[row] = kept


@kernel
def fills_its_frame(pattern: Pattern) -> bool:
    """Whether it reaches all four sides, and so is as large as was asked."""
    columns = 0
    for row in range(1, pattern.height + 1):
        columns |= pattern.rows[row]
    return pattern.rows[1] != 0 and columns & 1 == 1


@kernel
def flood_row(pattern: Pattern, reached: Masks, row: int) -> bool:
    before = reached[row]
    wet, wetter = 0, (before | reached[row - 1] | reached[row + 1]) & pattern.rows[row]
    while wetter != wet:
        wet, wetter = wetter, (wetter | beside(wetter)) & pattern.rows[row]
    reached[row] = wet
    return wet != before


@kernel
def is_connected(pattern: Pattern, reached: Masks) -> bool:
    for row in range(pattern.height + 2):
        reached[row] = 0
    reached[1] = pattern.rows[1] & -pattern.rows[1]
    rising = True
    while rising:
        rising = False
        for row in range(1, pattern.height + 1):
            rising |= flood_row(pattern, reached, row)
        for row in range(pattern.height, 0, -1):
            rising |= flood_row(pattern, reached, row)
    for row in range(1, pattern.height + 1):
        if reached[row] != pattern.rows[row]:
            return False
    return True


@kernel
def count_strips(pattern: Pattern, at_least: ByLength) -> int:
    """Tally the strips that have at least each length. Returns the cells by which any are too long."""
    rows, excess = pattern.rows, 0
    for length in range(LONGEST + 2):
        at_least[length] = 0
    for row in range(1, pattern.height + 1):
        across, down = rows[row] & ~(rows[row] << 1), rows[row] & ~rows[row - 1]  # Where strips begin.
        length = 1
        while across | down:
            count = count_bits(across) + count_bits(down)
            if length <= LONGEST:
                at_least[length] += count
            else:
                excess += count
            across &= rows[row] >> length
            down &= rows[min(row + length, pattern.height + 1)]
            length += 1
    return excess


@kernel
def count_slabs(pattern: Pattern) -> int:
    """Patches of two by three blocked cells, either way up. They make a grid look moth-eaten."""
    count = earlier = 0
    for row in range(1, pattern.height):
        tall = ~(pattern.rows[row] | pattern.rows[row + 1]) & (1 << pattern.width) - 1
        squares = tall & tall >> 1
        count += count_bits(squares & squares >> 1) + count_bits(squares & earlier)
        earlier = squares
    return count


@kernel
def count_walls(pattern: Pattern) -> int:
    """Lines of four blocked cells. They fence one part of the grid off from another."""
    rows, frame, count = pattern.rows, (1 << pattern.width) - 1, 0
    for row in range(1, pattern.height + 1):
        count += count_bits(frame >> 3 & ~(rows[row] | rows[row] >> 1 | rows[row] >> 2 | rows[row] >> 3))
        if row > 3:
            count += count_bits(frame & ~(rows[row] | rows[row - 1] | rows[row - 2] | rows[row - 3]))
    return count


@kernel
def count_fields(pattern: Pattern) -> int:
    """Patches of three by three open cells. Digits change places in them too easily."""
    count = 0
    for row in range(2, pattern.height):
        tall = pattern.rows[row - 1] & pattern.rows[row] & pattern.rows[row + 1]
        count += count_bits(tall & tall >> 1 & tall >> 2)
    return count
