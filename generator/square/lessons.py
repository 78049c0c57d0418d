"""A swap shows that a level needs a kind far sooner than the exact search can."""

from generator.loop.lessons import count_of, miss_of_lessons
from generator.square.site import Site
from generator.square.swaps import is_ambiguous
from levels.kinds import BOX
from solver.machine import bits_in, kernel


@kernel
def miss_of_kinds(site: Site) -> int:
    proved = 0
    for kind in bits_in(site.shop.order.kinds):
        proved |= (kind != BOX and count_of(site.shop, kind) > 0 and is_ambiguous(site, kind)) << kind
    return miss_of_lessons(site.shop, site.search, proved)
