"""Hands out the batches that a sweep still lacks, and notes each as it comes back."""

from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import suppress
from queue import Empty, SimpleQueue

import attrs

from levels.errors import RequestError
from levels.release import RELEASE
from levelsmith.tuning.journal import Journal
from levelsmith.tuning.measuring import Batch, without_budgets
from levelsmith.tuning.sweep import Sweep
from levelsmith.tuning.workers import Submit, cluster_fault

MOST_AT_ONCE = 1000


def outstanding(journal: Journal, point: int) -> list[int]:
    """The point's batches that are still to be made. If its first was refused, the rest would be too."""
    first = journal.batches.get((point, 0))
    if journal.sweep.points[point].settings is None or (first and first.refusal):
        return []
    return [number for number in range(journal.sweep.batches) if (point, number) not in journal.batches]


def batches_left(journal: Journal) -> int:
    return sum(len(outstanding(journal, point)) for point in range(len(journal.sweep.points)))


def unweighed(journal: Journal) -> list[Batch]:
    """First batches that lack their strains, as those of release 0.1.0 do."""
    return [
        batch
        for batch in journal.batches.values()
        if (settings := journal.sweep.points[batch.point].settings)
        and (batch.number == 0 and batch.levels and not batch.strains and without_budgets(settings))
    ]


def weigh(journal: Journal, submit: Submit, *, is_remote: bool = False) -> Iterator[None]:
    """Yields once for each of `unweighed`. Its levels and its time stay as they were."""
    finished: SimpleQueue[Future[Batch]] = SimpleQueue()
    batches = unweighed(journal)
    for batch in batches:
        _hand_out(journal.sweep, batch.point, 0, submit).add_done_callback(finished.put)
    for _ in batches:
        again = _result(_next_of(finished), is_remote)
        journal.add(attrs.evolve(journal.batches[again.point, 0], strains=again.strains))
        yield


def run(journal: Journal, submit: Submit, *, is_remote: bool = False) -> Iterator[None]:
    """Yields once for each of `batches_left`, as it is made or ruled out."""
    sweep, running = journal.sweep, 0
    ready = deque(task for point in range(len(sweep.points)) for task in _ready(journal, point))
    finished: SimpleQueue[Future[Batch]] = SimpleQueue()
    while ready or running:
        while ready and running < MOST_AT_ONCE:
            _hand_out(sweep, *ready.popleft(), submit).add_done_callback(finished.put)
            running += 1
        batch = _result(_next_of(finished), is_remote)
        running -= 1
        before = len(outstanding(journal, batch.point)) if batch.number == 0 else 0
        journal.add(batch)
        if batch.number == 0:
            ready.extend(_ready(journal, batch.point))
        yield from [None] * (before if before and batch.refusal else 1)


def _hand_out(sweep: Sweep, point: int, number: int, submit: Submit) -> Future[Batch]:
    settings = sweep.points[point].settings
    assert settings
    return submit(point, number, settings, sweep.batch_seed(number), sweep.batch_size(number))


def _ready(journal: Journal, point: int) -> list[tuple[int, int]]:
    """The first batch goes alone, so that a setting that is out of reach is given up only once."""
    numbers = outstanding(journal, point)
    return [(point, number) for number in ([0] if 0 in numbers else numbers)]


def _next_of(finished: SimpleQueue[Future[Batch]]) -> Future[Batch]:
    while True:
        with suppress(Empty):
            return finished.get(timeout=0.2)  # On Windows, Ctrl-C is not heard during a wait.


def _result(future: Future[Batch], is_remote: bool) -> Batch:
    try:
        batch = future.result()
    except Exception as error:
        if not is_remote:
            raise
        raise cluster_fault(error) from None
    if batch.release != RELEASE:
        raise RequestError(f"a worker has Levelsmith {batch.release}; install {RELEASE} there, and resume")
    return batch
