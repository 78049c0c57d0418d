"""The board as a sentence sees it: in the player's orientation, with the player's names for things."""

from collections.abc import Iterable
from typing import NamedTuple

from levels.geometry import cell_name
from levels.model import Group, Level
from solver.board import Move
from solver.desk import Desk
from solver.digits import digits_in


class Reason(NamedTuple):
    """Why a move follows: a key of `templates.SENTENCES`, with its house if it has one, and the facts."""

    key: str
    facts: dict[str, object]


def listed(digits: int) -> list[int]:
    return list(digits_in(digits))


class Scene:
    """Cells, groups and houses are the board's own indexes, until a method here gives the player's."""

    def __init__(self, desk: Desk, level: Level) -> None:
        self.board, self.level = desk.board, level
        self.original = {turned: cell for cell, turned in desk.turned_cells(level).items()}
        self.ruled_out: dict[int, int] = {}  # By cell, the digits whose going the sentence must explain.
        self.also_cited: list[int] = []  # Groups that the sentence brought in.

    @property
    def move(self) -> Move:
        return self.board.best

    def candidates(self, cell: int) -> int:
        return self.board.cells[cell].candidates

    def answer(self, cell: int) -> int:
        return self.board.cells[cell].answer

    def in_order(self, cells: Iterable[int]) -> list[int]:
        return sorted(cells, key=self.original.__getitem__)

    def name(self, cell: int) -> str:
        return cell_name(self.original[cell], self.level.columns)

    def names(self, cells: Iterable[int]) -> list[str]:
        return [self.name(cell) for cell in self.in_order(cells)]

    def cells_of(self, group: int) -> list[int]:
        return self.in_order(self.board.groups[group].cells)

    def written(self, group: int) -> Group:
        return self.level.groups[self.board.groups[group].clue]

    def where(self, group: int) -> str:
        """A group goes by its first cell, where its clue is drawn, and a strip by both its ends."""
        cells = self.cells_of(group)
        is_long_strip = self.level.game == "kakuro" and len(cells) > 1
        return self.name(cells[0]) + (f"–{self.name(cells[-1])}" if is_long_strip else "")

    def clue(self, group: int) -> dict[str, object]:
        return {"clue": self.written(group).label, "at": self.where(group)}

    def line(self, house: int) -> int:
        """A line's number in the level: rows from 0, and then columns."""
        size = self.level.rows
        first, second = (self.original[cell] for cell in self.board.houses[house].cells.items[:2])
        return first // size if first // size == second // size else size + first % size

    def house(self, house: int) -> tuple[str, str]:
        """What sort of house it is, and which."""
        if house < self.board.line_count:
            is_column, number = divmod(self.line(house), self.level.rows)
            return "column" if is_column else "row", str(number + 1)
        group = self.board.houses[house].group
        return self.written(group).kind, self.where(group)

    def in_house(self, key: str, house: int, /, **facts: object) -> Reason:
        sort, number = self.house(house)
        return Reason(f"{key}.{sort}", {"number": number, **facts})
