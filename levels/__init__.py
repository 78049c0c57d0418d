"""What a level and a move are, and their files."""

from levels.canonical import level_id
from levels.errors import InputError, LevelsmithError, RequestError
from levels.model import CellDigit, Group, Level, PlayAction

__all__ = [
    "CellDigit",
    "Group",
    "InputError",
    "Level",
    "LevelsmithError",
    "PlayAction",
    "RequestError",
    "level_id",
]
