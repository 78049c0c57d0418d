"""What `generate` says of the levels that it made."""

from collections import Counter
from collections.abc import Iterable, Iterator

from levels import Level
from levels.model import GRADES


class Summary:
    """Counts scores rather than keeping levels, so that a stream of millions fits."""

    def __init__(self) -> None:
        self.moves: Counter[int] = Counter()
        self.efforts: Counter[int] = Counter()
        self.grades: Counter[str] = Counter()

    def of(self, levels: Iterable[Level]) -> Iterator[Level]:
        for level in levels:
            self.moves[level.moves] += 1
            self.efforts[level.effort] += 1
            self.grades[level.grade] += 1
            yield level

    def __str__(self) -> str:
        grades = ", ".join(f"{self.grades[grade]:,} {grade}" for grade in GRADES if self.grades[grade])
        return f"Moves   {_spread(self.moves)}\nEffort  {_spread(self.efforts)}\nGrades  {grades}"


def _spread(scores: Counter[int]) -> str:
    ordered = sorted(scores.elements())
    return f"{ordered[0]} to {ordered[-1]}, median {ordered[len(ordered) // 2]}"
