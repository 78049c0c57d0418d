"""How a technique states a move: `narrow` and `answer` what follows, `cite` why, and then `offer` it."""

from solver.machine import kernel
from solver.state.board import MOST_OFFERS, NONE, Board, Cells, Move
from solver.state.digits import is_single, just, size_of
from solver.state.position import is_open, sees

# Merit is one number: contradictions first, then answers, then removals, then the least evidence.
PER_REMOVAL = 1 << 10
PER_ANSWER = 1 << 20
PER_EMPTY_CELL = 1 << 30


@kernel
def answer(board: Board, cell: int, digit: int) -> None:
    change = board.draft.changes.grow()
    change.cell, change.left = cell, board.cells[cell].candidates & just(digit)
    change.removed = board.cells[cell].candidates & ~change.left


@kernel
def narrow(board: Board, cell: int, keep: int) -> None:
    candidates = board.cells[cell].candidates
    if candidates & ~keep:
        change = board.draft.changes.grow()
        change.cell, change.left, change.removed = cell, candidates & keep, candidates & ~keep


@kernel
def narrow_open(board: Board, cells: Cells, keep: int) -> None:
    for cell in cells:
        if is_open(board, cell):
            narrow(board, cell, keep)


@kernel
def makes_progress(board: Board) -> bool:
    return len(board.draft.changes) > 0


@kernel
def cite_cell(board: Board, cell: int) -> None:
    board.draft.cells.append(cell)


@kernel
def cite_group(board: Board, group: int) -> None:
    board.draft.groups.append(group)


@kernel
def cite_house(board: Board, house: int) -> None:
    if house < board.line_count:
        board.draft.lines.append(house)
    else:
        cite_group(board, board.houses[house].group)


@kernel
def erase(move: Move) -> None:
    move.changes.clear()
    move.groups.clear()
    move.lines.clear()
    move.cells.clear()


@kernel
def cross_out_within(board: Board, move: Move) -> None:
    """A move's answers cross out for free among the other cells that it narrows, and may answer those."""
    again = len(move.changes) > 1
    while again:
        again = False
        for change in move.changes:
            if size_of(change.left) > 1:
                for answered in move.changes:
                    if is_single(answered.left) and sees(board, change.cell, answered.cell):
                        change.removed &= ~answered.left
                        change.left &= ~answered.left if size_of(change.left) > 1 else NONE
                again |= is_single(change.left)


@kernel
def merit_of(move: Move) -> int:
    merit = PER_REMOVAL - len(move.groups) - len(move.lines) - len(move.cells)
    for change in move.changes:
        removals, left = PER_REMOVAL * size_of(change.removed), size_of(change.left)
        merit += removals * (left > 1) + PER_ANSWER * (left == 1) + PER_EMPTY_CELL * (left == 0)
    return merit


@kernel
def outcome_of(move: Move) -> int:
    outcome = 0
    for change in move.changes:
        fact = change.cell << 10 | change.left
        outcome += fact * fact % 1_000_000_007
    return outcome


@kernel
def submit(board: Board, detail: int) -> None:
    draft, best = board.draft, board.best
    if board.wanted == NONE or board.wanted == detail:
        cross_out_within(board, draft)
        merit = merit_of(draft)
        draft.step.detail = detail
        if board.listing and len(board.offers) < MOST_OFFERS:
            listed = board.offers.grow()
            listed.step, listed.merit, listed.outcome = draft.step, merit, outcome_of(draft)
        if merit > best.merit:
            best.step, best.merit = draft.step, merit
            best.changes.copy_from(draft.changes)
            best.groups.copy_from(draft.groups)
            best.lines.copy_from(draft.lines)
            best.cells.copy_from(draft.cells)
    erase(draft)


@kernel
def offer(board: Board, detail: int) -> None:
    """Put the draft on offer, if it changes anything. `detail` tells it from others at this place."""
    if makes_progress(board):
        submit(board, detail)
    else:
        erase(board.draft)
