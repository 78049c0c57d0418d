"""Sets up a site for some settings."""

from itertools import combinations
from math import log2

from generator.kakuro.drafts import make_kakuros
from generator.kakuro.pattern import LONGEST
from generator.kakuro.site import Site
from generator.maker import ladder_of, welcome_rungs
from generator.settings import Settings
from solver.desk import Desk
from solver.ladder import Ladder
from solver.machine import allocate
from solver.state.board import MEDIUM

KERNEL = make_kakuros

# Of a thousand strips in 491 puzzles from janko.at, how many have each length.
PUBLISHED_SHARES = {2: 406, 3: 256, 4: 160, 5: 102, 6: 39, 7: 23, 8: 9, 9: 3}


def _filter_rungs(ladder: Ladder) -> int:
    names = [technique.name for technique in ladder]
    return names.index("combinations") + 1 if "combinations" in names else len(names)


def _plain_rungs(ladder: Ladder, settings: Settings) -> int:
    """The simple filter, and the rungs after it up to medium, short of any that is unwanted."""
    count = _filter_rungs(ladder)
    while count < len(ladder) and ladder[count].tier <= MEDIUM and ladder[count].name not in settings.without:
        count += 1
    return count


def open_site(settings: Settings) -> Site:
    site = allocate(Site)
    pattern, layout = site.grid.pattern, site.bench.layout
    pattern.height, pattern.width = settings.rows - 1, settings.columns - 1
    site.grid.digits.resize(pattern.height * pattern.width)
    layout.rows, layout.columns, layout.digits, layout.border = settings.rows, settings.columns, 9, 1
    for length in range(1, LONGEST + 1):
        site.shares[length] = PUBLISHED_SHARES.get(length, 0)
        site.doubts[length] = round(16 * log2(length))
        for digits in combinations(range(1, 10), length):
            site.usable[length][sum(digits)] |= sum(1 << digit for digit in digits)
    welcome = welcome_rungs(settings)
    site.filter_rungs, site.plain_rungs = _filter_rungs(welcome), _plain_rungs(welcome, settings)
    desk = Desk(site.bench)
    desk.equip(ladder_of(settings), settings.model)
    desk.trust()
    return site


def patience(settings: Settings) -> int:
    """How many trials take a few seconds."""
    return 500_000
