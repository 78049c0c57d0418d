"""`levelsmith hint`: help from where a player stands."""

from enum import StrEnum
from functools import reduce
from pathlib import Path
from typing import Annotated

import typer

from levels import InputError, Level, Pack, read_pack, write_pack
from levels.moves import apply_move
from levels.position import with_position
from levelsmith.commands.options import LevelOption, PackArgument, check_out, pick_levels, would_replace
from levelsmith.commands.rewriting import read_to_rewrite
from levelsmith.commands.solving import WordingOption, print_line, print_move, wording_in
from levelsmith.pictures.terminal import draw_level
from solver import Hint, Solver


class Strength(StrEnum):
    where = "where"
    technique = "technique"
    step = "step"


class Checking(StrEnum):
    off = "off"
    rules = "rules"
    answers = "answers"


def hint(
    pack: PackArgument,
    level: LevelOption = None,
    entries: Annotated[
        str, typer.Option(metavar="TEXT", help='Your digits: "r1c2=3 r4c4=1", or a grid: 1.3./..2./..../....')
    ] = "",
    marks: Annotated[str, typer.Option(metavar="TEXT", help='Your pencil marks: "r1c1=124 r2c3=35".')] = "",
    strength: Annotated[
        Strength,
        typer.Option(case_sensitive=False, help="Where to look, the technique too, or the full step."),
    ] = Strength.step,
    check: Annotated[
        Checking,
        typer.Option(
            case_sensitive=False,
            help="After a mistake: say only that there is one, name any broken rule, or point to it.",
        ),
    ] = Checking.rules,
    every: Annotated[bool, typer.Option("--all", help="Every move on offer, or every mistake.")] = False,
    technique: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="The first use of this technique, and the moves up to it."),
    ] = None,
    board: Annotated[bool, typer.Option("--board", help="Draw the position first.")] = False,
    out: Annotated[
        Path | None,
        typer.Option(metavar="FILE", readable=False, help="Save the position here, with the hint played."),
    ] = None,
    wording: WordingOption = None,
) -> None:
    """Give the next move from a player's position.

    Exits with 1 if there is none to give: the position or the level is at fault, or the solver is stuck.
    """
    if every and (technique is not None or out):
        raise InputError(f"{'--out' if out else '--technique'} is for one hint; drop it or --all")
    check_out(out)
    source = read_to_rewrite(pack, out) if out else read_pack(pack)
    position = with_position(_the_level(source, level), entries, marks)
    if len(source) > 1 and would_replace(out, pack):
        raise InputError(f"--out: one position would replace all of {pack}; give another file")
    solver = Solver(wording=wording_in(wording))
    name = None if technique is None else technique.strip().lower()
    hints = solver.all_hints(position, check) if every else [solver.hint(position, check, technique=name)]

    if board:
        print(draw_level(position))
    _print_hints(hints, strength)
    first = hints[0]
    if out:
        played = reduce(apply_move, [*first.after, first.move] if first.move else [], position)
        write_pack([played], out, generator=source.generator, scoring=source.scoring)
    if not first.move and first.status != "finished":
        raise typer.Exit(1)


def _the_level(pack: Pack, wanted: str | None) -> Level:
    if wanted is None and len(pack) > 1:
        raise InputError(f"there are {len(pack):,} levels; choose one with --level")
    return pick_levels(pack, wanted)[0][1]


def _print_hints(hints: list[Hint], strength: Strength) -> None:
    if strength is Strength.step or not hints[0].move:
        for each in hints:
            _print_in_full(each)
        return
    _print_lead_up(hints[0])
    # Several moves may be at one place, and at this strength would read alike.
    for line in dict.fromkeys(
        each.where if strength is Strength.where else f"{each.where} {each.technique}" for each in hints
    ):
        print_line(line)


def _print_in_full(hint: Hint) -> None:
    _print_lead_up(hint)
    if hint.move:
        print_move(hint.move)
    else:
        print_line(hint.step)


def _print_lead_up(hint: Hint) -> None:
    for number, move in enumerate(hint.after, 1):
        print_move(move, f"{number:>{len(str(len(hint.after)))}}. ")
    if hint.after:
        print()
