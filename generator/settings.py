"""What can be asked of the generator. Each field is the flag of the same name."""

import re
from collections.abc import Iterable
from typing import Any

import attrs

from generator.request.faults import OFFERED, find_fault
from generator.request.message import Message, text_of
from generator.request.request import (
    BOARDS,
    LARGEST,
    TECHNIQUES,
    USUAL_LARGEST,
    USUAL_SIDE,
    USUAL_SMALLEST,
    Request,
    ask_the_usual,
    ceiling_of,
    techniques_in,
)
from levels.errors import InputError
from levels.kinds import KIND_CODES, KINDS
from levels.model import GAMES, GRADES
from levels.whole import whole, wholes
from solver.effort.weights import EffortModel
from solver.ladder import technique_named
from solver.state.board import NONE

__all__ = ["LARGEST", "SQUARE_ONLY", "Settings", "flag"]

SQUARE_ONLY = ("max_equals", "group_size", "kinds", "cover", "boards")
_LIMITS = ("min_moves", "max_moves", "min_effort", "max_effort", "max_equals")


def flag(field: str) -> str:
    return "--" + field.replace("_", "-")


def _fault(field: str, wanted: str, value: object) -> InputError:
    shown = "a huge number" if isinstance(value, int) and value.bit_length() > 64 else f"{value!r:.40}"
    return InputError(f"{flag(field)}: must be {wanted}, not {shown}")


def _pair(field: str, value: Any, between: str, example: str) -> tuple[int, int]:
    """One number or two, in a sequence or as they are typed."""
    numbers: tuple[int, ...] = (whole(value),) * 2
    if isinstance(value, str):
        if typed := re.fullmatch(rf"\s*(\d{{1,9}})(?:\s*[{between}]\s*(\d{{1,9}}))?\s*", value):
            numbers = int(typed[1]), int(typed[2] or typed[1])
    elif type(numbers[0]) is not int and (isinstance(value, list | tuple) or getattr(value, "ndim", 0) == 1):
        numbers = wholes(value)
    if len(numbers) == 2 and all(type(it) is int and abs(it) <= LARGEST for it in numbers):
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


def _truth(value: bool) -> bool:
    is_numpy = getattr(getattr(value, "dtype", None), "kind", "") == "b" and getattr(value, "ndim", 1) == 0
    return bool(value) if is_numpy else value


@attrs.frozen(kw_only=True)
class Settings:
    """What the levels must be. Settings that make no sense raise an InputError."""

    game: str = attrs.field(default="square", converter=_word)
    size: int | tuple[int, int] = attrs.field(converter=_size)  # A Kakuro may be (rows, columns).

    min_moves: int | None = attrs.field(default=None, converter=whole)
    max_moves: int | None = attrs.field(default=None, converter=whole)
    spread: bool = attrs.field(default=False, converter=_truth)
    min_effort: int | None = attrs.field(default=None, converter=whole)
    max_effort: int | None = attrs.field(default=None, converter=whole)
    grade: str = attrs.field(default="", converter=_word)  # Empty for easy or medium.
    require: tuple[str, ...] = attrs.field(default=(), converter=_names)
    without: tuple[str, ...] = attrs.field(default=(), converter=_names)
    teach: str = attrs.field(default="", converter=_word)  # The hardest technique, and needed early.
    best_of: int = attrs.field(default=1, converter=whole)
    model: EffortModel = attrs.field(factory=EffortModel)

    max_equals: int | None = attrs.field(default=None, converter=whole)  # None: a seventh of the cells.
    group_size: tuple[int, int] = attrs.field(default=(USUAL_SMALLEST, USUAL_LARGEST), converter=_group_size)
    kinds: tuple[str, ...] = attrs.field(default=("sum",), converter=_names)
    cover: bool = attrs.field(default=False, converter=_truth)
    boards: str = attrs.field(default="uniform", converter=_word)

    @size.default
    def _usual_size(self) -> int:
        return USUAL_SIDE[self.game == "kakuro"]

    @property
    def rows(self) -> int:
        return self.size if isinstance(self.size, int) else self.size[0]

    @property
    def columns(self) -> int:
        return self.size if isinstance(self.size, int) else self.size[1]

    @property
    def ceiling(self) -> int:
        """The highest tier that a level may need."""
        return ceiling_of(self.request())

    def changed(self) -> dict[str, Any]:
        """The fields that are not at their defaults."""
        usual, names = attrs.fields(Settings), attrs.fields_dict(Settings)
        return {
            n: getattr(self, n)
            for n in names
            if n != "model" and getattr(self, n) != getattr(usual, n).default
        }

    def request(self) -> Request:
        """The settings as kernels take them."""
        request = Request()
        ask_the_usual(request, GAMES.index(self.game))
        request.rows, request.columns = self.rows, self.columns
        for field in _LIMITS:
            setattr(request, field, NONE if getattr(self, field) is None else getattr(self, field))
        request.spread, request.cover, request.boards = self.spread, self.cover, BOARDS.index(self.boards)
        request.grade = GRADES.index(self.grade) if self.grade else NONE
        request.require, request.without = techniques_in(*self.require), techniques_in(*self.without)
        request.teach = TECHNIQUES.index(self.teach) if self.teach else NONE
        request.weights.copy_from(attrs.astuple(self.model))
        request.smallest, request.largest = self.group_size
        request.kinds = sum(1 << KIND_CODES[name] for name in self.kinds)
        return request

    def __attrs_post_init__(self) -> None:
        self._check_types()
        self._check_names()
        message = Message()
        if find_fault(self.request(), message):  # As plain Python, so that settings load no machine code.
            raise InputError(text_of(message))

    def _check_types(self) -> None:
        for field, choices in (("game", GAMES), ("grade", ("", *GRADES)), ("boards", BOARDS)):
            if getattr(self, field) not in choices:
                raise _fault(field, "one of " + ", ".join(filter(None, choices)), getattr(self, field))
        for field in ("spread", "cover"):
            if type(getattr(self, field)) is not bool:
                raise _fault(field, "true or false", getattr(self, field))
        for field in _LIMITS:
            value = getattr(self, field)
            if value is not None and (type(value) is not int or not 0 <= value <= LARGEST):
                raise _fault(field, f"a whole number from 0 to {LARGEST}", value)
        if type(self.best_of) is not int or not 1 <= self.best_of <= 1000:
            raise _fault("best_of", "a whole number from 1 to 1000", self.best_of)
        if not isinstance(self.model, EffortModel):
            raise _fault("model", "an EffortModel", self.model)
        if not isinstance(self.teach, str):
            raise _fault("teach", "a technique's name", self.teach)

    def _check_names(self) -> None:
        taught = (self.teach,) if self.teach else ()
        for field, names in (("require", self.require), ("without", self.without), ("teach", taught)):
            for name in names:
                try:
                    technique_named(name, self.game)
                except InputError as error:
                    raise InputError(f"{flag(field)}: {error}") from None
        for name in self.kinds:
            if name not in KINDS or not KINDS[name].offered:
                advice = " (--max-equals governs those)" if name == "equals" else ""
                raise InputError(f"--kinds: choose from {OFFERED}, not {name!r:.40}{advice}")
