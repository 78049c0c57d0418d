"""Sets up a site for a request and a layout."""

from generator.request.message import is_said
from generator.shaped.attempts import make_shaped, take_up_ladder
from generator.shaped.refusing import explain, rule_out_clash, rule_out_lesson
from generator.shaped.site import Site
from levels.kinds import ANY, FIRST_OWN
from solver.machine import entry, kernel
from solver.state.board import Clue, Layout
from solver.state.clues import traits_of
from solver.state.traits import NUMBERED, OWN

__all__ = ["KERNEL", "Site", "explain", "open_site"]

KERNEL = make_shaped
PRIME = (1 << 31) - 1


@kernel
def value_as_drawn(layout: Layout, clue: Clue) -> int:
    """A built-in kind's 0 is a free clue, but a Kakuro's cell that is alone in one direction needs none."""
    if clue.value > 0 or traits_of(layout, clue.kind) & (NUMBERED | OWN) != NUMBERED:
        return clue.value
    return 0 if layout.border and len(clue.cells) == 1 else ANY


@entry
def open_site(site: Site) -> bool:
    """The layout's clues are in `shop.board.layout`. False if it is refused at once, with a message."""
    shop, layout, mark = site.shop, site.shop.board.layout, 0
    take_up_ladder(site)
    for clue in layout.clues:
        clue.value = value_as_drawn(layout, clue)
        for cell in clue.cells:
            mark = (mark * 8191 + cell + min(clue.kind, FIRST_OWN) + abs(clue.value)) % PRIME
    shop.key ^= mark << 32  # Or two layouts would start from the same digits.
    site.outlines.copy_from(layout.clues)
    rule_out_lesson(site)
    rule_out_clash(site)
    return not is_said(shop.message)
