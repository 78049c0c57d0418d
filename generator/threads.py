"""Worker threads that make levels, and that Ctrl-C can end."""

import threading
from collections.abc import Iterable, Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import contextmanager

from generator.maker import Maker, ladder_of
from generator.settings import Settings


@contextmanager
def making_threads(jobs: int, requests: Iterable[Settings]) -> Iterator[tuple[Executor, threading.Event]]:
    """A pool, and the event to give `generate_until`. Leaving the block ends whatever is running."""
    for settings in {(it.game, ladder_of(it)): it for it in requests}.values():
        Maker(settings, "")  # Compile here, where Ctrl-C is heard.
    stop, pool = threading.Event(), ThreadPoolExecutor(jobs)
    try:
        yield pool, stop
    finally:
        stop.set()
        pool.shutdown(cancel_futures=True)
