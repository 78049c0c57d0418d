"""Levels from JSON: a pack, an array of levels, single levels, or JSON Lines."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any

import attrs

from levels.decoding import join_lines
from levels.errors import InputError
from levels.model import Level, PlayAction
from levels.pack import FORMAT, Pack
from levels.release import FORMAT_VERSION, SCORING
from levels.structuring import parse_json, parse_json_at, strict_converter, structure, wrong_type
from levels.validation import validate_stored

Found = Iterator[tuple[int, Level | InputError]]  # Each with the line that it is on, or 0 if unknown.


@attrs.frozen
class _Header:
    format: str = FORMAT
    version: int = FORMAT_VERSION
    scoring: int = SCORING


def _marks(cells: object, _: object) -> list[list[int]]:
    if type(cells) is not list:
        raise wrong_type("an array", cells)
    for marks in cells:
        if type(marks) is not str or marks.strip("123456789"):
            raise wrong_type('one string of digits for each cell, like "135"', marks)
    return [sorted(set(map(int, marks))) for marks in cells]


_CONVERTER = strict_converter()
_CONVERTER.register_structure_hook_func(lambda target: target == tuple[tuple[int, ...], ...], _marks)
_CONVERTER.register_structure_hook_func(  # A move's steps name their class before it exists.
    lambda target: target == "PlayAction", lambda step, _: _CONVERTER.structure(step, PlayAction)
)


def read_json(lines: Iterator[str]) -> tuple[Pack, Found]:
    """The file's header as an empty pack, and its levels. JSON Lines are read only as they are asked for."""
    start = _first_two_lines(lines)
    filled = [line for line in start if line.strip()]
    if not _is_json_lines(filled):
        return _read_document(join_lines(chain(start, lines)))
    first = _parsed(filled[0])
    header = _header(first if _is_header(first) else {})
    return header, _read_lines(chain(start, lines), header)


def _first_two_lines(lines: Iterator[str]) -> list[str]:
    start, filled = [], 0
    for line in lines:
        start.append(line)
        filled += bool(line.strip())
        if filled == 2:
            break
    return start


def _is_json_lines(start: list[str]) -> bool:
    first = start[0].strip()
    if len(start) < 2 or not first.startswith("{") or '"levels"' in first.lower():
        return _is_header(_parsed(first)) if len(start) == 2 else False
    # The second line speaks for a damaged first.
    return isinstance(_parsed(first), dict) or (first != "{" and _is_level(_parsed(start[1])))


def _parsed(line: str) -> Any:
    try:
        return parse_json(line)
    except InputError:
        return None


def _is_level(data: object) -> bool:
    return isinstance(data, dict) and not data.keys().isdisjoint(("game", "groups", "level"))


def _is_header(data: Any) -> bool:
    return isinstance(data, dict) and "format" in data and "levels" not in data and not _is_level(data)


def _header(data: dict[str, Any]) -> Pack:
    header = structure(data, _Header, _CONVERTER)
    if header.format.lower() != FORMAT:
        raise InputError(f"format: {wrong_type(FORMAT, header.format)}")
    if header.version > FORMAT_VERSION:
        raise InputError(
            f"version: the pack is version {header.version}, and this release reads up to "
            f"{FORMAT_VERSION}; upgrade Levelsmith"
        )
    for field, number in (("version", header.version), ("scoring", header.scoring)):
        if number < 0:
            raise InputError(f"{field}: cannot be negative")
    generator = data.get("generator", {})
    if not isinstance(generator, dict):
        raise InputError(f"generator: {wrong_type('an object', generator)}")
    return Pack((), generator, header.scoring)


def _read_lines(lines: Iterable[str], header: Pack) -> Found:
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            data = parse_json(line, number)
        except InputError as error:
            yield (0 if str(error).startswith("line") else number), error
            continue
        if not _is_header(data):
            yield number, _level(data)
        elif _header(data).scoring != header.scoring:
            raise InputError(f"line {number}: scoring: differs from that of the levels above it")


def _read_document(text: str) -> tuple[Pack, Found]:
    data, end = parse_json_at(text, 0)
    if isinstance(data, dict) and not _is_level(data):
        header, items = _header(data), data.get("levels")
        if not isinstance(items, list):
            raise InputError(f"levels: {'is missing' if items is None else wrong_type('an array', items)}")
    elif isinstance(data, list):
        header, items = Pack(()), data
    else:
        header, items = Pack(()), [data]
        while end < len(text):  # One indented level after another, as jq prints them.
            data, end = parse_json_at(text, end)
            items.append(data)
    if end < len(text):
        raise InputError(f"line {text.count(chr(10), 0, end) + 1}: more follows the end of the pack")
    return header, ((0, _level(item)) for item in items)


def _level(data: Any) -> Level | InputError:
    if isinstance(data, dict) and "groups" not in data and isinstance(data.get("level"), dict):
        data = data["level"]
    try:
        _fold_case(data, "game", "grade", "hardest")
        if isinstance(data, dict) and isinstance(data.get("groups"), list):
            for group in data["groups"]:
                _fold_case(group, "kind")
        level = structure(data, Level, _CONVERTER)
        validate_stored(level)
    except InputError as error:
        return error
    return level


def _fold_case(data: object, *keys: str) -> None:
    if isinstance(data, dict):
        for key in keys:
            if isinstance(data.get(key), str):
                data[key] = data[key].strip().lower()
