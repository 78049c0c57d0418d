"""The kinds of group, and the one statement of each one's rule."""

from collections.abc import Sequence

import attrs

NEVER = -1  # What `combine` gives for digits that make no clue.


@attrs.frozen
class Kind:
    name: str
    fewest_cells: int
    most_cells: int
    rule: str  # As a player is told it.
    sign: str = ""  # Drawn after the value: "12+".
    typed: str = ""  # What may be typed for the sign. The first is the one written.
    game: str = "square"

    @property
    def arithmetic(self) -> bool:
        """Whether `--kinds` may ask for it."""
        return bool(self.sign)


KINDS = {
    kind.name: kind
    for kind in (
        Kind("sum", 2, 7, "12+ means that the digits in the outlined group add up to 12.", "+", "+"),
        Kind("product", 2, 7, "12× means that the digits in the outlined group multiply to 12.", "×", "x*×·"),
        Kind("difference", 2, 2, "2− means that the larger digit minus the smaller is 2.", "−", "-"),
        Kind("quotient", 2, 2, "2÷ means that the larger digit divided by the smaller is 2.", "÷", "/÷"),
        Kind("equals", 1, 1, "A number with no sign is that cell's digit."),
        Kind("box", 3, 9, "Each box with a heavy outline also holds every digit once."),
        Kind(
            "strip",
            1,
            9,
            "In a Kakuro, write a digit from 1 to 9 in every white cell. Each run of white cells adds up "
            "to the clue on its left or above it, and never repeats a digit.",
            game="kakuro",
        ),
    )
}

# Kernels know a kind by its code. Codes follow the alphabet, so that they sort as the names do.
KIND_NAMES = tuple(sorted(KINDS))
KIND_CODES = {name: code for code, name in enumerate(KIND_NAMES)}
BOX = KIND_CODES["box"]
DIFFERENCE = KIND_CODES["difference"]
EQUALS = KIND_CODES["equals"]
PRODUCT = KIND_CODES["product"]
QUOTIENT = KIND_CODES["quotient"]
STRIP = KIND_CODES["strip"]
SUM = KIND_CODES["sum"]


def combine(kind: int, so_far: int, digit: int) -> int:
    """Take one more digit into a clue's value, which starts as the first digit.

    The solver compiles this function, so it keeps to integers.
    """
    if kind == PRODUCT:
        return so_far * digit
    larger, smaller = max(so_far, digit), min(so_far, digit)
    if kind == DIFFERENCE:
        return larger - smaller
    if kind == QUOTIENT:
        return larger // smaller if larger % smaller == 0 else NEVER
    return so_far + digit


def value_of(kind: str, digits: Sequence[int]) -> int:
    """The clue that these digits make in a group of this kind."""
    if kind == "box":
        return 0
    value = digits[0]
    for digit in digits[1:]:
        value = combine(KIND_CODES[kind], value, digit)
    return value
