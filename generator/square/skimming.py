"""Plays a level without counting its moves: the sieve does the simplest, and the ladder the rest."""

from generator.loop.judging import UNFINISHED, miss_of, note_techniques
from generator.loop.workshop import Workshop
from generator.square.sieve import PAIR, sift, start_sieve
from generator.square.site import Site
from solver.machine import bits_in, kernel
from solver.play.engine import find_any_move, find_best_from, look, spread_news
from solver.play.scoring import make_move
from solver.state.board import NONE
from solver.state.building import set_up, set_up_turned
from solver.state.position import play


@kernel
def sift_to_rung(site: Site) -> int:
    """Sift, and return the first rung that may then have a move."""
    if site.sifted_rungs > 0:
        sift(site.sieve, site.shop.board)
    return (
        site.shop.board.first_rung if site.sieve.left_alone or site.sifted_rungs == 0 else site.sifted_rungs
    )


@kernel
def hurry(site: Site) -> bool:
    """Play any moves of the quick rungs. True if that fills the board."""
    board = site.shop.board
    while True:
        first = sift_to_rung(site)
        if board.open_count == 0 or not find_any_move(board, first, site.shop.order.quick_rungs):
            return board.open_count == 0
        play(board, board.best)


@kernel
def start_skimming(site: Site) -> int:
    board = site.shop.board
    start_sieve(site.sieve, board)
    board.rungs[board.first_rung].uses = 1  # For all that the sieve does.
    return sift_to_rung(site)


@kernel
def miss_skimmed(shop: Workshop) -> int:
    if shop.board.open_count > 0:
        return UNFINISHED + shop.board.open_count
    note_techniques(shop)
    return miss_of(shop)


@kernel
def skim(site: Site) -> int:
    """What `judge` would return for an order that asks for no score, or NONE if only it can tell.

    Above the sieve's rungs it makes the very moves that good play does, since their order can matter.
    """
    board = site.shop.board
    if site.sieve.most_open == PAIR:  # With no such rungs, any way round gives the same.
        set_up_turned(board, 0)
    else:
        set_up(board)
    first = start_skimming(site)
    while board.open_count > 0 and find_best_from(board, first):
        make_move(board, False)
        first = sift_to_rung(site)
    miss = miss_skimmed(site.shop)
    return NONE if 0 < miss < UNFINISHED and (site.sieve.arranged or site.sieve.left_alone) else miss


@kernel
def go_over(site: Site, index: int) -> bool:
    """Make a rung's move at each place in turn, without starting again after each. False if it has none."""
    board, rung = site.shop.board, site.shop.board.rungs[index]
    before = rung.uses
    spread_news(board)
    for word in range(board.words):
        due = rung.stale[word]
        rung.stale[word] = 0
        for bit in bits_in(due):
            if board.open_count > 0 and look(board, index, word * 64 + bit, NONE):
                rung.stale[word] |= 1 << bit
                make_move(board, False)
                sift(site.sieve, board)
    return rung.uses > before


@kernel
def scout(site: Site) -> int:
    """Nearly what `skim` would return, for much less where hard moves are many. Only 0 needs confirming."""
    shop, board = site.shop, site.shop.board
    set_up_turned(board, 0)
    index = start_skimming(site)
    while board.open_count > 0 and index < len(board.rungs):
        index = sift_to_rung(site) if go_over(site, index) else index + 1
    return miss_skimmed(shop)
