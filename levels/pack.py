"""A pack: levels in order, with the record of how they were made."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, overload

import attrs

from levels.model import Level
from levels.release import SCORING

FORMAT = "levelsmith-pack"
INT32 = range(-(2**31), 2**31)  # All that every engine's JSON parser reads exactly.

Provenance = Mapping[str, Any]  # A pack's `generator`: how its levels were made.


def _levels(levels: Iterable[Level]) -> tuple[Level, ...]:
    return tuple(levels)


def _as_read(record: Provenance) -> Provenance:
    """Arrays become lists, so that a pack equals itself read back."""
    return {key: list(value) if isinstance(value, tuple) else value for key, value in record.items()}


@attrs.frozen
class Pack:
    """A sequence of levels. `scoring` says which release's rules gave them their scores."""

    levels: tuple[Level, ...] = attrs.field(converter=_levels)
    generator: Provenance = attrs.field(factory=dict, converter=_as_read, hash=False)
    scoring: int = SCORING

    def __iter__(self) -> Iterator[Level]:
        return iter(self.levels)

    def __len__(self) -> int:
        return len(self.levels)

    @overload
    def __getitem__(self, index: int) -> Level: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Level, ...]: ...
    def __getitem__(self, index: int | slice) -> Level | tuple[Level, ...]:
        return self.levels[index]


def without_solutions(levels: Iterable[Level]) -> Iterator[Level]:
    """The levels with nothing that gives the answer away: no solution and no walkthrough."""
    return (attrs.evolve(level, solution=(), walkthrough=()) for level in levels)
