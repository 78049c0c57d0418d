"""What a solve counted on its way to a level's scores."""

import attrs

from levels.model import Level


@attrs.frozen
class Tally:
    level: Level  # As `Solver.solve` gives it.
    amounts: tuple[int, ...]  # In hundredths, what each of `EffortModel`'s weights multiplies.
    uses: dict[str, int]  # The moves of each technique that was used, easiest first.
