"""`levelsmith play`: a pack as a game in one HTML file."""

import tempfile
from pathlib import Path
from typing import Annotated

import attrs
import typer

from levels import InputError, Level, read_pack
from levels.model import UNSOLVED
from levelsmith.commands.shared.options import (
    LevelOption,
    PackArgument,
    RulesOption,
    check_out,
    open_out,
    pick_levels,
    rules_in,
    say,
)
from levelsmith.commands.shared.progress import bar_if_slow
from solver import Solver, read_wording
from solver.hints.wording import brief_part

HEAVY_PAGE = 20_000_000  # Bytes: about the most that can be sent by email.


def play(
    pack: PackArgument,
    level: LevelOption = None,
    out: Annotated[
        Path | None,
        typer.Option(metavar="FILE", readable=False, help="Write the page here instead of opening it."),
    ] = None,
    title: Annotated[
        str | None, typer.Option(metavar="TEXT", help="The page's heading.  [default: the file's name]")
    ] = None,
    wording: Annotated[
        Path | None,
        typer.Option(metavar="FILE", readable=False, help="Word hints by this `templates --brief` table."),
    ] = None,
    rules: RulesOption = None,
) -> None:
    """Play levels in a browser, or make a page to send to testers.

    The page is one HTML file that needs no server or network. It gives hints, makes endless levels,
    saves progress, and exports play times for `levelsmith calibrate`.
    """
    from levelsmith.page import render_page

    check_out(out)
    own, words = rules_in(rules), read_wording(wording) if wording else {}
    if wording and not brief_part(words):
        raise InputError(
            f"{wording}: has none of the sentences that the page shows; "
            "start from `levelsmith templates --brief`"
        )
    picked = pick_levels(read_pack(pack, rules=own), level)
    with bar_if_slow(picked) as progress:
        levels = {number: _graded(each) for number, each in progress}
    page = render_page(levels.values(), _name_of(pack) if title is None else title, words, own)

    path = out or Path(tempfile.mkdtemp(prefix="levelsmith-")) / "play.html"
    with open_out(path) as draft:
        draft.write(page)
    if str(path) != "-":
        say(f"Wrote {path}")
    if stuck := [number for number, each in levels.items() if each.grade == UNSOLVED]:
        others = f" and {len(stuck) - 1} more" if len(stuck) > 1 else ""
        say(f"warning: the solver cannot finish level {stuck[0]}{others}, so hints will run out there")
    if len(page) > HEAVY_PAGE:
        say(f"warning: the page is {len(page) // 10**6} MB, which is heavy for a phone; try fewer levels")
    if out is None:
        _open_in_browser(path)


def _graded(level: Level) -> Level:
    if level.grade:
        return level
    solved = Solver().solve(attrs.evolve(level, entries=(), marks=()))
    return attrs.evolve(solved, id=level.id or solved.id, entries=level.entries, marks=level.marks)


def _name_of(pack: str) -> str:
    from os.path import isfile  # Unlike Path.is_file, it takes a puzzle too long to be a file's name.

    return Path(pack).stem if isfile(pack) else "Levelsmith"  # noqa: PTH113


def _open_in_browser(path: Path) -> None:
    import webbrowser

    if not webbrowser.open(path.as_uri()):
        say("No browser could be started: open that file in one.")
