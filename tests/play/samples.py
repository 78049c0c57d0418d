"""The published examples. They are remade as the generator changes, so no test may know their digits."""

import json
from pathlib import Path

import attrs

from levels import read_pack
from tests.levels.samples import SQUARE, SQUARE_SOLUTION

EXAMPLES = Path(__file__).parents[2] / "examples"
SQUARES = read_pack(EXAMPLES / "square.json").levels
KAKUROS = read_pack(EXAMPLES / "kakuro.json").levels
VECTOR_LEVELS = read_pack(EXAMPLES / "vectors" / "pack.json").levels
VECTORS = json.loads((EXAMPLES / "vectors" / "hints.json").read_text())["vectors"]

# A 4×4 that never changes. Cells 0 and 1 are a 3+, cells 5, 9 and 10 an L of 6+, and cell 11 is a given 1.
BENT = attrs.evolve(SQUARE, solution=SQUARE_SOLUTION)
