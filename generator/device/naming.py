"""A level's id and colours, as levels/canonical.py and levels/colors.py define them."""

from generator.device.device import Device
from generator.device.sha256 import take_digest
from generator.device.text import Text, write, write_hex, write_key, write_number
from levels.kinds import FIRST_OWN, KIND_NAMES
from levels.model import GAMES
from solver.machine import kernel, lowest_bit
from solver.state.board import Board, Clue, Layout
from solver.state.clues import table_for, traits_of
from solver.state.traits import ORDERED, OVERLAPS, RECENT


@kernel
def write_kind(out: Text, layout: Layout, kind: int) -> None:
    if kind < FIRST_OWN:
        write(out, KIND_NAMES[kind])
        return
    for byte in layout.own.kinds[kind - FIRST_OWN].name:
        out.append(byte)


@kernel
def write_ways(out: Text, layout: Layout, clue: Clue, between: str) -> None:
    table = layout.own.tables[table_for(layout, clue)]
    for number in range(table.way_count):
        write(out, between if number else "")
        write_hex(out, layout.own.ways[table.first_way + number], len(clue.cells))


@kernel
def write_canonical_clue(out: Text, layout: Layout, clue: Clue) -> None:
    write(out, ";" if clue.kind < FIRST_OWN else ";~")
    write_kind(out, layout, clue.kind)
    if clue.kind >= FIRST_OWN:
        write(out, ">" if traits_of(layout, clue.kind) & ORDERED else "=")
        write_ways(out, layout, clue, ",")
    write(out, " ")
    write_number(out, clue.value)
    for index, cell in enumerate(clue.cells):
        write(out, "," if index else " ")
        write_number(out, cell)


@kernel
def write_id(device: Device, board: Board) -> None:
    """Of the level that is set up on the board."""
    text, canonical, out = device.hashed, board.turned[0], device.reply
    text.clear()
    write(text, GAMES[board.layout.border])
    write(text, " ")
    write_number(text, board.rows)
    write(text, "x")
    write_number(text, board.columns)
    write(text, " ")
    write_number(text, board.digits)
    for index in canonical.order:
        write_canonical_clue(text, board.layout, canonical.clues[index])
    take_digest(device.digest, text)
    write_key(out, "id")
    write(out, '"L')
    write_hex(out, device.digest.words[0] << 32 | device.digest.words[1], 16)
    write(out, '"')


@kernel
def color_clue(device: Device, layout: Layout, index: int) -> None:
    near, width, taken = device.near, layout.columns, 0
    for cell in layout.clues[index].cells:
        taken |= near[cell]
    free = ~taken & taken + 1
    for cell in layout.clues[index].cells:
        for beside in range(cell - (cell % width > 0), cell + 1 + ((cell + 1) % width > 0)):
            near[beside] |= free
        for beside in range(cell - width * (cell >= width), min(cell + width + 1, len(near)), width):
            near[beside] |= free
    device.colors[index] = lowest_bit(free)


@kernel
def choose_colors(device: Device, board: Board) -> None:
    """For the clues in `device.order`."""
    layout, chooses_last = board.layout, OVERLAPS if board.traits & RECENT else 0
    device.colors.resize(len(layout.clues))
    device.near.clear()
    for _ in range(layout.rows * layout.columns):
        device.near.append(0)
    for is_last in range(2):
        for index in device.order:
            if bool(traits_of(layout, layout.clues[index].kind) & chooses_last) == is_last:
                color_clue(device, layout, index)
