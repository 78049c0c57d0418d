"""Saving levels as a pack, as JSON Lines, or as several small files."""

from collections.abc import Iterable
from itertools import chain, islice
from pathlib import Path

from levels.errors import InputError
from levels.formats.json_writer import lines_text, pack_text
from levels.model import Level
from levels.pack import Pack, Record
from levels.release import SCORING
from levels.saving import PathName, atomic_write

LINES_SUFFIXES = (".jsonl", ".ndjson")


def write_pack(
    levels: Iterable[Level],
    path: PathName,
    *,
    generator: Record | None = None,
    scoring: int | None = None,
    overwrite: bool = True,
) -> Path:
    """Write a Pack or any levels atomically, taking them one at a time, and return where they went.

    A .jsonl path gets JSON Lines, and "-" is standard output. `generator` and `scoring` default to the
    Pack's own. Without `overwrite`, a taken name gives way to a free one.
    """
    spell = lines_text if Path(path).suffix.lower() in LINES_SUFFIXES else pack_text
    with atomic_write(path, overwrite=overwrite) as draft:
        for text in spell(levels, *_record_of(levels, generator, scoring)):
            draft.write(text)
    return draft.path


def write_split(
    levels: Iterable[Level],
    path: PathName,
    size: int,
    *,
    generator: Record | None = None,
    scoring: int | None = None,
    overwrite: bool = True,
) -> list[Path]:
    """Like `write_pack`, with `size` levels in each of name-001.json, name-002.json..."""
    generator, scoring = _record_of(levels, generator, scoring)
    return [
        write_pack(part, part_path(path, number), generator=generator, scoring=scoring, overwrite=overwrite)
        for number, part in enumerate(in_parts(levels, size), 1)
    ]


def in_parts(levels: Iterable[Level], size: int) -> Iterable[Iterable[Level]]:
    """Runs of `size` levels. Each is to be used up before the next is taken."""
    if size < 1:
        raise InputError(f"a file must hold at least 1 level, not {size}")
    rest = iter(levels)
    return (chain([first], islice(rest, size - 1)) for first in rest)


def part_path(path: PathName, number: int) -> Path:
    path = Path(path)
    return path.parent / f"{path.stem}-{number:03}{path.suffix}"


def _record_of(levels: Iterable[Level], generator: Record | None, scoring: int | None) -> tuple[Record, int]:
    own = levels if isinstance(levels, Pack) else Pack((), {}, SCORING)
    return own.generator if generator is None else generator, own.scoring if scoring is None else scoring
