"""Saving levels as a pack or as JSON Lines."""

import os
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from levels.errors import InputError
from levels.files.decoding import LARGEST_TEXT, MEGABYTE
from levels.files.formats.json_writer import header_json, level_json
from levels.files.saving import Draft, PathName, atomic_write
from levels.model import Extra, Level
from levels.pack import Pack, Provenance


class Spelt(NamedTuple):
    """A level as JSON, which takes far less room while it waits, and the version of pack that it needs."""

    text: str
    version: int


def spell(level: Level) -> Spelt:
    return Spelt(level_json(level), level.version)


def write_pack(
    levels: Iterable[Level],
    path: PathName,
    *,
    generator: Provenance | None = None,
    scoring: int | None = None,
    extra: Extra | None = None,
    overwrite: bool = True,
) -> Path:
    """Write a Pack or any levels atomically, taking them one at a time, and return where they went.

    A .jsonl path gets JSON Lines, and "-" is standard output. `generator`, `scoring` and `extra` default
    to the Pack's own. Without `overwrite`, a taken name gives way to a free one.
    """
    own = levels if isinstance(levels, Pack) else Pack(())
    header = Pack(
        (),
        own.generator if generator is None else generator,
        own.scoring if scoring is None else scoring,
        extra=own.extra if extra is None else extra,
    )
    with atomic_write(path, overwrite=overwrite) as draft:
        write_json(draft, map(spell, levels), header, as_lines=is_json_lines(path))
    return draft.path


def write_json(draft: Draft, levels: Iterable[Spelt], header: Pack, *, as_lines: bool) -> None:
    """The header comes first, but its version is that of the newest level."""
    rest = iter(levels) if as_lines else _within_limit(levels)
    is_finite = isinstance(levels, list) or not as_lines
    ahead = list(islice(rest, None if draft.is_stream and is_finite else 1))
    version = max((level.version for level in ahead), default=1)
    draft.write(opening(header, version, as_lines))
    between = "\n"
    for level in chain(ahead, rest):
        if level.version > version:
            version = level.version
            if draft.is_stream:  # What follows reads as another file, joined on.
                draft.write(opening(header, version, as_lines))
            else:
                draft.file.seek(0)
                draft.write(opening(header, version, as_lines))
                draft.file.seek(0, os.SEEK_END)
        draft.write(level.text + "\n" if as_lines else between + level.text)
        between = ",\n"
    if not as_lines:
        draft.write("\n]}\n")


def opening(header: Pack, version: int, as_lines: bool) -> str:
    """All that comes before the first level."""
    text = header_json(header, version)
    return text + "\n" if as_lines else text[:-1] + ',"levels":['


def _within_limit(levels: Iterable[Spelt]) -> Iterator[Spelt]:
    size = 0
    for level in levels:
        size += len(level.text) + 2
        check_pack_size(size)
        yield level


def check_pack_size(size: int) -> None:
    """A pack is read whole, so none may be written that is too large to read."""
    if size > LARGEST_TEXT - MEGABYTE:  # That leaves room for the header.
        raise InputError(
            f"the pack would pass {LARGEST_TEXT // MEGABYTE} MB, the most that one can be; "
            "write to a .jsonl file, or use --split"
        )


def is_json_lines(path: PathName) -> bool:
    return Path(path).suffix.lower() in (".jsonl", ".ndjson")
