"""What every chart shares: its style, the grades' colours, and bytes that are the same each time."""

import io
import warnings
from collections.abc import Callable
from typing import Any

import matplotlib.style
from matplotlib.figure import Figure

from levelsmith.pictures import palette
from levelsmith.pictures.files import SETTINGS

# Light to dark as well as by hue, so that they can be told apart without colour.
GRADE_COLORS = {"easy": "#74c7a5", "medium": "#3d8ec9", "hard": "#d1600f", "expert": "#4a1d6e"}

_STYLE: dict[str, Any] = {
    "font.sans-serif": ["Arial", "DejaVu Sans"],
    "font.size": 9,
    "text.parse_math": False,  # A chapter may have dollars in its name.
    "text.color": palette.INK,
    "axes.labelcolor": palette.QUIET,
    "axes.edgecolor": palette.GRID,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "xtick.color": palette.QUIET,
    "ytick.color": palette.QUIET,
    "legend.frameon": False,
    "figure.constrained_layout.use": True,
}
_TIMELESS: dict[str, dict[str, Any]] = {
    "png": {"Software": "Levelsmith"},
    "svg": dict.fromkeys(("Creator", "Date", "Format", "Type")),
    "pdf": {"Creator": "Levelsmith", "CreationDate": None},
}


def chart(draw: Callable[[Figure], None], inches: tuple[float, float], kind: str) -> bytes:
    """A "png", "svg" or "pdf" of whatever `draw` puts on the figure."""
    file = io.BytesIO()
    with matplotlib.style.context(["default", SETTINGS, _STYLE]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", r"Glyph \d+|Matplotlib currently|constrained_layout")
        figure = Figure(figsize=inches)
        draw(figure)
        figure.savefig(file, format=kind, dpi=130, metadata=_TIMELESS[kind])
    return file.getvalue()
