"""`levelsmith templates`: the solver's sentences, for a game to reword or translate."""

import json

import solver
from levelsmith.commands.options import OutOption, open_out


def templates(out: OutOption = None) -> None:
    """Print the table of sentences as JSON.

    A game fills a move's `template` with its `args`. `solve` and `hint` take a reworded table as --wording.
    """
    with open_out(out) as draft:
        draft.write(json.dumps(solver.templates(), indent=2, ensure_ascii=False) + "\n")
