"""Levels as a JSON pack or as JSON Lines, one level a line.

The text is put together by hand: `json.dumps` would cost as much as making the level did.
"""

import json
from collections.abc import Iterable, Iterator
from functools import lru_cache
from json.encoder import encode_basestring_ascii as quoted

from levels.errors import InputError
from levels.files.decoding import LARGEST_TEXT, MEGABYTE
from levels.model import CellDigit, Level, PlayAction
from levels.pack import FORMAT, INT32, Provenance
from levels.release import FORMAT_VERSION


def pack_text(levels: Iterable[str], generator: Provenance, scoring: int) -> Iterator[str]:
    """A pack of levels that `level_json` has spelt."""
    yield _header(generator, scoring).removesuffix("}") + ',"levels":['
    between, size = "\n", 0
    for level in levels:
        text = between + level
        between, size = ",\n", size + len(text)
        check_pack_size(size)
        yield text
    yield "\n]}\n"


def check_pack_size(size: int) -> None:
    """A pack is read whole, so none may be written that is too large to read."""
    if size > LARGEST_TEXT - MEGABYTE:  # That leaves room for the header.
        raise InputError(
            f"the pack would pass {LARGEST_TEXT // MEGABYTE} MB, the most that one can be; "
            "write to a .jsonl file, or use --split"
        )


def lines_text(levels: Iterable[str], generator: Provenance, scoring: int) -> Iterator[str]:
    yield _header(generator, scoring) + "\n"
    for level in levels:
        yield level + "\n"


def level_json(level: Level) -> str:
    groups = ",".join([_group(group.kind, group.cells, group.value, group.color) for group in level.groups])
    text = f'{{"id":{quoted(level.id)},' if level.id else "{"
    text += (
        f'"game":{quoted(level.game)},"rows":{level.rows},"columns":{level.columns},'
        f'"digits":{level.digits},"groups":[{groups}]'
    )
    if level.solution:
        text += f',"solution":[{_numbers(level.solution)}]'
    if level.grade:
        text += (
            f',"moves":{level.moves},"effort":{level.effort},'
            f'"grade":{quoted(level.grade)},"hardest":{quoted(level.hardest)}'
        )
    if level.entries:
        text += f',"entries":[{_numbers(level.entries)}]'
    if level.marks:
        text += f',"marks":[{_strings("".join(map(str, marks)) for marks in level.marks)}]'
    for key, value in (("chapter", level.chapter), ("teaches", level.teaches), ("date", level.date)):
        if value:
            text += f',"{key}":{quoted(value)}'
    if level.walkthrough:
        text += f',"walkthrough":[{",".join(map(_move, level.walkthrough))}]'
    return text + "}"


@lru_cache(maxsize=2**15, typed=True)  # Levels of one size use the same groups again and again.
def _group(kind: str, cells: tuple[int, ...], value: int, color: int) -> str:
    return f'{{"kind":{quoted(kind)},"cells":[{_numbers(cells)}],"value":{value},"color":{color}}}'


def _move(move: PlayAction) -> str:
    steps = f',"steps":[{",".join(map(_move, move.steps))}]' if move.steps else ""
    return (
        f'{{"technique":{quoted(move.technique)},"answers":[{_cell_digits(move.answers)}],'
        f'"removals":[{_cell_digits(move.removals)}],"groups":[{_numbers(move.groups)}],'
        f'"lines":[{_numbers(move.lines)}],"cells":[{_numbers(move.cells)}],"needs":[{_numbers(move.needs)}],'
        f'"template":{quoted(move.template)},"args":[{_strings(move.args)}],"text":{quoted(move.text)}{steps}}}'
    )


def _cell_digits(pairs: Iterable[CellDigit]) -> str:
    return ",".join([f'{{"cell":{pair.cell},"digit":{pair.digit}}}' for pair in pairs])


def _numbers(numbers: Iterable[int]) -> str:
    return ",".join([f"{number}" for number in numbers])


def _strings(strings: Iterable[str]) -> str:
    return ",".join(map(quoted, strings))


def _header(generator: Provenance, scoring: int) -> str:
    header: dict[str, object] = {"format": FORMAT, "version": FORMAT_VERSION, "scoring": scoring}
    if generator:
        for key, value in generator.items():
            if not (_is_flat(value) or _is_array_of_flat_objects(value)):
                raise InputError(
                    f"generator.{key}: a pack holds only text, 32-bit whole numbers, true, false, "
                    f"and flat arrays of those or of flat objects, not {value!r:.40}"
                )
        header["generator"] = dict(generator)
    return json.dumps(header, separators=(",", ":"))


def _is_scalar(value: object) -> bool:
    return isinstance(value, str | bool) or (type(value) is int and value in INT32)


def _is_flat(value: object) -> bool:
    return all(map(_is_scalar, value)) if isinstance(value, list | tuple) else _is_scalar(value)


def _is_array_of_flat_objects(value: object) -> bool:
    return isinstance(value, list | tuple) and all(
        isinstance(item, dict) and all(map(_is_flat, item.values())) for item in value
    )
