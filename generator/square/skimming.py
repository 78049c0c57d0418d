"""Plays a level without counting its moves: the sieve does the simplest, and the ladder the rest."""

from generator.loop.clock import add_trial
from generator.loop.judging import UNFINISHED, miss_of, note_techniques
from generator.square.sieve import PAIR, sift, start_sieve
from generator.square.site import Site
from solver.machine import kernel
from solver.play.engine import find_any_move, find_best_from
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
def skim(site: Site) -> int:
    """What `judge` would return for an order that asks for no score, or NONE if only it can tell.

    Above the sieve's rungs it makes the very moves that good play does, since their order can matter.
    """
    shop, board = site.shop, site.shop.board
    if site.sieve.most_open == PAIR:  # With no such rungs, any way round gives the same.
        set_up_turned(board, 0)
    else:
        set_up(board)
    start_sieve(site.sieve, board)
    board.rungs[board.first_rung].uses = 1  # For all that the sieve does.
    first = sift_to_rung(site)
    while board.open_count > 0 and find_best_from(board, first):
        make_move(board, False)
        first = sift_to_rung(site)
    miss = UNFINISHED + board.open_count if board.open_count else miss_of(shop)
    if 0 < miss < UNFINISHED and (site.sieve.arranged or site.sieve.left_alone):
        return NONE
    add_trial(shop)
    if miss < UNFINISHED:
        note_techniques(shop)
    return miss
