"""The colours. None carries a meaning alone: each comes with an outline, a ring or a stroke."""

from typing import NamedTuple


class Tint(NamedTuple):
    fill: str
    outline: str


WHITE = "#ffffff"
INK = "#1c2430"
QUIET = "#5f6b7a"
GRID = "#b4bdc9"
MARK = "#465262"
ENTRY = "#0b5394"  # A player's digits, and a solution's.
OVERLAID_BOX = "#4d9bd3"

# A Kakuro's blocked cells, the half of one that holds a clue, and its grid.
BLOCK, CLUE, BLOCK_LINE = "#8f9db1", "#d0d8e3", "#4a5566"

# The groups' colours, after the hues that Okabe and Ito chose to stay apart under colour blindness.
TINTS = (
    Tint("#d2e9f9", "#2a76ad"),
    Tint("#fcdcae", "#b06f00"),
    Tint("#bfe6d6", "#0b7d5e"),
    Tint("#fdf8c4", "#8f8410"),
    Tint("#f3d7e7", "#a8537f"),
    Tint("#c3cdf0", "#3b4ea3"),
    Tint("#f5c4ad", "#b04e10"),
    Tint("#e4e6ea", "#5f6b7a"),
)

# A walkthrough: what a move looks at, and what it finds.
UNCITED = Tint("#f0f2f5", "#7d8897")
CITED = Tint("#fff6cc", "#a86a00")
CITED_LINE = Tint("#dfeffb", "#3d8ec9")
CITED_CELL = "#ffd98a"
ANSWER = "#0062a3"
REMOVAL, REMOVAL_PATCH = "#b82500", "#ffcfc4"
SUPPOSED = "#8e3b9c"
