"""Groups that overlap along a line, or that lie along two lines side by side, must all be kept at once."""

from solver.machine import bits_in, count_bits, kernel
from solver.play.drafting import cite_group, cite_house, narrow, offer
from solver.state.board import ARRANGEMENTS, FIRST_PAIR, NONE, Board
from solver.state.digits import digits_in, just
from solver.state.paper import IMPOSSIBLE, MOST_NOTED_WAYS, MOST_NOTES, MOST_SQUARES, Paper, fill_with
from solver.state.position import count_open, is_open, sees
from solver.state.ways import fits, packed_candidates, way_of

MOST_TRIES = 60  # For one candidate. What takes more is no pattern, and is left to a what-if.
WORK_A_LOOK = 40


@kernel
def units_at(place: int) -> int:
    return 1 << place if place < FIRST_PAIR else 3 << place - FIRST_PAIR


@kernel
def square_for(board: Board, cell: int) -> int:
    paper = board.paper
    for square, other in enumerate(paper.cells):
        if other == cell:
            return square
    square = len(paper.cells)
    paper.rivals[square], paper.marks[0][square] = 0, board.cells[cell].candidates
    for earlier, other in enumerate(paper.cells):
        if sees(board, cell, other):
            paper.rivals[square] |= 1 << earlier
            paper.rivals[earlier] |= 1 << square
    paper.cells.append(cell)
    return square


@kernel
def note_group(board: Board, index: int) -> None:
    """A group with too many ways left is noted too, but never chosen, so that the notes keep their numbers."""
    paper, group = board.paper, board.groups[index]
    note = paper.notes.grow()
    note.group, note.covers, note.first_way, note.way_count = index, 0, len(paper.ways), 0
    note.squares.clear()
    for cell in group.cells:
        note.squares.append(square_for(board, cell))
        note.covers |= 1 << note.squares[len(note.squares) - 1]
    packed = packed_candidates(board, group)
    for number in range(group.way_count):
        if fits(way_of(board, group, number), packed):
            if note.way_count == MOST_NOTED_WAYS:
                return
            paper.ways.append(way_of(board, group, number))
            note.way_count += 1
    paper.chosen |= (count_open(board, group.cells) > 1) << len(paper.notes) - 1


@kernel
def copy_out(board: Board, units: int) -> None:
    """Put the units on the paper, with the groups that have two or more cells in them."""
    paper = board.paper
    paper.digits, paper.chosen, paper.work = board.digits, 0, 0
    paper.cells.clear()
    paper.units.clear()
    paper.notes.clear()
    paper.ways.clear()
    for unit in bits_in(units):
        squares = 0
        for cell in board.houses[board.units[unit]].cells:
            squares |= 1 << square_for(board, cell)
        paper.units.append(squares)
    for index, group in enumerate(board.groups):
        inside = 0
        for cell in group.cells:
            inside += board.cells[cell].units & units != 0
        has_room = (
            len(paper.notes) < MOST_NOTES and len(paper.cells) + len(group.cells) - inside <= MOST_SQUARES
        )
        if inside > 1 and group.form == ARRANGEMENTS and has_room:
            note_group(board, index)


@kernel
def choose(paper: Paper, chosen: int) -> None:
    paper.chosen, paper.in_use = chosen, 0
    for unit in paper.units:
        paper.in_use |= unit
    for number in bits_in(chosen):
        paper.in_use |= paper.notes[number].covers
    for square in range(len(paper.cells)):
        paper.seen[square] = 0


@kernel
def some_overlap(paper: Paper) -> bool:
    once = 0
    for number in bits_in(paper.chosen):
        if once & paper.notes[number].covers:
            return True
        once |= paper.notes[number].covers
    return False


@kernel
def cannot_be(paper: Paper, square: int, digit: int) -> bool:
    paper.tries_left = MOST_TRIES
    return paper.seen[square] & just(digit) == 0 and fill_with(paper, 0, square, digit) == IMPOSSIBLE


@kernel
def choose_few(paper: Paper, square: int, digit: int) -> None:
    """Leave out every group that this digit can be ruled out without."""
    for number in bits_in(paper.chosen):
        before = paper.chosen
        choose(paper, before & ~(1 << number))
        if paper.in_use >> square & 1 == 0 or not cannot_be(paper, square, digit):
            choose(paper, before)


@kernel
def find_groups(board: Board) -> bool:
    """Choose a few groups that rule out some candidate. False if all of them together rule out none."""
    paper = board.paper
    choose(paper, paper.chosen)
    for square in bits_in(paper.in_use):
        for digit in digits_in(paper.marks[0][square] if is_open(board, paper.cells[square]) else 0):
            if cannot_be(paper, square, digit):
                choose_few(paper, square, digit)
                return True
    return False


@kernel
def offer_fit(board: Board, units: int, chosen: int) -> None:
    paper = board.paper
    choose(paper, chosen)
    for square in bits_in(paper.in_use):
        gone = 0
        for digit in digits_in(paper.marks[0][square] if is_open(board, paper.cells[square]) else 0):
            gone |= cannot_be(paper, square, digit) << digit
        narrow(board, paper.cells[square], ~gone)
    for number in bits_in(chosen):
        cite_group(board, paper.notes[number].group)
    for unit in bits_in(units):
        cite_house(board, board.units[unit])
    offer(board, chosen)


@kernel
def band_fit(board: Board, place: int) -> None:
    """No way to fill the line, the box or the two lines keeps these groups and has this digit here."""
    paper, units = board.paper, units_at(place)
    copy_out(board, units)
    if board.wanted != NONE:
        if board.wanted & ~paper.chosen == 0:
            offer_fit(board, units, board.wanted)
    elif (count_bits(units) > 1 or some_overlap(paper)) and find_groups(board) and paper.chosen:
        offer_fit(board, units, paper.chosen)
    board.looks += paper.work // WORK_A_LOOK
