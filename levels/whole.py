"""Converters that take numpy's integers for the whole numbers that they are.

Anything else passes through unchanged, so that validation can say what is wrong with it.
"""

import operator
from collections.abc import Iterable
from typing import Any, SupportsIndex

_ONLY_INT = {int}


def whole(value: Any) -> Any:
    if isinstance(value, int) or not isinstance(value, SupportsIndex):
        return value
    try:
        return operator.index(value)
    except TypeError:  # An array has the method, but is no one number.
        return value


def wholes(values: Iterable[Any]) -> tuple[int, ...]:
    values = tuple(values)
    return values if _ONLY_INT.issuperset(map(type, values)) else tuple(map(whole, values))
