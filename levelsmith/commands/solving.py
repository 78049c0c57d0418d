"""What the commands that solve share: their options, and how they print a move."""

from pathlib import Path
from typing import Annotated

import typer

from levels import InputError, PlayAction
from levels.files.reading import LevelStream
from levelsmith.pictures.terminal import encodable
from levelsmith.pictures.text import plain
from solver import EffortModel, read_wording
from solver.effort.weights_file import recorded_model

WordingOption = Annotated[
    Path | None,
    typer.Option(
        "--wording",
        metavar="FILE",
        readable=False,
        help="Use these sentences: all or part of what `levelsmith templates` prints, reworded.",
    ),
]


def wording_in(path: Path | None) -> dict[str, str]:
    return {} if path is None else read_wording(path)


def model_of(stream: LevelStream) -> EffortModel:
    """The weights in the file's header. Where files were joined, in that of the latest level read."""
    try:
        return recorded_model(stream.reading.header.generator)
    except InputError as error:
        raise InputError(f"{stream.name}: {error}") from None


def print_line(text: str, lead: str = "") -> None:
    print(encodable(lead + plain(text)))


def print_move(move: PlayAction, lead: str = "") -> None:
    """A what-if's chain goes under it, indented."""
    print_line(f"{move.technique}: {move.text}", lead)
    for step in move.steps:
        print_line(step.text, " " * (len(lead) + 4))
