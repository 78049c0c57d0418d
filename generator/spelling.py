"""The ways in which a setting may be given, each turned into the one that `Settings` keeps."""

import re
from collections.abc import Iterable
from typing import Any

from generator.request.request import LARGEST
from levels.errors import InputError
from levels.rules import GroupKind, distinct_kinds
from levels.whole import whole, wholes

Name = str | GroupKind


class OwnName(str):
    """The name of a studio's kind that was given as the kind itself."""

    kind: GroupKind


def flag(field: str) -> str:
    return "--" + field.replace("_", "-")


def fault(field: str, wanted: str, value: object) -> InputError:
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
    raise fault(field, f"a number or two, like {example}", value)


def as_size(value: int | str | tuple[int, int]) -> int | tuple[int, int]:
    rows, columns = _pair("size", value, "xX×", "6 or 12x20")
    return rows if rows == columns else (rows, columns)


def as_group_size(value: int | str | tuple[int, int]) -> tuple[int, int]:
    return _pair("group_size", value, "-–", "2-4")


def as_word(value: Name) -> str:
    if isinstance(value, GroupKind):
        name = OwnName(value.name.lower())
        name.kind = value
        return name
    return value.strip().lower() if isinstance(value, str) else value


def as_symmetry(value: str) -> str:
    """A chapter or an extension says "none" to do without the one that it would inherit."""
    return "" if as_word(value) == "none" else as_word(value)


def as_names(value: Name | Iterable[Name]) -> tuple[str, ...]:
    """Names in a sequence or between commas. Their order and repeats mean nothing."""
    items = list(value) if isinstance(value, Iterable) and not isinstance(value, str) else [value]
    own = [as_word(item) for item in items if isinstance(item, GroupKind)]
    distinct_kinds(item for item in items if isinstance(item, GroupKind))
    for item in items:
        if callable(item) and not isinstance(item, GroupKind):
            raise InputError(
                f"{getattr(item, '__name__', item)} is not a kind; put @group_kind(...) above it"
            )
    typed = [as_word(name) for item in items if not callable(item) for name in str(item).split(",")]
    return tuple(sorted({*own, *typed} - {""}))


def as_truth(value: bool) -> bool:
    is_numpy = getattr(getattr(value, "dtype", None), "kind", "") == "b" and getattr(value, "ndim", 1) == 0
    return bool(value) if is_numpy else value
