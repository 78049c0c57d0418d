"""One step at a time: change a few digits, and keep the change if the level is no worse for it."""

from generator.kakuro.costs import LOOKS_PER_SURVEY
from generator.loop.clock import PER_LOOK, add_trial, charge, count_looks
from generator.loop.dice import chance, roll
from generator.loop.judging import UNFINISHED, judge, lean_of
from generator.loop.lessons import miss_of_lessons
from generator.loop.workshop import UNLIMITED
from generator.shaped.filling import count_listing, stir, write_clues
from generator.shaped.site import Site
from solver.exact.guessing import load, search_on
from solver.machine import kernel
from solver.play.engine import rush
from solver.state.building import set_up_turned
from solver.state.clues import traits_of_clue
from solver.state.digits import size_of
from solver.state.traits import ADDS_UP

DOUBTS = (0, 0, 5, 7, 9, 10, 11, 12, 13, 13)  # By number of candidates: about four times its logarithm.
SETBACK = 16  # A change that adds less doubt than this is sometimes kept.
STUCK_PERCENT = 70  # Of changes start at a stuck cell. The cause of a standstill may lie elsewhere.
MOST_DRAFTS, MOST_FAILURES = 8, 8
MOST_SUPPOSED = 24  # With more cells open than this, a what-if is slow and seldom enough.
GLANCE = 20_000  # In steps of the exact search.
PER_CELL, PER_WAY = 250, 10  # In work.


@kernel
def starkness(site: Site) -> int:
    """How far the sums are from middling. Very high and very low ones can be made in few ways."""
    layout, total = site.shop.board.layout, 0
    for clue in layout.clues:
        if traits_of_clue(layout, clue) & ADDS_UP:
            off = 2 * clue.value - len(clue.cells) * (layout.digits + 1)
            total += 4 * off * off // len(clue.cells)
    return total


@kernel
def propose(site: Site) -> bool:
    """Lay out the one of a few drafts that leans most. Early steps take the first, which looks natural."""
    dice, least, failures = site.shop.dice, UNLIMITED, 0
    drafts = min(1 + site.steps // 4, MOST_DRAFTS) if site.lean else 1
    while drafts > 0 and failures < MOST_FAILURES:
        cells = site.stuck if len(site.stuck) > 0 and chance(dice, STUCK_PERCENT) else site.whites
        if not stir(site, cells[roll(dice, len(cells))], failures // 2):
            failures += 1
            continue
        drafts -= 1
        if (cost := site.lean * starkness(site)) < least:
            least = cost
            site.chosen.copy_from(site.digits)
    if least == UNLIMITED:
        return False
    site.digits.copy_from(site.chosen)
    return write_clues(site)


@kernel
def count_solving(site: Site) -> None:
    shop, board = site.shop, site.shop.board
    charge(shop, PER_CELL * len(site.whites))
    for group in board.groups:
        charge(shop, PER_WAY * group.way_count)
    count_looks(shop, UNLIMITED)


@kernel
def count_surveys(site: Site) -> None:
    """A Kakuro's regions cost far more than the looks that they count as."""
    if site.shop.board.layout.border and len(site.shop.board.rungs) > site.fast_rungs:
        charge(site.shop, PER_LOOK * LOOKS_PER_SURVEY * MOST_SUPPOSED)


@kernel
def has_one_solution(site: Site) -> bool:
    """As far as a glance shows."""
    search = site.search
    load(search, site.shop.board.layout)
    is_decided = search_on(search, GLANCE)
    count_listing(site, search)
    return is_decided and len(search.solutions) == 1


@kernel
def doubt_left(site: Site) -> int:
    """Solve as far as the order allows, keeping no score. 0 if that finishes the level."""
    board, order = site.shop.board, site.shop.order
    add_trial(site.shop)
    set_up_turned(board, 0)
    if not rush(board, site.fast_rungs) and board.open_count <= MOST_SUPPOSED:
        rush(board, min(order.welcome_rungs, len(board.rungs)))
        count_surveys(site)
    count_solving(site)
    doubt = 0
    for cell in board.cells:
        doubt += DOUBTS[size_of(cell.candidates)] if cell.answer == 0 else 0
    return doubt or board.open_count


@kernel
def keep_standstill(site: Site, doubt: int) -> None:
    board = site.shop.board
    site.kept.copy_from(site.digits)
    site.doubt = doubt
    site.stuck.clear()
    for cell in site.whites:
        if board.cells[board.turns[0][cell]].answer == 0:
            site.stuck.append(cell)
    if doubt < site.least_doubt:
        site.least_doubt, site.idle = doubt, 0
    if doubt < site.closest_doubt:
        site.closest_doubt = doubt
        site.closest.copy_from(site.digits)


@kernel
def mend(site: Site) -> None:
    """A step towards a level that the solver finishes."""
    if propose(site) and (doubt := doubt_left(site)) <= site.doubt + roll(site.shop.dice, SETBACK):
        keep_standstill(site, doubt)


@kernel
def assess(site: Site, allowed: int) -> None:
    """Judge what is laid out, and keep it if it misses the order by no more than is allowed."""
    miss = judge(site.shop)
    if miss < UNFINISHED and miss <= allowed:
        miss += miss_of_lessons(site.shop, site.search, 0)
    count_surveys(site)
    count_solving(site)
    if miss <= allowed:
        site.idle = 0 if miss < site.miss else site.idle
        site.miss, site.moves = miss, site.shop.board.move_count
        site.lean = lean_of(site.shop) if miss < UNFINISHED else -1
        site.kept.copy_from(site.digits)


@kernel
def is_worth_judging(site: Site) -> bool:
    """Scoring would try the slow rungs at any standstill, however wide, and even where nothing can help."""
    board, order = site.shop.board, site.shop.order
    if len(board.rungs) <= site.fast_rungs:
        return True
    set_up_turned(board, 0)
    finished = rush(board, site.fast_rungs)
    count_solving(site)
    is_narrow = board.open_count <= MOST_SUPPOSED or order.early >> site.fast_rungs != 0
    return finished or (is_narrow and has_one_solution(site))


@kernel
def steer(site: Site) -> None:
    """A step towards the order."""
    if propose(site) and is_worth_judging(site):
        assess(site, site.miss)


@kernel
def lay_out_kept(site: Site) -> None:
    site.digits.copy_from(site.kept)
    write_clues(site)
