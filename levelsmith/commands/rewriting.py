"""Reading levels that are about to be written again. A studio's own keys in them would be lost."""

from collections.abc import Iterator
from pathlib import Path

from levels import InputError, Level, Pack
from levels.files.reading import LevelStream, open_levels
from levelsmith.commands.options import say, would_replace


def levels_to_rewrite(stream: LevelStream, source: str, out: Path | None) -> Iterator[Level]:
    """Warns of keys that will be left out, and raises if the only copy of them would be replaced."""
    yield from stream.levels()
    if stream.unknown_keys:
        keys = ", ".join(f"{key!r:.40}" for key in sorted(stream.unknown_keys)[:5])
        loss = f"{stream.name}: keys that Levelsmith does not know are not written back ({keys})"
        if would_replace(out, source):
            raise InputError(f"{loss}; give --out another name")
        say(f"warning: {loss}")


def read_to_rewrite(source: str, out: Path | None) -> Pack:
    with open_levels(source) as stream:
        return Pack(levels_to_rewrite(stream, source, out), stream.generator, stream.scoring)
