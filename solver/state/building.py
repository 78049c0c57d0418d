"""Builds the board for a layout: its cells, houses and groups, with nothing answered."""

from levels.kinds import BOX, STRIP
from solver.machine import entry, kernel
from solver.state.board import BOARD, CELLS, GROUPS, HOUSES, NONE, Board, Clue
from solver.state.catalog import find_ways, make_room
from solver.state.digits import digits_up_to
from solver.state.orientation import canonical_symmetry, learn_turns, turn_layout, turned_height
from solver.state.position import include


@kernel
def add_place(board: Board, sort: int, place: int) -> None:
    include(board.every[sort], place)
    include(board.touched[sort], place)


@kernel
def add_house(board: Board, group: int) -> int:
    index = len(board.houses)
    house = board.houses.grow()
    house.group = group
    house.cells.clear()
    add_place(board, HOUSES, index)
    return index


@kernel
def move_in(board: Board, cell: int, house: int) -> None:
    state = board.cells[cell]
    if len(state.houses) == 0:
        state.candidates = digits_up_to(board.digits)
        board.open_count += 1
        include(board.every[CELLS], cell)
    state.houses.append(house)
    board.houses[house].cells.append(cell)


@kernel
def add_group(board: Board, clue: Clue, index_in_layout: int) -> None:
    """Put a clue on the board. Its ways are found apart, once every house is known."""
    index = len(board.groups)
    group = board.groups.grow()
    group.kind, group.value, group.clue = clue.kind, clue.value, index_in_layout
    group.house, group.fitted_to, group.way_count = NONE, NONE, 0
    group.cells.copy_from(clue.cells)
    if clue.kind == BOX or clue.kind == STRIP:
        group.house = add_house(board, index)
    for cell in clue.cells:
        if group.house == NONE:
            board.cells[cell].group = index
        else:
            move_in(board, cell, group.house)
    add_place(board, GROUPS, index)
    add_place(board, BOARD, 0)


@kernel
def clear(board: Board) -> None:
    cell_count = board.rows * board.columns
    board.words = (max(cell_count, len(board.layout.clues) + board.line_count) + 63) >> 6
    board.open_count = board.move_count = 0
    for word in range(board.words):
        for sort in range(4):
            board.touched[sort][word] = board.every[sort][word] = 0
        for rung in board.rungs:
            rung.stale[word] = rung.offering[word] = rung.uses = 0
    board.groups.clear()
    board.houses.clear()
    board.cells.resize(cell_count)
    for cell in board.cells:
        cell.candidates = cell.answer = 0
        cell.group = NONE
        cell.houses.clear()
    add_place(board, BOARD, 0)


@kernel
def set_up_turned(board: Board, symmetry: int) -> None:
    layout = board.layout
    learn_turns(board)
    make_room(board.catalog)
    board.symmetry, board.digits = symmetry, layout.digits
    board.rows = turned_height(board, symmetry)
    board.columns = layout.rows + layout.columns - 2 * layout.border - board.rows
    board.line_count = 0 if layout.border else board.rows + board.columns
    clear(board)
    size = board.rows
    for line in range(board.line_count):
        add_house(board, NONE)
        for along in range(size):
            move_in(board, line * size + along if line < size else along * size + line - size, line)
    turned = board.turned[0]
    turn_layout(board, symmetry, turned)
    for index in turned.order:
        add_group(board, turned.clues[index], index)
    for group in board.groups:
        if group.kind != BOX:
            find_ways(board, group)


@entry
def set_up(board: Board) -> None:
    """Scores come from the canonical copy, so that turning a level changes none of them."""
    set_up_turned(board, canonical_symmetry(board))
