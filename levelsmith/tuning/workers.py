"""Who makes a sweep's batches: threads here, or a Dask cluster. Either is a `concurrent.futures` executor."""

import logging
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from functools import partial

from generator.batches import generate
from generator.settings import Settings
from generator.threads import making_threads
from levels.errors import InputError, RequestError
from levelsmith.tuning.measuring import Batch, make_batch, measure
from levelsmith.tuning.sweep import Sweep

CONNECT_SECONDS = 5

Submit = Callable[[int, int, Settings, str, int], Future[Batch]]


@contextmanager
def local_workers(sweep: Sweep, jobs: int) -> Iterator[Submit]:
    requests = [point.settings for point in sweep.points if point.settings]
    for game in {settings.game for settings in requests}:
        measure(next(generate(Settings(game=game, size=6), seed=0)))  # Compile here, where Ctrl-C is heard.
    with making_threads(jobs, requests) as (pool, stop):
        yield lambda *arguments: pool.submit(partial(make_batch, stop=stop), *arguments)


@contextmanager
def cluster_workers(address: str) -> Iterator[Submit]:
    try:
        from distributed import Client
    except ImportError:
        raise InputError('--scheduler needs Dask: pip install "levelsmith[dask]"') from None
    # Dask logs tracebacks for faults that reach us anyway, and are then told in one line.
    for name in ("distributed", "tornado", "asyncio"):
        logging.getLogger(name).setLevel(logging.CRITICAL)
    if not address.strip():
        raise InputError("--scheduler: is empty; give an address like tcp://HOST:8786")
    try:
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError, RuntimeError, ImportError, AssertionError):
        raise InputError(
            f"--scheduler: no Dask scheduler answers at {address!r:.80}; give an address like tcp://HOST:8786"
        ) from None
    if not client.nthreads():
        logging.getLogger("levelsmith").warning("The cluster has no workers yet. Waiting for one.")

    def submit(*arguments: object) -> Future[Batch]:
        try:
            future: Future[Batch] = executor.submit(make_batch, *arguments)
        except Exception as error:
            raise cluster_fault(error) from None
        return future

    executor = client.get_executor(pure=False)
    try:
        yield submit
    finally:
        # This executor has no `cancel_futures`, but the scheduler drops the tasks of a client that leaves.
        with suppress(OSError):
            client.close(timeout=1)


def cluster_fault(error: BaseException) -> RequestError:
    detail = " ".join(f"{type(error).__name__} {error}".split())
    return RequestError(
        f"the cluster failed ({detail:.100}); see that its scheduler and workers are running and have this "
        "release of Levelsmith, and give the same command to resume"
    )
