"""One module for each way of spelling levels in a file."""

from collections.abc import Iterator

from levels.errors import InputError
from levels.model import Level

# What a reader gives: each level or what is wrong with it, after the line that it starts on (0 if unknown).
Found = Iterator[tuple[int, Level | InputError]]

UNKNOWN_FORMAT = "this is not a format that Levelsmith reads; docs/formats.md lists them"
