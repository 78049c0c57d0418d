"""What can be asked of the generator. Each field is the flag of the same name."""

import re
from collections.abc import Iterable
from typing import Any

import attrs

from levels.errors import InputError
from levels.kinds import KINDS
from levels.model import GAMES, GRADES
from solver.effort.weights import EffortModel
from solver.ladder import technique_named, technique_names
from solver.state.board import EASY

SIDES = {"square": range(3, 10), "kakuro": range(5, 31)}
BOARDS = ("uniform", "shuffled")
SQUARE_ONLY = ("max_equals", "group_size", "kinds", "cover", "boards")
# In a strip, `arrangements` finds all that these do and comes first. Hints still offer them.
NEVER_NEEDED = {"square": (), "kakuro": ("naked-subset", "hidden-subset")}
LARGEST = 1_000_000_000


def flag(field: str) -> str:
    return "--" + field.replace("_", "-")


def _fault(field: str, wanted: str, value: object) -> InputError:
    shown = "a huge number" if isinstance(value, int) and value.bit_length() > 64 else f"{value!r:.40}"
    return InputError(f"{flag(field)}: must be {wanted}, not {shown}")


def _pair(field: str, value: object, between: str, example: str) -> tuple[int, int]:
    """One number or two, in a sequence or as they are typed."""
    numbers = value
    if isinstance(value, str) and (
        typed := re.fullmatch(rf"\s*(\d{{1,9}})(?:\s*[{between}]\s*(\d{{1,9}}))?\s*", value)
    ):
        numbers = [int(typed[1]), int(typed[2] or typed[1])]
    elif type(value) is int:
        numbers = [value, value]
    if isinstance(numbers, list | tuple) and len(numbers) == 2 and all(type(it) is int for it in numbers):
        return numbers[0], numbers[1]
    raise _fault(field, f"a number or two, like {example}", value)


def _size(value: int | str | tuple[int, int]) -> int | tuple[int, int]:
    rows, columns = _pair("size", value, "xX×", "6 or 12x20")
    return rows if rows == columns else (rows, columns)


def _group_size(value: int | str | tuple[int, int]) -> tuple[int, int]:
    return _pair("group_size", value, "-–", "2-4")


def _names(value: str | Iterable[str]) -> tuple[str, ...]:
    """Names in a sequence or between commas. Their order and repeats mean nothing."""
    items = list(value) if isinstance(value, Iterable) and not isinstance(value, str) else [value]
    return tuple(sorted({name.strip().lower() for item in items for name in str(item).split(",")} - {""}))


def _word(value: str) -> str:
    return value.strip().lower() if isinstance(value, str) else value


@attrs.frozen(kw_only=True)
class Settings:
    """What the levels must be. Settings that make no sense raise an InputError."""

    game: str = attrs.field(default="square", converter=_word)
    size: int | tuple[int, int] = attrs.field(converter=_size)  # A Kakuro may be (rows, columns).

    min_moves: int | None = None
    max_moves: int | None = None
    spread: bool = False
    min_effort: int | None = None
    max_effort: int | None = None
    grade: str = attrs.field(default="", converter=_word)  # Empty for easy or medium.
    require: tuple[str, ...] = attrs.field(default=(), converter=_names)
    without: tuple[str, ...] = attrs.field(default=(), converter=_names)
    teach: str = attrs.field(default="", converter=_word)  # The hardest technique, and needed early.
    best_of: int = 1
    model: EffortModel = attrs.field(factory=EffortModel)

    max_equals: int | None = None  # None for a seventh of the cells.
    group_size: tuple[int, int] = attrs.field(default=(2, 4), converter=_group_size)
    kinds: tuple[str, ...] = attrs.field(default=("sum",), converter=_names)
    cover: bool = False
    boards: str = attrs.field(default="uniform", converter=_word)

    @size.default
    def _usual_size(self) -> int:
        return 10 if self.game == "kakuro" else 6

    @property
    def rows(self) -> int:
        return self.size if isinstance(self.size, int) else self.size[0]

    @property
    def columns(self) -> int:
        return self.size if isinstance(self.size, int) else self.size[1]

    @property
    def ceiling(self) -> int:
        """The highest tier that a level may need."""
        if self.grade:
            return GRADES.index(self.grade)
        if self.teach:
            return technique_named(self.teach, self.game).tier
        return max(
            [GRADES.index("medium"), *(technique_named(name, self.game).tier for name in self.require)]
        )

    def changed(self) -> dict[str, Any]:
        """The fields that are not at their defaults."""
        usual, names = attrs.fields(Settings), attrs.fields_dict(Settings)
        return {
            n: getattr(self, n)
            for n in names
            if n != "model" and getattr(self, n) != getattr(usual, n).default
        }

    def __attrs_post_init__(self) -> None:
        self._check_types()
        self._check_size()
        self._check_ranges()
        self._check_techniques()
        self._check_groups()

    def _check_types(self) -> None:
        for field, choices in (("game", GAMES), ("grade", ("", *GRADES)), ("boards", BOARDS)):
            if getattr(self, field) not in choices:
                raise _fault(field, "one of " + ", ".join(filter(None, choices)), getattr(self, field))
        for field in ("spread", "cover"):
            if type(getattr(self, field)) is not bool:
                raise _fault(field, "true or false", getattr(self, field))
        for field in ("min_moves", "max_moves", "min_effort", "max_effort", "max_equals"):
            value = getattr(self, field)
            if value is not None and (type(value) is not int or not 0 <= value <= LARGEST):
                raise _fault(field, f"a whole number from 0 to {LARGEST}", value)
        if type(self.best_of) is not int or not 1 <= self.best_of <= 1000:
            raise _fault("best_of", "a whole number from 1 to 1000", self.best_of)
        if not isinstance(self.model, EffortModel):
            raise _fault("model", "an EffortModel", self.model)
        if not isinstance(self.teach, str):
            raise _fault("teach", "a technique's name", self.teach)

    def _check_size(self) -> None:
        sides = SIDES[self.game]
        if self.rows not in sides or self.columns not in sides:
            raise _fault("size", f"from {sides[0]} to {sides[-1]} for a {self.game} level", self.size)
        if self.game == "square" and self.rows != self.columns:
            raise InputError("--size: a square level has as many rows as columns; only a Kakuro need not")

    def _check_ranges(self) -> None:
        for score in ("moves", "effort"):
            least, most = getattr(self, f"min_{score}"), getattr(self, f"max_{score}")
            if least is not None and most is not None and least > most:
                raise InputError(f"--min-{score} {least} is above --max-{score} {most}; change one of them")
        if self.spread and (self.min_moves is None or self.max_moves is None):
            raise InputError("--spread fills the range from --min-moves to --max-moves, so it needs both")

    def _check_techniques(self) -> None:
        taught = (self.teach,) if self.teach else ()
        for field, names in (("require", self.require), ("without", self.without), ("teach", taught)):
            for name in names:
                try:
                    technique = technique_named(name, self.game)
                except InputError as error:
                    raise InputError(f"{flag(field)}: {error}") from None
                if field != "without" and name in self.without:
                    raise InputError(f"{flag(field)} {name} contradicts --without {name}; drop one")
                if field != "without" and name in NEVER_NEEDED[self.game]:
                    raise InputError(f"{flag(field)} {name}: no {self.game} level needs it; use arrangements")
                if field == "teach" and self.grade not in ("", technique.grade):
                    raise InputError(f"--teach {name} makes {technique.grade} levels; drop --grade")
                if field == "require" and self.grade and technique.tier > self.ceiling:
                    raise InputError(f"--require {name} is {technique.grade}, above --grade {self.grade}")
        order = technique_names(self.game)
        if all(name in self.without for name in order if technique_named(name, self.game).tier == EASY):
            raise InputError("--without leaves the solver no easy technique; allow at least one")
        if self.teach in order[: order.index("naked-single")]:
            raise InputError(f"--teach {self.teach}: no level needs so little; start from naked-single")
        for name in self.require if self.teach else ():
            if order.index(name) > order.index(self.teach):
                raise InputError(f"--require {name} is harder than --teach {self.teach}; drop one")

    def _check_groups(self) -> None:
        if self.game != "square":
            for field in SQUARE_ONLY:
                if field in self.changed():
                    raise InputError(f"{flag(field)} is for the square game; drop it for {self.game}")
        smallest, largest = self.group_size
        if not 2 <= smallest <= largest <= KINDS["sum"].most_cells:
            raise InputError(f"--group-size: must be a range within 2-7, not {smallest}-{largest}")
        offered = [name for name, kind in KINDS.items() if kind.arithmetic]
        for name in self.kinds or ("",):
            if name not in offered:
                advice = " (--max-equals governs those)" if name == "equals" else ""
                raise InputError(f"--kinds: choose from {', '.join(offered)}, not {name!r:.40}{advice}")
            if KINDS[name].most_cells < smallest:
                raise InputError(f"--kinds {name} has {KINDS[name].most_cells} cells; lower --group-size")
