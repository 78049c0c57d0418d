"""Levelsmith: proven, rated levels for number puzzles."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from generator import Settings, generate
    from levels import (
        CellDigit,
        Group,
        InputError,
        Level,
        LevelsmithError,
        Pack,
        PlayAction,
        RequestError,
        apply_move,
        level_id,
        read_pack,
        with_position,
        write_pack,
    )
    from solver import (
        Combination,
        EffortModel,
        Hint,
        Solutions,
        Solver,
        find_solutions,
        list_combinations,
        read_model,
        read_wording,
        simple_filter,
        templates,
        write_model,
    )

__all__ = [
    "CellDigit",
    "Combination",
    "EffortModel",
    "Group",
    "Hint",
    "InputError",
    "Level",
    "LevelsmithError",
    "Pack",
    "PlayAction",
    "RequestError",
    "Settings",
    "Solutions",
    "Solver",
    "apply_move",
    "find_solutions",
    "generate",
    "level_id",
    "list_combinations",
    "read_model",
    "read_pack",
    "read_wording",
    "simple_filter",
    "templates",
    "with_position",
    "write_model",
    "write_pack",
]

if not TYPE_CHECKING:
    # Names are imported on first use, so that a command is listening for Ctrl-C before anything slow loads.
    def __getattr__(name: str) -> object:
        for package in map(import_module, ("levels", "solver", "generator") if name in __all__ else ()):
            if name in package.__all__:
                globals()[name] = getattr(package, name)
                return globals()[name]
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
