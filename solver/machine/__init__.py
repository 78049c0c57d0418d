"""Runs kernels as machine code. It knows nothing of puzzles; docs/architecture.md says how it works."""

from solver.machine.kernels import bit_length, bits_in, call_at, count_bits, kernel, lowest_bit
from solver.machine.loading import address_of, compiled, prepare
from solver.machine.records import Record, Row, Table, allocate, record

__all__ = [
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
    "kernel",
    "lowest_bit",
    "prepare",
    "record",
]
