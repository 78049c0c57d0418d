"""The choices that every kind of picture offers."""

from enum import StrEnum
from pathlib import Path

import attrs

from levels.errors import InputError
from levelsmith.pictures.text import plain


class Paper(StrEnum):
    A4 = "a4"
    A5 = "a5"
    LETTER = "letter"


PAPERS = {Paper.A4: (595.28, 841.89), Paper.A5: (419.53, 595.28), Paper.LETTER: (612.0, 792.0)}  # In points.


@attrs.frozen
class Look:
    title: str = ""
    paper: tuple[float, float] | None = None  # Without it, a picture is one page as large as it needs.
    per_page: int | None = None
    color: bool = True


def file_kind(path: Path) -> str:
    kind = path.suffix.lower().removeprefix(".")
    if kind not in ("png", "svg", "pdf"):
        raise InputError(f"{plain(path.name)!r:.60} must end in .png, .svg or .pdf")
    return kind
