"""Saving levels as a pack, as JSON Lines, or as several small files."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import TypeVar

from levels.errors import InputError
from levels.files.formats.json_writer import level_json, lines_text, pack_text
from levels.files.saving import PathName, atomic_write, plain_errors
from levels.model import Level
from levels.pack import Pack, Provenance

T = TypeVar("T")


def write_pack(
    levels: Iterable[Level],
    path: PathName,
    *,
    generator: Provenance | None = None,
    scoring: int | None = None,
    overwrite: bool = True,
) -> Path:
    """Write a Pack or any levels atomically, taking them one at a time, and return where they went.

    A .jsonl path gets JSON Lines, and "-" is standard output. `generator` and `scoring` default to the
    Pack's own. Without `overwrite`, a taken name gives way to a free one.
    """
    own = levels if isinstance(levels, Pack) else Pack(())
    generator = own.generator if generator is None else generator
    scoring = own.scoring if scoring is None else scoring
    return write_spelt(map(level_json, levels), path, generator, scoring, overwrite=overwrite)[0]


def write_spelt(
    levels: Iterable[str],
    path: PathName,
    generator: Provenance,
    scoring: int,
    *,
    split: int | None = None,
    overwrite: bool = True,
) -> list[Path]:
    """`write_pack` for levels that `level_json` has spelt: in one file, or `split` to a numbered file."""
    wrap = lines_text if is_json_lines(path) else pack_text
    if split is not None:
        parts = (wrap(part, generator, scoring) for part in in_parts(levels, split))
        return write_parts(parts, path, overwrite=overwrite)
    with atomic_write(path, overwrite=overwrite) as draft:
        for text in wrap(levels, generator, scoring):
            draft.write(text)
    return [draft.path]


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
