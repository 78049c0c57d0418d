"""Sets of digits as bit masks: bit d is digit d. Every trick with them has its name here."""

from solver.machine import bits_in, count_bits, kernel, lowest_bit

__all__ = ["ALL_SETS", "digits_in", "digits_up_to", "is_single", "just", "only_digit", "size_of"]

ALL_SETS = 1 << 10  # The length of a table with a slot for every set of digits.

digits_in = bits_in
size_of = count_bits
only_digit = lowest_bit


@kernel
def just(digit: int) -> int:
    return 1 << digit


@kernel
def digits_up_to(largest: int) -> int:
    return (2 << largest) - 2


@kernel
def is_single(digits: int) -> bool:
    return size_of(digits) == 1
