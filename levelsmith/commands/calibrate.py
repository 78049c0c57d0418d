"""`levelsmith calibrate`: effort weights fitted to a studio's own play times."""

import os
from itertools import count
from pathlib import Path
from typing import Annotated

import typer

from levels import InputError, level_id
from levels.files.decoding import source_name
from levels.files.reading import open_levels
from levels.files.saving import check_writable, is_stream
from levelsmith.commands.options import PackArgument, say, would_replace
from levelsmith.commands.solving import model_of
from levelsmith.pictures.terminal import encodable
from levelsmith.pictures.text import plain
from solver.effort.weights_file import read_model, write_model


def calibrate(
    pack: PackArgument,
    times: Annotated[
        str,
        typer.Argument(
            metavar="TIMES",
            help="A CSV file with the columns level (its id) and seconds, and optionally player, completed "
            "and hints. The play page exports one.",
            show_default=False,
        ),
    ],
    out: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            readable=False,
            help="Write the model here. By default model.toml, or model-2.toml if that is taken.",
        ),
    ] = None,
    model: Annotated[
        Path | None,
        typer.Option(metavar="FILE", readable=False, help="Start from this model instead of the pack's."),
    ] = None,
    top: Annotated[int, typer.Option(metavar="N", min=1, help="The most levels to name in each list.")] = 10,
) -> None:
    """Fit the effort weights to play times, report how well they do, and write them as a model.

    If the fit is no better, the model keeps the old weights. If the times are too few, exits with 1.
    """
    from levelsmith.calibration.findings import calibrated
    from levelsmith.calibration.report import report, verdict
    from levelsmith.calibration.times_file import read_times

    path = out or _free_name()
    _check_files(pack, times, out)
    check_writable(path)
    with open_levels(pack) as stream:
        old, levels = read_model(model) if model else model_of(stream), list(stream.levels())
    ids = [level.id or level_id(level) for level in levels]
    read = read_times(times, ids)
    for note in read.notes:
        say(f"warning: {source_name(times)}: {note}")
    findings = calibrated(levels, read.plays, old)
    comment = f"Written by levelsmith calibrate.\n{verdict(findings)}"
    write_model(findings.model, path, comment)
    text = "\n".join(report(findings, [plain(name) for name in ids], top))
    if is_stream(path):  # Standard output is the model's.
        say(text)
    else:
        print(encodable(text), flush=True)
        say(f"Wrote {path}")


def _free_name() -> Path:
    names = (Path(f"model-{number}.toml" if number > 1 else "model.toml") for number in count(1))
    return next(name for name in names if not os.path.lexists(name))


def _check_files(pack: str, times: str, out: Path | None) -> None:
    if pack == times == "-":
        raise InputError("PACK and TIMES cannot both be standard input; give a file for one")
    for name, source in (("pack", pack), ("times file", times)):
        if would_replace(out, source):
            raise InputError(f"--out: {out} is the {name}, and the model would replace it; name another file")
