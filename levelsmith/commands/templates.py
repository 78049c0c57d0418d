"""`levelsmith templates`: the solver's sentences, for a game to reword or translate."""

import json
from typing import Annotated

import typer

import solver
from levelsmith.commands.shared.options import OutOption, open_out


def templates(
    out: OutOption = None,
    brief: Annotated[
        bool, typer.Option("--brief", help="The short table: all that a hint on a screen can say.")
    ] = False,
) -> None:
    """Print the table of sentences as JSON.

    Reword or translate any part of it, and give the file to --wording. A game needs only the short table.
    """
    with open_out(out) as draft:
        draft.write(json.dumps(solver.templates(brief=brief), indent=2, ensure_ascii=False) + "\n")
