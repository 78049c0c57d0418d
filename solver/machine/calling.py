"""How Python makes records that kernels can reach, and calls kernels on them."""

import ctypes
import threading
from collections.abc import Iterable
from functools import cache, cached_property
from typing import Any, cast

from solver.machine.engines import engine
from solver.machine.kernels import F, Kernel
from solver.machine.records import R, Record, piles_in

LARGEST_VISITORS = 1 << 20  # In bytes, for one call.


class _Home:
    """Records that one call can take together. It goes when the last of them does."""

    def __init__(self) -> None:
        self.memory = engine().open_memory()

    @cached_property
    def guest_room(self) -> int:
        return self.memory.claim(LARGEST_VISITORS)


class _Threads(threading.local):
    @cached_property
    def inn(self) -> _Home:
        """For a call that has only visitors."""
        return _Home()


_threads = _Threads()


def _home_of(part: Any) -> _Home | None:
    while part._b_base_ is not None:
        part = part._b_base_
    return getattr(part, "_home", None)


def allocate(cls: type[R], beside: Record | None = None) -> R:
    """A zeroed record. Only the pages that get used cost memory, so capacities can be generous.

    Large records that go into one call must be allocated beside each other, and serve one thread at a time.
    """
    home = (beside is not None and _home_of(beside)) or _Home()
    piles, size = piles_in(cls), ctypes.sizeof(cls)
    rooms = [-(-ctypes.sizeof(pile.array) // 8) * 8 for _, pile in piles]
    address = home.memory.claim(size + sum(rooms))
    for (offset, pile_type), room in zip(piles, rooms, strict=True):
        pile = pile_type.from_address(address + offset)
        pile.room, pile.distance = pile_type.array._length_, size - offset
        size += room
    made = cls.from_address(address)
    made._home = home
    return made


def prepare(entries: Iterable[Kernel]) -> None:
    """Load these kernels now, which their first call would otherwise do."""
    for function in entries:
        engine().prepare(function)


def compiled(entry: F) -> F:
    """The kernel as machine code. It takes ints, bools and records, and releases the GIL while it runs."""
    return cast(F, _wrapped(entry))


@cache
def _wrapped(entry: Kernel) -> Kernel:
    *_, returned = entry.__annotations__.values()

    def call(*values: Any) -> Any:
        homes = [None if isinstance(value, int) else _home_of(value) for value in values]
        home = next(filter(None, homes), None) or _threads.inn
        arguments, visitors, used = [], [], 0
        for value, its_home in zip(values, homes, strict=True):
            if isinstance(value, int):
                arguments.append(int(value))
                continue
            address, size = ctypes.addressof(value), ctypes.sizeof(value)
            if its_home is not home:  # A small record from elsewhere is copied in, and back.
                if piles_in(value.__class__) or used + size > LARGEST_VISITORS:
                    raise TypeError(f"allocate the {type(value).__name__} beside the call's first record")
                visitors.append((address, home.guest_room + used, size))
                address, used = ctypes.memmove(home.guest_room + used, address, size), used + size
            arguments.append(address - home.memory.origin)
        result = home.memory.run(entry, arguments)
        for visitor in visitors:
            ctypes.memmove(*visitor)
        return result != 0 if returned is bool else result

    return call
