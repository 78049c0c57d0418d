"""What a level and a move are, and their files."""

from levels.canonical import level_id
from levels.errors import InputError, LevelsmithError, RequestError
from levels.model import CellDigit, Group, Level, PlayAction
from levels.moves import apply_move
from levels.pack import Pack
from levels.position import with_position
from levels.reading import read_pack
from levels.writing import write_pack

__all__ = [
    "CellDigit",
    "Group",
    "InputError",
    "Level",
    "LevelsmithError",
    "Pack",
    "PlayAction",
    "RequestError",
    "apply_move",
    "level_id",
    "read_pack",
    "with_position",
    "write_pack",
]
