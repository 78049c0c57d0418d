"""Progress bars. tqdm is imported late, so that `--help` does not wait for it."""

import threading
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from itertools import chain, islice
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from tqdm import tqdm

T = TypeVar("T")


def with_progress(items: Iterable[T], total: int, unit: str = "level") -> "closing[Generator[T, None, None]]":
    """The items, with a bar on standard error that is ended by the time the block is."""
    return closing(_counted(iter(items), total, unit))


def bar_if_slow(items: Iterable[T], unit: str = "level") -> "tqdm[T]":
    """A bar that shows only on a terminal, only after a second, and leaves no trace."""
    from tqdm import tqdm

    return tqdm(items, unit=unit, delay=1, leave=False, disable=None)


def _counted(items: Iterator[T], total: int, unit: str) -> Generator[T, None, None]:
    first = list(islice(items, 1))  # Compiling, or a refusal, has its say before there is a bar.
    from tqdm import tqdm

    tqdm.set_lock(threading.RLock())  # Its own lock would import multiprocessing.
    with tqdm(chain(first, items), total=total, unit=unit) as bar:
        yield from bar
