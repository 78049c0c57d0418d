"""The data that kernels work on: fixed-size records that Python and machine code both read in place.

    @record
    class House(Record):
        group: int
        cells: Annotated[Row[int], 9]

A field is an int, a bool, a record, a `Table` of that length or a `Row` of at most that length.
"""

import ctypes
import mmap
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Annotated, Any, Generic, TypeVar, get_args, get_origin

T = TypeVar("T")
R = TypeVar("R", bound="Record")

Table = list  # To mypy and to a kernel, an array is a list that never changes its length.


class Record(ctypes.Structure):
    """The base of every record."""


class Row(Generic[T]):
    """A list with a fixed capacity. Assigning or appending a record copies it."""

    count: int
    items: list[T]

    def __len__(self) -> int:
        return self.count

    def __iter__(self) -> Iterator[T]:
        return iter(self.items[: self.count])

    def __contains__(self, item: T) -> bool:
        return item in self.items[: self.count]

    def __getitem__(self, index: int) -> T:
        return self.items[index]

    def __setitem__(self, index: int, item: T) -> None:
        self.items[index] = item

    def append(self, item: T) -> None:
        self.items[self.count] = item
        self.count += 1

    def grow(self) -> T:
        """Add a slot and return it, holding whatever it held before."""
        self.count += 1
        return self.items[self.count - 1]

    def pop(self) -> T:
        self.count -= 1
        return self.items[self.count]

    def resize(self, count: int) -> None:
        self.count = count

    def clear(self) -> None:
        self.count = 0

    def copy_from(self, other: "Row[T] | Sequence[T]") -> None:
        self.items[: len(other)] = list(other)
        self.count = len(other)


@cache
def _row_type(item: Any, capacity: int) -> type:
    fields = [("count", ctypes.c_int64), ("items", item * capacity)]
    return type(f"Row_{item.__name__}_{capacity}", (ctypes.Structure, Row), {"_fields_": fields})


def c_type_of(annotation: Any) -> Any:
    if get_origin(annotation) is Annotated:
        container, length = get_args(annotation)
        item = c_type_of(get_args(container)[0])
        return _row_type(item, length) if get_origin(container) is Row else item * length
    return {int: ctypes.c_int64, bool: ctypes.c_bool}.get(annotation, annotation)


def record(cls: type[R]) -> type[R]:
    """Lay out a record's annotated fields."""
    cls._fields_ = [(name, c_type_of(annotation)) for name, annotation in cls.__annotations__.items()]
    return cls


def allocate(cls: type[R]) -> R:
    """A zeroed record. Only the pages that get used cost memory, so capacities can be generous."""
    return cls.from_buffer(mmap.mmap(-1, ctypes.sizeof(cls), access=mmap.ACCESS_COPY))
