"""The score asked of each level in a chapter.

It depends on the level's number and never on how many levels there are, or adding one would move the rest.
"""

from fractions import Fraction

import attrs

from generator.settings import LARGEST
from levels.errors import InputError

SHAPES = ("flat", "rising", "sawtooth")
SCORES = ("moves", "effort")
USUAL_TOLERANCE = {"moves": 0, "effort": 3}
LONGEST_CLIMB = 100_000


@attrs.frozen(kw_only=True)
class Curve:
    score: str
    shape: str
    low: int
    high: int
    climb: int = 1  # The levels in the rise, or in each tooth.
    teeth: int = 1  # How many it takes a sawtooth to reach `high`.
    tolerance: int = 0  # Percent.

    def __attrs_post_init__(self) -> None:
        if self.score not in SCORES:
            raise InputError(f"score: must be moves or effort, not {self.score!r:.40}")
        if self.shape not in SHAPES:
            raise InputError(f"curve: must be flat, rising or sawtooth, not {self.shape!r:.40}")
        fewest = 1 if self.shape == "flat" else 2
        for key, value, least, most in (
            (self.score, self.low, 1, LARGEST),
            (self.score, self.high, 1, LARGEST),
            ("climb", self.climb, fewest, LONGEST_CLIMB),
            ("teeth", self.teeth, 1, LONGEST_CLIMB),
            ("tolerance", self.tolerance, 0, 100),
        ):
            if type(value) is not int or not least <= value <= most:
                raise InputError(f"{key}: must be a whole number from {least} to {most}, not {value!r:.40}")
        if self.low > self.high:
            raise InputError(f'{self.score}: curves go upwards; write "{self.high}-{self.low}"')

    def target(self, number: int) -> int:
        """For the level with this number, from 0."""
        return self.low + round((self.high - self.low) * self._height(number))

    def band(self, number: int) -> tuple[int, int]:
        """The scores that count as on target."""
        target = self.target(number)
        slack = -(-target * self.tolerance // 100)
        return target - slack, min(target + slack, LARGEST)

    def _height(self, number: int) -> Fraction:
        if self.shape == "flat":
            return Fraction(0)
        if self.shape == "rising":
            return min(Fraction(number, self.climb - 1), Fraction(1))
        # Each tooth starts half-way up the one before, and the last one repeats.
        tooth, step = divmod(number, self.climb)
        return (min(tooth, self.teeth - 1) + Fraction(2 * step, self.climb - 1)) / (self.teeth + 1)
