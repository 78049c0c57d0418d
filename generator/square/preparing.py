"""Sets up a site for some settings."""

from generator.settings import Settings
from generator.square.growing import make_squares
from generator.square.site import KindRule, Site
from levels.geometry import neighbours
from levels.kinds import KIND_CODES, KINDS
from solver.ladder import technique_names
from solver.machine import allocate

KERNEL = make_squares


def _usual_equals(settings: Settings) -> int:
    """A tutorial that comes before `combinations` has only singles, which need more to start from."""
    names = technique_names("square")
    singles_only = settings.teach in names[: names.index("combinations")]
    return settings.rows**2 // (3 if singles_only else 7)


def open_site(settings: Settings) -> Site:
    site, size = allocate(Site), settings.rows
    smallest, largest = settings.group_size
    site.size, site.mixed = size, settings.boards == "uniform"
    site.most_equals = _usual_equals(settings) if settings.max_equals is None else settings.max_equals
    site.most_blank = 0 if settings.cover else size
    rules = [
        KindRule(
            KIND_CODES[name], max(KINDS[name].fewest_cells, smallest), min(KINDS[name].most_cells, largest)
        )
        for name in settings.kinds
    ]
    site.kinds.copy_from(rules)
    site.fewest_cells, site.most_cells = smallest, max(rule.most_cells for rule in rules)
    site.trials_at_once = patience(settings) // 8
    for cell, beside in enumerate(neighbours(size, size)):
        site.neighbours[cell].copy_from(beside)
    return site


def patience(settings: Settings) -> int:
    """How many trials take a few seconds."""
    return 40_000_000 // settings.rows**3
