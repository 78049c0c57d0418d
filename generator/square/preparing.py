"""Sets up a site for a request."""

from generator.loop.ordering import open_shop
from generator.request.arithmetic import rule_out_cover
from generator.request.message import is_said
from generator.request.request import UNIFORM, most_givens
from generator.square.attempts import make_squares
from generator.square.site import Site
from levels.kinds import KIND_TABLE
from solver.machine import bits_in, entry, kernel

__all__ = ["KERNEL", "Site", "open_site"]

KERNEL = make_squares
PATIENCE = 40_000_000  # Over the cube of the size, how many trials take a few seconds.


@kernel
def list_neighbours(site: Site) -> None:
    size = site.size
    for cell in range(size * size):
        site.neighbours[cell].clear()
        for other in range(max(cell - size, 0), min(cell + size + 1, size * size)):
            if abs(other // size - cell // size) + abs(other % size - cell % size) == 1:
                site.neighbours[cell].append(other)


@kernel
def list_kinds(site: Site) -> None:
    request = site.shop.request
    site.kinds.clear()
    site.fewest_cells = site.most_cells = request.smallest
    for code in bits_in(request.kinds):
        rule = site.kinds.grow()
        rule.code = code
        rule.fewest_cells = max(KIND_TABLE[code].fewest_cells, request.smallest)
        rule.most_cells = min(KIND_TABLE[code].most_cells, request.largest)
        site.most_cells = max(site.most_cells, rule.most_cells)


@entry
def open_site(site: Site) -> bool:
    """False if the shop's request is refused at once, and its message then says why."""
    shop, request, size = site.shop, site.shop.request, site.shop.request.rows
    open_shop(shop, PATIENCE // (size * size * size))
    site.size, site.mixed = size, request.boards == UNIFORM
    site.most_equals, site.most_blank = most_givens(request), 0 if request.cover else size
    list_neighbours(site)
    list_kinds(site)
    if request.cover:
        rule_out_cover(request, shop.message, site.fewest_cells, site.most_cells)
    return not is_said(shop.message)
