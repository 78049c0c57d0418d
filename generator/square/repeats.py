"""Remembers the latest layouts tried, since a redraw often puts back what it rubbed out."""

from generator.square.sieve import MOST_CELLS
from generator.square.site import REMEMBERED, Site
from solver.machine import kernel

PRIME = 1_000_000_007


@kernel
def fingerprint(site: Site) -> int:
    """Equal for the same clues in any order. A rare clash only passes over a layout."""
    total = 0
    for clue in site.shop.board.layout.clues:
        code = clue.kind + 1
        for cell in clue.cells:
            code = (code * MOST_CELLS + cell) % PRIME
        total += code * code % PRIME * code % PRIME
    return total


@kernel
def is_untried(site: Site) -> bool:
    """Whether this is the first time that the layout is asked about."""
    mark = fingerprint(site)
    if mark in site.tried:
        return False
    if len(site.tried) == REMEMBERED:
        site.tried.clear()
    site.tried.append(mark)
    return True


@kernel
def remember_only_this(site: Site) -> None:
    site.tried.clear()
    site.tried.append(fingerprint(site))
