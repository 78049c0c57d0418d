"""`levelsmith convert`: levels from any format into another."""

from collections.abc import Callable, Iterable, Iterator
from enum import StrEnum
from typing import Annotated

import attrs
import typer

from levels import InputError, Level, level_id
from levels.colors import colored
from levels.files.formats.json_writer import level_json, lines_text, pack_text
from levels.files.reading import LevelStream, open_levels
from levels.files.saving import is_stream
from levels.files.writing import in_parts, is_json_lines, write_parts
from levels.pack import without_solutions
from levelsmith.commands.options import (
    LevelOption,
    NoSolutionsOption,
    OutOption,
    PackArgument,
    SplitOption,
    check_out,
    open_out,
    pick_levels,
    report_parts,
)
from levelsmith.commands.rewriting import levels_to_rewrite


class Format(StrEnum):
    json = "json"
    jsonl = "jsonl"
    keen = "keen"
    puzzlink = "puzzlink"
    text = "text"


def convert(
    pack: PackArgument,
    to: Annotated[Format, typer.Option(case_sensitive=False, help="The format to write.")] = Format.json,
    out: OutOption = None,
    level: LevelOption = None,
    no_solutions: NoSolutionsOption = False,
    split: SplitOption = None,
) -> None:
    """Write levels in another format: a pack, Keen IDs, puzz.link addresses or plain text."""
    check_out(out, split)
    if to is Format.json and out and is_json_lines(out):
        to = Format.jsonl
    with open_levels(pack) as stream:
        read = levels_to_rewrite(stream, pack, out) if out else stream.levels()
        numbered = enumerate(read, 1) if level is None else pick_levels(read, level)

        def spell(part: Iterable[tuple[int, Level]]) -> Iterator[str]:
            if to in (Format.json, Format.jsonl):
                return _as_json((each for _, each in part), to, stream, no_solutions)
            return _as_text(part, to, stream.name)

        if out and split:
            report_parts(out, write_parts(map(spell, in_parts(numbered, split)), out))
            return
        # A pipe cannot be taken back, so nothing goes into one until every level has been converted.
        pieces = spell(numbered) if out and not is_stream(out) else list(spell(numbered))
        with open_out(out) as draft:
            for piece in pieces:
                draft.write(piece)


def _as_json(levels: Iterable[Level], to: Format, stream: LevelStream, no_solutions: bool) -> Iterator[str]:
    levels = (attrs.evolve(colored(level), id=level.id or level_id(level)) for level in levels)
    spelt = map(level_json, without_solutions(levels) if no_solutions else levels)
    return (pack_text if to is Format.json else lines_text)(spelt, stream.generator, stream.scoring)


def _as_text(numbered: Iterable[tuple[int, Level]], to: Format, source: str) -> Iterator[str]:
    write = _writer(to)
    gap = ""
    for position, level in numbered:
        try:
            text = write(level)
        except InputError as error:
            raise InputError(f"{source}: level {position}: {error}") from None
        yield f"{gap}{text}\n"
        gap = "\n" if "\n" in text else ""


def _writer(to: Format) -> Callable[[Level], str]:
    from levels.files.formats import (  # Here, as every command's start-up would pay for them.
        keen,
        puzzlink,
        text,
    )

    return {Format.keen: keen.write_keen, Format.puzzlink: puzzlink.write_puzzlink}.get(to, text.write_typed)
