"""What a kernel is, and the few operations that have machine code of their own."""

from collections.abc import Callable, Iterator
from functools import cache
from types import FunctionType
from typing import Any, TypeVar

from solver.machine.records import Record

F = TypeVar("F", bound=Callable[..., Any])
Kernel = Callable[..., Any]

_kernels: set[Kernel] = set()


def kernel(function: F) -> F:
    """Allow a function to be compiled. Called from Python, it is still the plain function.

    A kernel annotates every argument and its result as int, bool, None, a record, a Row or a Table. It may
    use those, integer constants, small tuples, `range`, `len`, `min`, `max`, `abs` and other kernels.
    """
    _kernels.add(function)
    return function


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


def call_at(address: int, state: Record, argument: int) -> None:
    """Call the kernel whose machine code `address_of` found. It lets code be chosen at run time."""
    raise TypeError("only machine code can call an address; use compiled()")


@cache
def globals_used_by(function: Kernel) -> dict[str, Any]:
    names = function.__code__.co_names
    return {name: function.__globals__[name] for name in names if name in function.__globals__}


def kernels_under(entry: Kernel) -> list[Kernel]:
    """A kernel and all those that it calls, directly or not."""
    found = [entry]
    for function in found:
        if function not in _kernels:
            raise TypeError(f"{name_of(function)} is called by {name_of(entry)}, but is not a @kernel")
        for used in globals_used_by(function).values():
            if isinstance(used, FunctionType) and used.__module__ != __name__ and used not in found:
                found.append(used)
    return found


def name_of(function: Kernel) -> str:
    return f"{function.__module__}.{function.__name__}"
