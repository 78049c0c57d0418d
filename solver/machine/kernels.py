"""What a kernel is, and the few operations that have machine code of their own."""

from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from levels.errors import LevelsmithError
from solver.machine.records import Record

F = TypeVar("F", bound=Callable[..., Any])
Kernel = Callable[..., Any]

KERNELS: set[Kernel] = set()
ENTRIES: set[Kernel] = set()


class KernelError(LevelsmithError, TypeError):
    """A kernel that cannot be compiled. It is one line, which begins with the file and place."""


def kernel(function: F) -> F:
    """Allow a function to be compiled. Called from Python, it is still the plain function.

    docs/architecture.md lists the part of Python that a kernel may use.
    """
    KERNELS.add(function)
    return function


def entry(function: F) -> F:
    """A kernel that Python calls through `compiled`, and that the core therefore exports."""
    ENTRIES.add(function)
    return kernel(function)


def count_bits(mask: int) -> int:
    return mask.bit_count()


def lowest_bit(mask: int) -> int:
    """The position of the lowest bit that is set."""
    return (mask & -mask).bit_length() - 1


def bit_length(number: int) -> int:
    return number.bit_length()


def bits_in(mask: int) -> Iterator[int]:
    """The positions of the bits that are set, lowest first."""
    return (position for position in range(mask.bit_length()) if mask >> position & 1)


def address_of(function: Kernel) -> int:
    """Where a kernel of a record and a number is, for `call_at`. It lets code be chosen at run time."""
    raise TypeError("only machine code has addresses; use compiled()")


def call_at(address: int, state: Record, argument: int) -> None:
    raise TypeError("only machine code can call an address; use compiled()")


def name_of(function: Kernel) -> str:
    return f"{function.__module__}.{function.__name__}"
