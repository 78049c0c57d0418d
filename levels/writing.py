"""Saving levels as a pack, as JSON Lines, or as several small files."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import TypeVar

from levels.errors import InputError
from levels.formats.json_writer import lines_text, pack_text
from levels.model import Level
from levels.pack import Pack, Record
from levels.saving import PathName, atomic_write, plain_errors

T = TypeVar("T")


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
    with atomic_write(path, overwrite=overwrite) as draft:
        for text in _spelling(path)(levels, *_record_of(levels, generator, scoring)):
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
    spell, record = _spelling(path), _record_of(levels, generator, scoring)
    return write_parts((spell(part, *record) for part in in_parts(levels, size)), path, overwrite=overwrite)


def write_parts(parts: Iterable[Iterable[str]], path: PathName, *, overwrite: bool = True) -> list[Path]:
    """A numbered file for each part. None is touched until all the text is there, in case making it fails."""
    import tempfile  # Slow to import, and seldom needed.

    with plain_errors(path), tempfile.TemporaryFile(dir=Path(path).parent) as spool:
        sizes = [[spool.write(text.encode()) for text in part] for part in parts]
        spool.seek(0)
        written = []
        for number, pieces in enumerate(sizes, 1):
            with atomic_write(part_path(path, number), overwrite=overwrite) as draft:
                for size in pieces:
                    draft.write(spool.read(size))
            written.append(draft.path)
    return written


def is_json_lines(path: PathName) -> bool:
    return Path(path).suffix.lower() in (".jsonl", ".ndjson")


def in_parts(levels: Iterable[T], size: int) -> Iterator[Iterator[T]]:
    """Runs of `size` levels. Each is to be used up before the next is taken."""
    if size < 1:
        raise InputError(f"a file must hold at least 1 level, not {size}")
    rest = iter(levels)
    return (chain([first], islice(rest, size - 1)) for first in rest)


def part_path(path: PathName, number: int) -> Path:
    path = Path(path)
    return path.parent / f"{path.stem}-{number:03}{path.suffix}"


def _spelling(path: PathName) -> Callable[[Iterable[Level], Record, int], Iterator[str]]:
    return lines_text if is_json_lines(path) else pack_text


def _record_of(levels: Iterable[Level], generator: Record | None, scoring: int | None) -> tuple[Record, int]:
    own = levels if isinstance(levels, Pack) else Pack(())
    return own.generator if generator is None else generator, own.scoring if scoring is None else scoring
