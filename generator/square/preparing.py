"""Sets up a site for a request."""

from generator.loop.dice import seed_dice
from generator.loop.naming import say_kind
from generator.loop.ordering import open_shop, rungs_of
from generator.request.arithmetic import refuse, rule_out_cover, rule_out_technique
from generator.request.message import fill_number, is_said, say, say_number
from generator.request.request import (
    ASYMMETRIC,
    BOX_HEIGHTS,
    COMBINATIONS,
    UNIFORM,
    ceiling_of,
    has,
    has_boxes,
    kinds_drawn,
    most_givens,
    only,
    techniques_in,
)
from generator.square.attempts import make_squares
from generator.square.boards import start_board
from generator.square.fitting import draw_to_fit
from generator.square.sieve import PAIR
from generator.square.site import KindRule, Site
from levels.canonical import FLIP_COLUMNS, FLIP_ROWS, TRANSPOSE, turn_cell
from solver.machine import bit_length, bits_in, entry, kernel
from solver.state.board import EASY, NONE
from solver.state.clues import fewest_cells_of, most_cells_of, traits_of
from solver.state.traits import ADDS_UP, ALIKE, DIFFERENT, NUMBERED, ORDERED, OVERLAPS, RECENT, RISES

__all__ = ["KERNEL", "Site", "open_site"]

KERNEL = make_squares
PATIENCE = 40_000_000  # Over the cube of the size, how many trials take a few seconds.
BOARDS_PROBED = 100  # A kind that fits nowhere on so many would hardly ever be drawn.
REQUIRED_ODDS = 3
BENT, BAND_FIT = techniques_in("bent-group"), techniques_in("band-fit")
ARRANGING = techniques_in("arrangements", "bent-group")
TOTALS = techniques_in("line-total", "box-total", "band-total")
# For each of SYMMETRIES: the turn that it is, and how many of those come full circle.
TURNS = (0, FLIP_ROWS | FLIP_COLUMNS, FLIP_ROWS | TRANSPOSE, FLIP_COLUMNS)
TURN_COUNTS = (1, 2, 4, 2)


@kernel
def learn_cells(site: Site) -> None:
    size, symmetry = site.size, site.shop.request.symmetry
    site.turns = TURN_COUNTS[symmetry]
    for cell in range(size * size):
        site.images[cell] = turn_cell(cell, size, size, 0, TURNS[symmetry])
        site.overlays[cell].clear()
        site.neighbours[cell].clear()
        for other in range(max(cell - size, 0), min(cell + size + 1, size * size)):
            if abs(other // size - cell // size) + abs(other % size - cell % size) == 1:
                site.neighbours[cell].append(other)


@kernel
def list_kinds(site: Site) -> None:
    request, layout = site.shop.request, site.shop.board.layout
    site.kinds.clear()
    site.fewest_cells, site.most_cells = request.largest, request.smallest
    site.has_tiles = site.has_overlays = False
    site.plain = request.symmetry == ASYMMETRIC
    for code in bits_in(kinds_drawn(request)):
        rule = site.kinds.grow()
        rule.code, rule.traits = code, traits_of(layout, code)
        rule.odds = REQUIRED_ODDS if has(site.shop.order.kinds, code) else 1
        rule.fewest_cells = max(fewest_cells_of(layout, code), request.smallest)
        rule.most_cells = min(most_cells_of(layout, code), request.largest)
        site.plain &= rule.traits & RECENT == 0
        if rule.traits & OVERLAPS:
            site.has_overlays = True
        else:
            site.has_tiles = True
            site.fewest_cells = min(site.fewest_cells, rule.fewest_cells)
            site.most_cells = max(site.most_cells, rule.most_cells)
    site.only_signs = not site.has_tiles and request.largest == 2


@kernel
def prepare_sieve(site: Site) -> None:
    shop, request = site.shop, site.shop.request
    easy, bent = bit_length(rungs_of(shop.board, only(COMBINATIONS))), bit_length(rungs_of(shop.board, BENT))
    quick = shop.order.quick_rungs
    site.sifted_rungs = bent if 0 < bent <= quick else easy if easy <= quick else 0
    site.sieve.most_open = site.size * site.size if site.sifted_rungs > easy else PAIR
    scores = max(request.min_moves, request.max_moves, request.min_effort, request.max_effort)
    lessons = max(request.teach, request.teach_kind)
    site.skims = scores == NONE and lessons == NONE and request.require | request.without == 0
    site.sieve_decides = site.skims and site.only_signs and ceiling_of(request) == EASY and site.turns == 1
    site.sieve_decides &= shop.order.kinds == 0 and not request.cover
    for rule in site.kinds:
        site.sieve_decides &= rule.traits & ALIKE == 0


@kernel
def says_little(site: Site) -> bool:
    """Groups with no number that do not rise leave most of the work to given digits."""
    traits = 0
    for rule in site.kinds:
        traits |= rule.traits
    return traits & (NUMBERED | RISES) == 0


@kernel
def is_ever_drawn(site: Site, rule: KindRule) -> bool:
    seed_dice(site.shop.dice, 0, 0, 0)
    for _ in range(BOARDS_PROBED):
        start_board(site)
        for cell in range(site.size * site.size):
            if draw_to_fit(site, rule, cell):
                return True
    return False


@kernel
def rule_out_kind(site: Site, rule: KindRule) -> None:
    request, message, layout = site.shop.request, site.shop.message, site.shop.board.layout
    if rule.fewest_cells <= rule.most_cells and (site.plain or is_ever_drawn(site, rule)):
        return
    refuse(request, message, "")
    say_kind(site.shop, "# can never be drawn, since ", rule.code)
    if rule.fewest_cells > rule.most_cells:
        fewest, most = fewest_cells_of(layout, rule.code), most_cells_of(layout, rule.code)
        cells = "it has # to # cells" if fewest < most else "it has # cell" if most == 1 else "it has # cells"
        say_number(message, cells, fewest)
        if fewest < most:
            fill_number(message, most)
        say(message, "; change --group-size, or drop it")
    else:
        say(message, "no group of it fits such a board; ")
        say(message, "lower --group-size, " if request.smallest > fewest_cells_of(layout, rule.code) else "")
        say(message, "drop --symmetry, " if request.symmetry != ASYMMETRIC else "")
        say(message, "change --size or drop it")


@kernel
def rule_out_techniques(site: Site) -> None:
    """Those that have no place among such groups."""
    request, message = site.shop.request, site.shop.message
    traits, longest, bends = 0, 0, False
    for rule in site.kinds:
        traits, longest = traits | rule.traits, max(longest, PAIR if rule.traits & RISES else rule.most_cells)
        bends |= rule.most_cells > PAIR and rule.traits & (DIFFERENT | ORDERED | ALIKE) == 0
    if traits & ADDS_UP == 0:
        rule_out_technique(request, message, TOTALS, "groups that add up; add sum to --kinds")
    if traits & RECENT == 0:
        rule_out_technique(request, message, BAND_FIT, "more than arithmetic; add less or cage to --kinds")
    if longest <= PAIR and request.largest <= PAIR:
        rule_out_technique(request, message, ARRANGING, "a group of three cells; raise --group-size")
    if longest <= PAIR:
        rule_out_technique(request, message, ARRANGING, "three cells whose order is open; add sum to --kinds")
    if not bends:
        rule_out_technique(request, message, BENT, "a group whose digits may repeat; add sum to --kinds")


@entry
def open_site(site: Site) -> bool:
    """False if the shop's request is refused at once, and its message then says why."""
    shop, request, size = site.shop, site.shop.request, site.shop.request.rows
    open_shop(shop, PATIENCE // (size * size * size))
    site.size, site.mixed = size, request.boards == UNIFORM
    site.box_height = BOX_HEIGHTS[size] if has_boxes(request) else 0
    learn_cells(site)
    list_kinds(site)
    prepare_sieve(site)
    if request.max_equals == NONE and says_little(site):
        request.max_equals = size * size // 2
    site.most_equals = most_givens(request)
    site.most_blank = 0 if request.cover else size if site.has_tiles else size * size
    for rule in site.kinds:
        if not is_said(shop.message):
            rule_out_kind(site, rule)
    rule_out_techniques(site)
    if request.cover and site.has_tiles and not is_said(shop.message):
        rule_out_cover(request, shop.message, site.fewest_cells, site.most_cells)
    return not is_said(shop.message)
