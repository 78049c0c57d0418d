"""The weights that turn a walkthrough into its `effort`."""

import attrs

from levels.errors import InputError

LARGEST_WEIGHT = 1_000_000


def _check_weight(_: object, field: "attrs.Attribute[int]", value: object) -> None:
    if type(value) is not int or not 0 <= value <= LARGEST_WEIGHT:
        raise InputError(
            f"{field.name}: must be a whole number from 0 to {LARGEST_WEIGHT}, not {value!r:.40}"
        )


@attrs.frozen(kw_only=True)
class EffortModel:
    """Hundredths of a point of effort, for each unit of what solver/rating.py counts."""

    easy: int = attrs.field(default=100, validator=_check_weight)
    medium: int = attrs.field(default=400, validator=_check_weight)
    hard: int = attrs.field(default=1200, validator=_check_weight)
    expert: int = attrs.field(default=2400, validator=_check_weight)
    search: int = attrs.field(default=100, validator=_check_weight)
    arithmetic: int = attrs.field(default=20, validator=_check_weight)
