"""Lines and moves in a terminal."""

from levels import PlayAction
from levelsmith.pictures.terminal import encodable
from levelsmith.pictures.text import plain


def print_line(text: str, lead: str = "") -> None:
    print(encodable(lead + plain(text)))


def print_move(move: PlayAction, lead: str = "") -> None:
    """A what-if's chain goes under it, indented."""
    print_line(f"{move.technique}: {move.text}", lead)
    for step in move.steps:
        print_line(step.text, " " * (len(lead) + 4))
