"""The work that an executor is given: make one batch of levels, and measure them."""

import threading
import time

import attrs

from generator.batches import generate_until
from generator.maker import Maker
from generator.settings import Settings
from levels.errors import RequestError
from levels.model import Level
from levels.release import RELEASE
from solver.solver import tally


@attrs.frozen
class Measure:
    """One level's row."""

    id: str
    moves: int
    effort: int
    grade: str
    hardest: str
    groups: int
    givens: int
    techniques: tuple[str, ...]
    uses: tuple[int, ...]  # Of each of those.

    def uses_of(self, technique: str) -> int:
        return self.uses[self.techniques.index(technique)] if technique in self.techniques else 0


@attrs.frozen
class Batch:
    point: int
    number: int
    release: str
    seconds: float
    refusal: str  # Why it has fewer levels than were asked for, if it does.
    levels: tuple[Measure, ...]


def make_batch(
    point: int, number: int, settings: Settings, seed: str, count: int, stop: threading.Event | None = None
) -> Batch:
    Maker(settings, seed)  # Loading machine code is no part of a level's cost.
    levels, refusal = [], ""
    start = time.thread_time()  # Not the clock, which would count the time spent waiting for a core.
    try:
        for level in generate_until(stop or threading.Event(), settings, seed, count):
            levels.append(level)
    except RequestError as error:
        refusal = str(error)
    seconds = time.thread_time() - start
    measures = tuple(measure(level) for level in levels if not (stop and stop.is_set()))
    return Batch(point, number, RELEASE, seconds, refusal, measures)


def measure(level: Level) -> Measure:
    uses = tally(level).uses
    return Measure(
        id=level.id,
        moves=level.moves,
        effort=level.effort,
        grade=level.grade,
        hardest=level.hardest,
        groups=len(level.groups),
        givens=sum(group.kind == "equals" for group in level.groups),
        techniques=tuple(uses),
        uses=tuple(uses.values()),
    )
