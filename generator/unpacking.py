"""Reads the numbers that `tickets.hand_in` wrote back into levels."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.settings import Settings
from levels.canonical import clues_id, own_clue
from levels.colors import choose_colors
from levels.kinds import KIND_TABLE, Kind
from levels.model import Group, Level
from levels.rules import GroupKind
from solver.ladder import LADDER


class Made(NamedTuple):
    level: Level
    trials: int
    techniques: int  # How many different ones it takes.
    opening: int  # The moves up to and including the first digit that is not given.
    efforts: list[int]  # Move by move, if they were asked for.
    work: int = 0


class _Reading(NamedTuple):
    kind: Kind
    in_id: str
    ways: tuple[str, ...]


class Unpacker:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.kinds: list[Kind] = [*KIND_TABLE, *settings.rules]
        self._clues: dict[tuple[int, ...], _Reading] = {}

    def _read(self, code: int, value: int, count: int, digits: int) -> _Reading:
        kind = self.kinds[code]
        ways = kind.ways(count, value, digits) if isinstance(kind, GroupKind) else ()
        in_id = own_clue(kind, Group(kind.name, (), value, ways=ways))[1] if ways else kind.name
        self._clues[code, value, count, digits] = reading = _Reading(kind, in_id, ways)
        return reading

    def __call__(self, numbers: list[int]) -> Iterator[Made]:
        game, at, known = self.settings.game, 0, self._clues.get
        while at < len(numbers):
            opening, trials, work, symmetry, moves, effort, hardest, rungs, clue_count = numbers[at : at + 9]
            rows, columns = numbers[at + 9 : at + 11]  # Layouts may differ in size.
            digits = rows if game == "square" else 9
            at += 11 + rows * columns
            solution = numbers[at - rows * columns : at]
            found = []
            for _ in range(clue_count):
                code, value, count = numbers[at : at + 3]
                kind, in_id, ways = known((code, value, count, digits)) or self._read(
                    code, value, count, digits
                )
                cells = numbers[at + 3 : at + 3 + count]
                found.append((kind.overlaps, cells, in_id, value, kind.name, ways))
                at += 3 + count
            found.sort()  # Overlays come last, which keeps the tiles' colours few.
            colors = choose_colors([it[1] for it in found], rows, columns)
            groups = [
                Group(name, cells, value, color, ways=ways)
                for (_, cells, _, value, name, ways), color in zip(found, colors, strict=True)
            ]
            level = Level(
                game,
                rows,
                columns,
                digits,
                groups,
                kinds=[it.carried for it in self.settings.rules if any(it.name == g.kind for g in groups)],
                id=clues_id(game, rows, columns, digits, [it[1:4] for it in found], symmetry),
                solution=solution,
                moves=moves,
                effort=effort,
                grade=LADDER[hardest].grade,
                hardest=LADDER[hardest].name,
                teaches=self.settings.teach,
            )
            detail = moves if self.settings.best_of > 1 else 0
            at += detail
            yield Made(level, trials, rungs.bit_count(), opening, numbers[at - detail : at], work)
