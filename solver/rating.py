"""What a move costs a player: finding it, its technique, and its arithmetic. Their weighted sum is effort."""

from solver.board import BOARD, EASY, Board, Step
from solver.engine import list_offers, recall, spread_news
from solver.machine import bit_length, kernel
from solver.position import count_open

# What the weights multiply, in the order of `EffortModel`'s fields. The first four count moves by tier.
SEARCH, ARITHMETIC = 4, 5
AMOUNTS = 6
UNIT = 100  # Amounts and weights are in hundredths.
PLENTY = 24  # With this many moves on offer, one more makes none easier to find.


@kernel
def count_offers(board: Board, tier: int) -> int:
    """How many distinct moves of this tier or easier there are."""
    offers = board.offers
    offers.clear()
    spread_news(board)
    distinct = 0
    for index in range(len(board.rungs)):
        rung = board.rungs[index]
        if EASY <= rung.tier <= tier and not rung.supposes and distinct < PLENTY:
            list_offers(board, index, 4 * PLENTY)
            for number in range(distinct, len(offers)):
                outcome, new = offers[number].outcome, True
                for earlier in range(distinct):
                    new &= offers[earlier].outcome != outcome
                offers[distinct].outcome = outcome
                distinct += new
            offers.resize(distinct)
    return min(max(distinct, 1), PLENTY)


@kernel
def arithmetic_of(board: Board) -> int:
    """For each clue that the move uses: its open cells, times the bits that it takes to count its ways."""
    amount = 0
    for index in board.best.groups:
        group = board.groups[index]
        amount += bit_length(group.way_count >> 1) * count_open(board, group.cells)
    return amount


@kernel
def spend(board: Board, which: int, amount: int) -> None:
    rating = board.rating
    rating.amounts[which] += amount
    rating.efforts[len(rating.efforts) - 1] += amount * rating.weights[which]


@kernel
def rate_move(board: Board, step: Step) -> None:
    """Add the cost of `board.best`, which `step` names, and leave it there."""
    rung = board.rungs[step.rung]
    board.rating.efforts.append(0)
    spend(board, rung.tier, UNIT * (len(board.supposing.chain) if rung.supposes else 1))
    spend(board, ARITHMETIC, UNIT * arithmetic_of(board))
    if rung.supposes or rung.sort != BOARD:  # Nobody has to look for the givens.
        spend(board, SEARCH, UNIT * min(board.open_count, 81) // count_offers(board, rung.tier))
        recall(board, step)


@kernel
def start_rating(board: Board) -> None:
    board.rating.efforts.clear()
    for which in range(AMOUNTS):
        board.rating.amounts[which] = 0


@kernel
def effort_of(board: Board) -> int:
    total = 0
    for effort in board.rating.efforts:
        total += effort
    return min((total + UNIT * UNIT // 2) // (UNIT * UNIT), (1 << 31) - 1)
