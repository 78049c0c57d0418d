"""Levelsmith: proven, rated levels for number puzzles."""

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
    level_id,
    read_pack,
    write_pack,
)
from solver import EffortModel, Solver, templates

__all__ = [
    "CellDigit",
    "EffortModel",
    "Group",
    "InputError",
    "Level",
    "LevelsmithError",
    "Pack",
    "PlayAction",
    "RequestError",
    "Settings",
    "Solver",
    "generate",
    "level_id",
    "read_pack",
    "templates",
    "write_pack",
]
