"""Levels from a file, standard input or an argument, in whichever format they turn out to be."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import chain

import attrs

from levels.decoding import open_lines, source_name
from levels.errors import InputError
from levels.model import Level
from levels.pack import Pack, Record
from levels.saving import PathName


@attrs.frozen
class LevelStream:
    """An open file of levels. Iterating gives (position from 1, a valid level or what is wrong with it)."""

    name: str
    generator: Record
    scoring: int
    _found: Iterator[tuple[int, Level | InputError]]

    def __iter__(self) -> Iterator[tuple[int, Level | InputError]]:
        position = 0
        with _blaming(self.name):
            for position, (line, level) in enumerate(self._found, 1):
                if isinstance(level, InputError):
                    place = f"level {position} (line {line})" if line else f"level {position}"
                    level = InputError(f"{self.name}: {place}: {level}")
                yield position, level
            if not position:
                raise InputError("it holds no levels")

    def levels(self) -> Iterator[Level]:
        """The levels alone, raising at the first bad one."""
        for _, level in self:
            if isinstance(level, InputError):
                raise level
            yield level


def read_pack(source: PathName) -> Pack:
    """Read a file, standard input ("-"), or a Keen ID, puzz.link address or Sudoku line given in its place.

    The format is told from the content. Every level is validated, and the first fault is an InputError.
    """
    with open_levels(source) as stream:
        return Pack(stream.levels(), stream.generator, stream.scoring)


@contextmanager
def open_levels(source: PathName) -> Iterator[LevelStream]:
    """Like `read_pack`, one level at a time and past bad ones. Only a fault of the whole file is raised."""
    name = source_name(source)
    with ExitStack() as stack:
        with _blaming(name):
            header, found = _read(stack.enter_context(open_lines(source)))
        yield LevelStream(name, header.generator, header.scoring, found)


def _read(lines: Iterator[str]) -> tuple[Pack, Iterator[tuple[int, Level | InputError]]]:
    from levels.formats.json_reader import read_json

    first = next(lines, "")
    if not first.strip():
        raise InputError("it is empty")
    return read_json(chain([first], lines))


@contextmanager
def _blaming(name: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"{name}: {error}") from None
