"""`levelsmith generate`, also known as `generate-levels`."""

import re
from collections.abc import Iterable, Iterator
from contextlib import closing
from itertools import chain
from operator import itemgetter
from pathlib import Path
from typing import Annotated, Any

import attrs
import typer

from generator.batches import generate as make_levels
from generator.batches import new_seed
from generator.extending import extended_record, inherit_model, inherit_settings
from generator.provenance import settings_record
from generator.settings import Settings
from levels import Level, Pack, level_id
from levels.files.formats.json_writer import check_pack_size, level_json
from levels.files.reading import open_levels
from levels.files.saving import check_writable
from levels.files.writing import is_json_lines, write_spelt
from levels.pack import without_solutions
from levels.release import RELEASE
from levelsmith.commands import settings_options as flags
from levelsmith.commands.options import (
    JobsOption,
    ModelOption,
    NoSolutionsOption,
    Order,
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
from levelsmith.commands.summary import Summary
from solver import EffortModel, Solver
from solver.effort.weights_file import read_model, weights_record

Count = Annotated[int, typer.Option(metavar="N", min=1, max=10**9, help="How many levels to make.")]
Seed = Annotated[
    str | None, typer.Option(metavar="TEXT", help="The same seed and flags give the same bytes.")
]
Out = Annotated[
    Path | None,
    typer.Option(
        metavar="FILE",
        readable=False,
        help="Replace this file; - is standard output, and a .jsonl streams. [default: a new file here]",
    ),
]
Extend = Annotated[
    str | None, typer.Option(metavar="PACK", help="Keep this pack's levels, and add after them.")
]
Avoid = Annotated[
    list[str] | None, typer.Option(metavar="PACK", help="Repeat none of its levels. Repeatable.")
]
Sorting = Annotated[
    Order | None, typer.Option(case_sensitive=False, help="Sort by this [default: moves; a .jsonl, as made].")
]


def generate(
    game: flags.Game = None,
    size: flags.Size = None,
    count: Count = 100,
    max_moves: flags.MaxMoves = None,
    min_moves: flags.MinMoves = None,
    spread: flags.Spread = None,
    grade: flags.Grade = None,
    min_effort: flags.MinEffort = None,
    max_effort: flags.MaxEffort = None,
    require: flags.Require = None,
    without: flags.Without = None,
    teach: flags.Teach = None,
    best_of: flags.BestOf = None,
    max_equals: flags.MaxEquals = None,
    group_size: flags.GroupSize = None,
    kinds: flags.Kinds = None,
    cover: flags.Cover = None,
    boards: flags.Boards = None,
    model: ModelOption = None,
    seed: Seed = None,
    extend: Extend = None,
    avoid: Avoid = None,
    out: Out = None,
    order: Sorting = None,
    walkthrough: WalkthroughOption = False,
    no_solutions: NoSolutionsOption = False,
    split: SplitOption = None,
    jobs: JobsOption = None,
) -> None:
    """Make a pack of levels, each with one solution, no guessing and a known difficulty."""
    arguments = dict(locals())
    given = {name: arguments[name] for name in attrs.fields_dict(Settings) if arguments[name] is not None}
    given["model"] = read_model(model) if model else None
    check_contents(walkthrough, no_solutions)
    shipped = read_to_rewrite(extend, out) if extend else Pack(())
    settings = _settings(given, shipped)
    if extend and not (walkthrough or no_solutions):
        walkthrough, no_solutions = (
            bool(shipped[-1].walkthrough),
            shipped.generator.get("no_solutions") is True,
        )
    seed = new_seed() if seed is None else seed
    path = out or _own_name(settings, seed)
    if out:
        check_out(out, split)
    else:
        check_writable(path, overwrite=False)
    order = order or (None if is_json_lines(path) else Order.moves)

    run = {"release": RELEASE, "seed": seed, "count": count, **settings_record(settings)}
    run |= {"order": str(order or "made"), "walkthrough": walkthrough, "no_solutions": no_solutions}
    run |= {"avoid": ",".join(Path(name).name for name in avoid)} if avoid else {}
    record = extended_record(shipped, run) if extend else run | weights_record(settings.model)

    summary = Summary()
    avoided = chain(map(level_id, shipped), *map(_ids_in, avoid or ()))
    with closing(make_levels(settings, seed, count=count, avoid=avoided, jobs=jobs or cores())) as made:
        levels: Iterable[Level] = summary.of(made)
        if walkthrough:
            levels = (attrs.evolve(it, walkthrough=Solver().get_possible_moves(it)) for it in levels)
        levels = without_solutions(levels) if no_solutions else levels
        if not is_json_lines(path):
            levels = _sure_to_fit(iter(levels), min(split or count, count))
        with with_progress(levels, count) as levels:
            spelt = chain(map(level_json, shipped), _spelt(levels, order))
            written = write_spelt(spelt, path, record, shipped.scoring, split=split, overwrite=bool(out))
    if split:
        report_parts(path, written)
    else:
        kept = f"{len(shipped):,} shipped and {count:,} new" if extend else f"{count:,}"
        say(f"Wrote {kept} level{'s' * (count > 1 or bool(extend))} to {written[0]}")
    say(f"Seed    {seed}\n{summary}")


def _settings(given: dict[str, Any], shipped: Pack) -> Settings:
    model = given.pop("model")
    if len(shipped):
        return Settings(**inherit_settings(shipped, given), model=inherit_model(shipped, model))
    return Settings(**given, model=model or EffortModel())


def _own_name(settings: Settings, seed: str) -> Path:
    game = "" if settings.game == "square" else f"{settings.game}-"
    return Path(
        f"levels-{game}{settings.rows}x{settings.columns}-{re.sub(r'[^A-Za-z0-9]+', '_', seed):.40}.json"
    )


def _sure_to_fit(levels: Iterator[Level], count: int) -> Iterator[Level]:
    """Judge the pack's size by its first level, rather than find out after all the work."""
    first = next(levels)
    check_pack_size(count * len(level_json(first)))
    return chain([first], levels)


def _spelt(levels: Iterable[Level], order: Order | None) -> Iterable[str]:
    """Each level is spelt as it comes, while the threads are still busy, and only its text waits."""
    if order is None:
        return map(level_json, levels)
    keyed = ((order.key(level), level_json(level)) for level in levels)
    return [text for _, text in sorted(keyed, key=itemgetter(0))]


def _ids_in(source: str) -> Iterator[str]:
    with open_levels(source) as stream:
        yield from map(level_id, stream.levels())
