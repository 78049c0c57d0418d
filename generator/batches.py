"""The stream of levels for some settings and a seed.

The level in each *slot* of the stream depends only on the settings, the seed and the levels before it. So
the stream is the same however many threads make it, and however much of it is taken.
"""

import itertools
import secrets
import threading
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from functools import cache
from math import gcd

from generator.appeal import most_appealing
from generator.loop.workshop import MOST_TICKETS, UNLIMITED, Ticket
from generator.maker import Maker
from generator.refusals import too_few
from generator.settings import Settings
from generator.unpacking import Made
from levels.canonical import level_id
from levels.errors import InputError, RequestError
from levels.model import Level

MOST_JOBS = 256
MOST_REPEATS = 3000
# The first slots show whether a request can be met at all. After them, bad luck should not end a pack.
FIRST_SLOTS = 2
MORE_PATIENCE = 8

Batch = tuple[list[int], RequestError | None]


def new_seed() -> str:
    return str(secrets.randbelow(10**9))


def generate(
    settings: Settings,
    seed: int | str | None = None,
    *,
    count: int | None = None,
    avoid: Iterable[Level | str] = (),
    jobs: int = 1,
) -> Generator[Level, None, None]:
    """Different levels, `count` of them or without end, none the same as a level or id in `avoid`.

    Raises a RequestError, on reaching a level that cannot be made, that says what was reached.
    """
    if not isinstance(settings, Settings):
        raise InputError(f"expected Settings, not {type(settings).__name__}")
    if type(jobs) is not int or not 1 <= jobs <= MOST_JOBS:
        raise InputError(f"--jobs: must be a whole number from 1 to {MOST_JOBS}, not {jobs!r:.40}")
    if count is not None and (type(count) is not int or count < 0):
        raise InputError(f"--count: must be a whole number from 0, not {count!r:.40}")
    avoided = (it if isinstance(it, str) else level_id(it) for it in avoid)
    stream = _Stream(settings, new_seed() if seed is None else str(seed), avoided)
    return stream.levels(count, jobs)


def generate_until(
    stop: threading.Event, settings: Settings, seed: str, count: int, avoid: Iterable[str] = ()
) -> Iterator[Level]:
    """`generate` for a worker thread, which cannot hear Ctrl-C. Setting `stop` raises a RequestError here."""
    stream = _Stream(settings, seed, avoid)
    stream.stop = stop
    return stream.levels(count, jobs=1)


@cache
def _stride(length: int) -> int:
    """A step that visits every number below `length`, and has spread out well wherever it stops."""
    return next(step for step in itertools.count(round(length * 0.618)) if gcd(step, length) == 1)


def moves_for(settings: Settings, slot: int) -> tuple[int, int]:
    """The range of moves for a slot. A spread takes each score in turn, the two ends first."""
    least, most = settings.min_moves or 0, UNLIMITED if settings.max_moves is None else settings.max_moves
    if not settings.spread:
        return least, most
    turn, inner = slot % (most - least + 1), most - least - 1
    score = (least, most)[turn] if turn < 2 else least + 1 + (turn - 1) * _stride(inner) % inner
    return score, score


class _Stream:
    def __init__(self, settings: Settings, seed: str, avoided: Iterable[str]) -> None:
        self.settings, self.seed = settings, seed
        self.seen = set(avoided)
        self.stop = threading.Event()
        self.threads = threading.local()

    @property
    def maker(self) -> Maker:
        if not hasattr(self.threads, "maker"):
            self.threads.maker = Maker(self.settings, self.seed)
        maker: Maker = self.threads.maker
        return maker

    def levels(self, count: int | None, jobs: int) -> Generator[Level, None, None]:
        slots = itertools.count()
        with closing(self._batches(count, jobs)) as batches:
            for numbers, refusal in batches:
                for made in self._best(numbers):
                    yield self._new_level(made, next(slots))
                if refusal:
                    raise refusal

    def _best(self, numbers: list[int]) -> Iterator[Made]:
        made, best_of = self.maker.unpack(numbers), self.settings.best_of
        for end in range(best_of, len(made) + 1, best_of):
            yield most_appealing(made[end - best_of : end])

    def _new_level(self, made: Made, slot: int) -> Level:
        repeats = trials = 0
        while made.level.id in self.seen:
            repeats, trials = repeats + 1, trials + made.trials
            if repeats > MOST_REPEATS or trials > self.maker.patience:
                raise too_few(slot, repeats)
            # Were a repeat redrawn as the best of several, the less appealing levels could never come up.
            numbers, refusal = self.maker.make(
                [self._ticket(slot, self.settings.best_of + repeats)], self.stop
            )
            if refusal:
                raise refusal
            (made,) = self.maker.unpack(numbers)
        self.seen.add(made.level.id)
        return made.level

    def _ticket(self, slot: int, variant: int) -> Ticket:
        patience = self.maker.patience * (1 if slot < FIRST_SLOTS and variant == 0 else MORE_PATIENCE)
        return Ticket(slot, variant, *moves_for(self.settings, slot), patience)

    def _make(self, slots: range) -> Batch:
        variants = range(self.settings.best_of)
        return self.maker.make(
            [self._ticket(slot, variant) for slot in slots for variant in variants], self.stop
        )

    def _slot_ranges(self, count: int | None) -> Iterator[range]:
        """Small at first, so that the first level comes at once, and never so large that progress stalls."""
        cells = self.settings.rows * self.settings.columns
        start, largest = 0, max(min(MOST_TICKETS, 80_000 // cells**2) // self.settings.best_of, 1)
        while count is None or start < count:
            size = min(start // 8 + 1, largest, largest if count is None else count - start)
            yield range(start, start + size)
            start += size

    def _batches(self, count: int | None, jobs: int) -> Generator[Batch, None, None]:
        if jobs == 1:
            yield from map(self._make, self._slot_ranges(count))
            return
        _ = self.maker  # Compile here, where Ctrl-C is heard.
        waiting: deque[Future[Batch]] = deque()
        with ThreadPoolExecutor(jobs) as pool:
            try:
                for slots in self._slot_ranges(count):
                    waiting.append(pool.submit(self._make, slots))
                    if len(waiting) > 3 * jobs:
                        yield waiting.popleft().result()
                while waiting:
                    yield waiting.popleft().result()
            finally:
                self.stop.set()
                pool.shutdown(cancel_futures=True)
