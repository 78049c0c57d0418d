"""Reads a studio's play times from a CSV file."""

import csv
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple, TypeVar

import attrs

from levels import InputError, Level
from levels.files.decoding import MEGABYTE, read_text, source_name
from levels.files.formats.json_level import level_from
from levels.files.saving import PathName
from levels.files.structuring import parse_json
from levelsmith.calibration.columns import Header, find_header, tidy
from levelsmith.calibration.durations import Durations

T = TypeVar("T")

LARGEST_FILE = 64 * MEGABYTE  # Over a million plays.
SHORTEST = 0.01  # Less is a timer that never ran.
YES = ("true", "t", "yes", "y", "x", "✓", "✔", "completed", "wahr", "vrai", "verdadero", "ja", "oui")
NO = ("false", "f", "no", "n", "falsch", "faux", "falso", "nein", "non")
BLANK = ("", "-", "–", "—", "na", "n/a", "#n/a", "nan", "null", "none", "\\n")


class Play(NamedTuple):
    level: int  # Its index in the pack. Levels that came with the times follow the pack's.
    seconds: float
    player: str  # Empty if unknown.
    completed: bool
    hinted: bool
    player_id: str = ""


@attrs.frozen
class Times:
    plays: list[Play]
    notes: list[str]  # What was left out or read in another way, and why.
    levels: list[Level]  # Those that the file brought with it, as endless play does.


class NoTimesError(InputError):
    """The file is sound, but has no play of these levels."""


class _Row(NamedTuple):
    line: int
    cells: dict[str, str]  # By column.

    @property
    def id(self) -> str:
        return self.cells["level"].casefold()


def read_times(path: PathName, ids: Sequence[str]) -> Times:
    """`ids` are those of the levels known so far, in order."""
    text = read_text(path, LARGEST_FILE)
    try:
        return parse_times(text, ids)
    except InputError as error:
        raise type(error)(f"{source_name(path)}: {error}") from None


def is_export(path: str) -> bool:
    """Whether this is the play page's file, which brings the levels of endless play with it."""
    try:
        if not path.lower().endswith(".csv"):
            return False
        return {"player_id", "clues"} <= find_header(read_text(path, LARGEST_FILE).split("\n")).columns.keys()
    except InputError:
        return False


def parse_times(text: str, ids: Sequence[str]) -> Times:
    indexes = {tidy(name).casefold(): index for index, name in enumerate(ids)}
    lines = [line + "\n" for line in text.split("\n")]
    header = find_header(lines)
    rows = list(_rows(lines, header))
    brought: list[Level] = []
    for row in rows:
        if row.id and row.id not in indexes and row.cells.get("clues", "").startswith("{"):
            indexes[row.id] = len(ids) + len(brought)
            brought.append(_level_in(row))
    known = [row for row in rows if row.id in indexes]
    strangers = [row for row in rows if row.id not in indexes]
    if not rows:
        raise NoTimesError(f"there are no times under the header on line {header.line}; add a row a play")
    if not known:
        raise NoTimesError(
            f"line {rows[0].line}: level: neither {rows[0].cells['level']!r:.40} nor any other is an id in "
            "the pack; name levels by `id`, and give the pack that was played"
        )
    # A file with commas between its cells, and none in its numbers, has decimal points.
    spelled = [row.cells["seconds"].lower() for row in known]
    usual_mark = "." if header.separator == "," and not any("," in cell for cell in spelled) else ""
    durations = Durations(spelled, header.unit, usual_mark)
    plays = [_play(row, indexes, durations) for row in known]
    untimed = [row for row, play in zip(known, plays, strict=True) if play.seconds < SHORTEST]
    notes = [*_left_out(strangers, "no level of the pack"), *_left_out(untimed, "no time")]
    notes += _reread([row for row in known if durations.is_rewritten(row.cells["seconds"])])
    if unused := [name for name in header.unused if name.lower() != "mistakes"]:
        notes.append(f"columns not used: {', '.join(f'{name!r:.30}' for name in unused[:8])}")
    return Times([play for play in plays if play.seconds >= SHORTEST], notes, brought)


def _rows(lines: Sequence[str], header: Header) -> Iterator[_Row]:
    """The rows under the header. Files joined end to end repeat it, and must agree with it."""
    reader = csv.reader(lines[header.line :], delimiter=header.separator, skipinitialspace=True)
    names = [cell.casefold() for cell in header.cells]
    width = max(index for index, name in enumerate(names, 1) if name)
    line = header.line + 1
    try:
        for raw in reader:
            cells = [tidy(cell) for cell in raw]
            if any(cell.count("\n") > 1 and cell.count(header.separator) >= width - 1 for cell in raw):
                raise InputError(f'line {line}: a quote (") is left open, and swallows rows; close it')
            if any(cells) and [cell.casefold() for cell in cells[:width]] != names[:width]:
                _check_shape(line, cells, names[:width], header.separator)
                cells += [""] * (width - len(cells))
                yield _Row(line, {key: cells[index] for key, index in header.columns.items()})
            line = header.line + reader.line_num + 1
    except csv.Error:
        raise InputError(f'line {line}: a cell is too long; look for a quote (") left open') from None


def _check_shape(line: int, cells: Sequence[str], names: Sequence[str], separator: str) -> None:
    if len({cell.casefold() for cell in cells if cell} & set(names)) > 2:
        raise InputError(f"line {line}: this header differs from the first; give all rows the same columns")
    if any(cells[len(names) :]):
        raise InputError(
            f"line {line}: there are more cells than the header's {len(names)}; "
            f"name every column, and put quotes round a number or name that holds {separator!r}"
        )


def _level_in(row: _Row) -> Level:
    try:
        level = level_from(parse_json(row.cells["clues"]), (), set())
    except InputError as error:
        raise InputError(f"line {row.line}: clues: {str(error).removeprefix('line 1, ')}") from None
    return attrs.evolve(level, id=row.cells["level"])


def _play(row: _Row, indexes: Mapping[str, int], durations: Durations) -> Play:
    def read(column: str, meaning: Callable[[str], T], absent: T) -> T:
        try:
            return meaning(row.cells[column].lower()) if column in row.cells else absent
        except InputError as error:
            raise InputError(f"line {row.line}: {column}: {error}") from None

    level, player_id = indexes[row.id], row.cells.get("player_id", "").casefold()
    if row.cells["seconds"].lower() in BLANK:
        return Play(level, 0, "", completed=False, hinted=False)
    return Play(
        level,
        read("seconds", durations.seconds, 0.0),
        row.cells.get("player", "").casefold(),
        completed=read("completed", _is_yes, True) and not read("quit", _is_any, False),
        hinted=read("hints", _is_any, False),
        player_id="" if player_id in BLANK else player_id,
    )


def _is_yes(cell: str) -> bool:
    if number := re.fullmatch(r"([01])([.,]0*)?", cell):
        return number[1] == "1"
    if cell not in YES and cell not in NO:
        raise InputError(f"must be 1 for a finished level or 0 for a quit, not {cell!r:.40}")
    return cell in YES


def _is_any(cell: str) -> bool:
    if number := re.fullmatch(r"\+?([0-9]+)([.,]0*)?", cell):
        return bool(number[1].strip("0"))
    if cell not in (*YES, *NO, *BLANK):
        raise InputError(f"must be a whole number from 0, not {cell!r:.40}")
    return cell in YES


def _reread(rows: Sequence[_Row]) -> list[str]:
    if not rows:
        return []
    time = rows[0].cells["seconds"]
    others = f", as were {len(rows) - 1:,} more like it" if len(rows) > 1 else ""
    return [
        f"line {rows[0].line}: {time} is probably a spreadsheet's rewriting of {time.removesuffix(':00')}, "
        f"and was read as minutes and seconds{others}; if hours were meant, write it in seconds"
    ]


def _left_out(rows: Sequence[_Row], having: str) -> list[str]:
    if not rows:
        return []
    first = f"line {rows[0].line} ({rows[0].cells['level']!r:.30})"
    which = first if len(rows) == 1 else f"{len(rows):,} rows, from {first}"
    return [f"left out, as having {having}: {which}"]
