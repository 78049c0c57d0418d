"""Part of a pile, by its ends, since a kernel cannot slice."""

from solver.machine import Record, record


@record
class Span(Record):
    first: int
    end: int
