"""Reading levels that are about to be written again, perhaps over the file that they came from."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import attrs

from levels import Level, Pack
from levels.files.decoding import source_name
from levels.files.guard import PathName, allow_update, forbid_update
from levels.files.reading import TYPED, LevelStream, open_levels
from levels.rules import GroupKind
from levelsmith.commands.shared.options import pick_levels, say
from levelsmith.pictures.text import counted


@contextmanager
def open_to_rewrite(source: str, rules: Iterable[GroupKind] = ()) -> Iterator[LevelStream]:
    """The output may replace this file, as long as it is read through `levels_to_rewrite`."""
    allow_update(source)
    with open_levels(source, rules) as stream:
        yield stream


def levels_to_rewrite(stream: LevelStream, source: str) -> Iterator[Level]:
    told: set[str] = set()
    for level in stream.levels():
        if untold := stream.reading.lost - told:
            mind_losses(source, untold)
            told |= untold
        yield level


def mind_losses(source: PathName, losses: Iterable[str]) -> None:
    """What a pack has no place for is warned of, or refused if this file is the one being replaced."""
    for lost in sorted(losses):
        forbid_update(source, lost)
        if lost != TYPED:
            say(f"warning: {source_name(source)}: {lost} are left out")


def pick_to_rewrite(levels: Iterable[Level], wanted: str | None, source: str) -> Iterable[tuple[int, Level]]:
    """`pick_levels`, for an output that must not take the place of the levels left out."""
    if wanted is None:
        return enumerate(levels, 1)
    levels = list(levels)
    picked = pick_levels(levels, wanted)
    if len(levels) > 1:
        forbid_update(source, f"its {counted(len(levels) - 1, 'other level')}")
    return picked


def read_to_rewrite(source: str, *, rules: Iterable[GroupKind] = ()) -> Pack:
    with open_to_rewrite(source, rules) as stream:
        return attrs.evolve(stream.header, levels=levels_to_rewrite(stream, source))
