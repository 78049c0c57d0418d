"""Which budgets make sense. A *family* is the points that differ only in `max_moves`."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

import attrs

from levelsmith.tuning.outcomes import Outcome
from levelsmith.tuning.sweep import ANY, Sweep

VERDICTS = ("out of reach", "tight", "sensible", "loose")
TIGHT_COST = 10  # Times that of the family's quickest point.
LOOSE_PERCENT = 80


@attrs.frozen
class Family:
    values: Mapping[str, str]
    natural: Outcome | None  # With no budget.
    budgets: Mapping[int, Outcome]

    def verdict(self, budget: int) -> str:
        outcome = self.budgets[budget]
        if not outcome.levels:
            return "out of reach"
        if 100 * outcome.percentile("moves", 90) < LOOSE_PERCENT * budget:
            return "loose"
        quickest = min(it.milliseconds for it in (self.natural, *self.budgets.values()) if it and it.levels)
        # A clock may be too coarse to see a fast batch at all.
        is_slow = outcome.milliseconds > TIGHT_COST * max(quickest, 0.3)
        return "tight" if is_slow or outcome.status == "short" else "sensible"

    def budgets_that_are(self, verdict: str) -> str:
        """Like "30–50, 70"."""
        runs = [list(run) for found, run in groupby(self.budgets, self.verdict) if found == verdict]
        return ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)

    @property
    def natural_moves(self) -> str:
        """The median, and the range of the middle four fifths."""
        if not self.natural or not self.natural.levels:
            return "none made" if self.natural else ""
        low, median, high = (self.natural.percentile("moves", percent) for percent in (10, 50, 90))
        return f"{median} ({low}–{high})"


def family_names(sweep: Sweep) -> list[str]:
    return [name for name in sweep.varied if name != "max_moves"]


def families_of(sweep: Sweep, outcomes: Sequence[Outcome]) -> list[Family]:
    names = family_names(sweep)
    members: dict[tuple[str, ...], dict[str, Outcome]] = {}
    for outcome in outcomes:
        if outcome.point.settings:
            values = outcome.point.values
            members.setdefault(tuple(values[it] for it in names), {})[values.get("max_moves", ANY)] = outcome
    return [
        Family(
            dict(zip(names, key, strict=True)),
            by_budget.pop(ANY, None),
            {int(budget): by_budget[budget] for budget in sorted(by_budget, key=int)},
        )
        for key, by_budget in members.items()
    ]


def budget_table(sweep: Sweep, outcomes: Sequence[Outcome]) -> Iterator[str]:
    """The lines of a table that reads well in a terminal and is also Markdown."""
    families = families_of(sweep, outcomes)
    columns = {name.replace("_", " "): [it.values[name] for it in families] for name in family_names(sweep)}
    if any(family.natural for family in families):
        columns["moves with no budget"] = [family.natural_moves for family in families]
    if any(family.budgets for family in families):
        columns |= {
            verdict: [family.budgets_that_are(verdict) for family in families] for verdict in VERDICTS
        }
    padded = []
    for heading, cells in columns.items():
        width = max(map(len, (heading, *cells)))
        padded.append([text.ljust(width) for text in (heading, "-" * width, *cells)])
    return (f"| {' | '.join(row)} |".replace("–", "-") for row in zip(*padded, strict=True))
