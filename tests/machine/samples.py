"""Small kernels that use each operation that kernels have."""

from typing import Annotated

from solver.machine import (
    Record,
    Row,
    Table,
    bit_length,
    bits_in,
    call_at,
    count_bits,
    kernel,
    lowest_bit,
    record,
)


@record
class Point(Record):
    seen: bool
    value: int


@record
class Bag(Record):
    address: int
    last: Point
    points: Annotated[Row[Point], 64]
    numbers: Annotated[Row[int], 64]
    copies: Annotated[Row[int], 100]
    table: Annotated[Table[int], 4]


@kernel
def triangle(number: int) -> int:
    return number + triangle(number - 1) if number else 0


@kernel
def exercise(bag: Bag, mask: int) -> int:
    for bit in bits_in(mask):
        bag.numbers.append(triangle(bit))
        point = bag.points.grow()
        point.seen, point.value = bit in bag.numbers, bit
        bag.last = point
        bag.table[bit & 3] += 1
    bag.copies.copy_from(bag.numbers)
    total = bag.copies.pop() + count_bits(mask) * lowest_bit(mask) + bit_length(mask)
    for point in bag.points:
        total += point.value * point.seen
    return total


@kernel
def store(bag: Bag, index: int) -> None:
    bag.table[index] = 7


@kernel
def store_by_address(bag: Bag, index: int) -> None:
    call_at(bag.address, bag, index)


def unmarked(number: int) -> int:
    return number


@kernel
def calls_unmarked(number: int) -> int:
    return unmarked(number)
