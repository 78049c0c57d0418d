"""Levels from JSON: a pack, an array of levels, single levels, or JSON Lines."""

from collections.abc import Iterable, Iterator
from itertools import chain, repeat
from typing import Any

import attrs

from levels.errors import InputError
from levels.files.decoding import join_lines
from levels.files.formats import Found
from levels.files.structuring import parse_json, parse_json_at, strict_converter, structure, wrong_type
from levels.model import Group, Level, PlayAction
from levels.pack import FORMAT, Pack
from levels.release import FORMAT_VERSION, SCORING
from levels.validation import validate_stored

_LEVEL_KEYS, _GROUP_KEYS = set(attrs.fields_dict(Level)), set(attrs.fields_dict(Group))
_ENOUGH_UNKNOWN = 5  # To name in a message.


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


def read_json(first: str, rest: Iterator[str], first_line: int, unknown: set[str]) -> tuple[Pack, Found]:
    """The file's header as an empty pack, and its levels. JSON Lines are read only as they are asked for.

    Keys of a level or group that are passed over are added to `unknown`.
    """
    blanks, second = next(((count, line) for count, line in enumerate(rest) if line.strip()), (0, ""))
    lines = chain([first], repeat("\n", blanks), [second], rest)
    data = _parsed(first) if second else None
    if isinstance(data, dict) and not _is_pack(data):
        header = _header(data if _is_header(data) else {})
    elif data is None and _could_be_a_damaged_line(first) and _is_level(_parsed(second)):
        header = Pack(())
    else:
        return _read_document(join_lines(lines), first_line, unknown)
    return header, _read_lines(enumerate(lines, first_line), header, unknown)


def _could_be_a_damaged_line(line: str) -> bool:
    """Rather than the opening of a pack or an array."""
    line = line.strip().lower()
    return line.startswith("{") and not line.endswith(("{", "[", ":")) and '"levels"' not in line


def _parsed(line: str) -> Any:
    try:
        return parse_json(line)
    except InputError:
        return None


def _is_pack(data: object) -> bool:
    return isinstance(data, dict) and "levels" in data and "groups" not in data


def _is_level(data: Any) -> bool:
    return isinstance(data, dict) and not _is_pack(data) and bool(data.keys() & {"rows", "groups", "level"})


def _is_header(data: Any) -> bool:
    return isinstance(data, dict) and "format" in data and not _is_pack(data) and not _is_level(data)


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


def _read_lines(lines: Iterable[tuple[int, str]], header: Pack, unknown: set[str]) -> Found:
    for number, line in lines:
        if not line.strip():
            continue
        try:
            data = parse_json(line, number)
        except InputError as error:
            yield number, error
            continue
        if not _is_header(data):
            yield number, _level(data, unknown)
        elif _header(data).scoring != header.scoring:
            raise InputError(f"line {number}: scoring: differs from that of the levels above it")


def _read_document(text: str, first_line: int, unknown: set[str]) -> tuple[Pack, Found]:
    data, end = parse_json_at(text, 0, first_line)
    if isinstance(data, dict) and not _is_level(data):
        header, items = _header(data), data.get("levels")
        if not isinstance(items, list):
            raise InputError(f"levels: {'is missing' if items is None else wrong_type('an array', items)}")
    elif isinstance(data, list):
        header, items = _header(data.pop(0) if data and _is_header(data[0]) else {}), data
    else:
        header, items = Pack(()), [data]
        while end < len(text):  # One indented level after another, as jq prints them.
            data, end = parse_json_at(text, end, first_line)
            items.append(data)
    if end < len(text):
        line = first_line + text.count("\n", 0, end)
        raise InputError(f"line {line}: more follows the end of the pack")
    return header, ((0, _level(item, unknown)) for item in items)


def _level(data: Any, unknown: set[str]) -> Level | InputError:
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
    if len(unknown) < _ENOUGH_UNKNOWN:
        unknown |= (data.keys() - _LEVEL_KEYS) | (set().union(*data["groups"]) - _GROUP_KEYS)
    return level


def _fold_case(data: object, *keys: str) -> None:
    if isinstance(data, dict):
        for key in keys:
            if isinstance(data.get(key), str):
                data[key] = data[key].strip().lower()
