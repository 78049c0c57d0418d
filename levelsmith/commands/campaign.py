"""`levelsmith campaign`: a whole game's progression, from a plan."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import attrs
import typer

from levels import InputError, Level, Pack, level_id
from levels.files.decoding import source_name
from levels.files.formats.json_writer import level_json
from levels.files.saving import atomic_write, check_writable
from levels.files.writing import write_spelt
from levels.model import GRADES
from levels.pack import without_solutions
from levels.release import SCORING
from levelsmith.commands.options import (
    JobsOption,
    NoSolutionsOption,
    OutOption,
    SplitOption,
    WalkthroughOption,
    check_contents,
    check_out,
    cores,
    report_parts,
    say,
)
from levelsmith.commands.progress import with_progress
from levelsmith.commands.rewriting import read_to_rewrite
from levelsmith.pictures.text import counted
from solver import Solver

if TYPE_CHECKING:
    from generator.campaigns.campaign import Campaign

PlanArgument = Annotated[
    str, typer.Argument(metavar="PLAN", help="A TOML file of chapters, or - for standard input.")
]
Extend = Annotated[
    str | None,
    typer.Option(metavar="PACK", help="Keep this shipped campaign's levels, and make only the rest."),
]
Remake = Annotated[
    bool, typer.Option("--remake", help="PLAN is a campaign's pack: make it again from its record.")
]
Plot = Annotated[
    Path | None,
    typer.Option(
        metavar="FILE", readable=False, help="Draw the asked and achieved curves: .png, .svg or .pdf."
    ),
]


def campaign(
    plan: PlanArgument,
    out: OutOption = None,
    extend: Extend = None,
    remake: Remake = False,
    plot: Plot = None,
    walkthrough: WalkthroughOption = False,
    no_solutions: NoSolutionsOption = False,
    split: SplitOption = None,
    jobs: JobsOption = None,
) -> None:
    """Make a game's chapters, tutorials and daily puzzles from a plan."""
    from generator.campaigns.ledger import plan_record
    from generator.campaigns.production import fill

    check_contents(walkthrough, no_solutions)
    if remake and extend:
        raise InputError("--remake makes every level again, so it cannot go with --extend")
    _check_outputs(plan, extend, out, split, plot)
    pack = read_to_rewrite(extend or plan, out) if extend or remake else Pack(())
    work = _campaign(plan, pack, extend, remake)
    for warning in work.plan.warnings:
        say(f"warning: {warning}")

    with with_progress(fill(work, jobs or cores()), len(work.wanted)) as made:
        entries = work.in_order(
            it._replace(level=attrs.evolve(it.level, walkthrough=Solver().get_possible_moves(it.level)))
            if walkthrough
            else it
            for it in made
        )
    levels = [entry.level for entry in entries]
    record = plan_record(work.plan) | {"walkthrough": walkthrough, "no_solutions": no_solutions}
    spelt = map(level_json, without_solutions(levels) if no_solutions else levels)
    written = write_spelt(spelt, out or "-", record, pack.scoring if extend else SCORING, split=split)
    if out and split:
        report_parts(out, written)
    say("\n".join(_summary(levels)))
    kept = f" ({len(work.shipped):,} shipped and {len(work.wanted):,} new)" if extend else ""
    say(f"{counted(len(levels), 'level')}{kept}{f' in {out}' if out and not split else ''}")
    if remake and (lost := len(set(map(level_id, pack)) - {level.id for level in levels})):
        releases = " and ".join(sorted({stretch.release for stretch in work.plan.stretches}))
        say(f"warning: {lost:,} of the pack's levels did not come again; release {releases} made them")
    if plot:
        from levelsmith.pictures.curves import plot_curves

        with atomic_write(plot) as draft:
            draft.write(plot_curves(entries, plot.suffix.lower()[1:]))


def _check_outputs(
    plan: str, extend: str | None, out: Path | None, split: int | None, plot: Path | None
) -> None:
    check_out(out, split)
    if plan == extend == "-":
        raise InputError("--extend: the plan is already on standard input; give one of them as a file")
    if out and out.suffix.lower() == ".toml":
        raise InputError(f"--out: {out} would be a pack, not a plan; name it .json")
    if plot:
        if plot.suffix.lower() not in (".png", ".svg", ".pdf"):
            raise InputError(f"--plot: {plot} must end in .png, .svg or .pdf")
        check_writable(plot)


def _campaign(plan: str, pack: Pack, extend: str | None, remake: bool) -> "Campaign":
    from generator.campaigns.campaign import extended_campaign, new_campaign
    from generator.campaigns.ledger import recorded_plan
    from generator.campaigns.plan_file import read_plan

    if remake:
        return new_campaign(recorded_plan(pack.generator, source_name(plan)))
    if extend:
        return extended_campaign(read_plan(plan), pack, source_name(extend))
    return new_campaign(read_plan(plan))


def _summary(levels: Sequence[Level]) -> Iterator[str]:
    rows = [("Chapter", "Levels", "Moves", "Effort", "Grades")]
    for name, run in groupby(levels, lambda level: level.chapter):
        chapter = list(run)
        grades = ", ".join(grade for grade in GRADES if any(level.grade == grade for level in chapter))
        moves, effort = _range(it.moves for it in chapter), _range(it.effort for it in chapter)
        rows.append((name, str(len(chapter)), moves, effort, grades))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def _range(scores: Iterable[int]) -> str:
    ordered = sorted(set(scores))
    return f"{ordered[0]}-{ordered[-1]}" if len(ordered) > 1 else str(ordered[0])
