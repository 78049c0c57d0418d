"""Runs kernels as machine code. It knows nothing of puzzles; docs/architecture.md says how it works."""

from solver.machine.calling import allocate, compiled, prepare
from solver.machine.kernels import (
    address_of,
    bit_length,
    bits_in,
    call_at,
    count_bits,
    entry,
    kernel,
    lowest_bit,
)
from solver.machine.records import Byte, Pile, Record, Row, Table, record

__all__ = [
    "Byte",
    "Pile",
    "Record",
    "Row",
    "Table",
    "address_of",
    "allocate",
    "bit_length",
    "bits_in",
    "call_at",
    "compiled",
    "count_bits",
    "entry",
    "kernel",
    "lowest_bit",
    "prepare",
    "record",
]
