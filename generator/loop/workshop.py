"""What the makers of both games share: the order, the tickets to fill, and the levels made."""

from typing import Annotated

from generator.loop.dice import Dice
from solver.machine import Pile, Record, Row, record
from solver.state.board import MOST_MOVES, MOST_PLACES, Board

UNLIMITED = 1 << 31
MOST_TICKETS = 64


@record
class Order(Record):
    """What a level must be. Sets of rungs have one bit each."""

    min_moves: int
    max_moves: int
    min_effort: int
    max_effort: int
    min_tier: int
    required: int
    forbidden: int
    early: int  # Rungs whose first use must come in the first third.
    quick_rungs: int  # Those that are worth trying on a level that is still growing.
    usual_rungs: int  # The others, which are slow, are used in only some attempts.
    all_rungs: int


@record
class Ticket(Record):
    """One level to make."""

    slot: int
    variant: int
    min_moves: int
    max_moves: int
    patience: int  # How many trials it may take.


@record
class Reach(Record):
    """The range of what the trials for a ticket came to, for saying why it could not be filled."""

    attempts: int
    trials: int
    finished: int
    fewest_moves: int
    most_moves: int
    least_effort: int
    most_effort: int
    rungs: int


@record
class Workshop(Record):
    key: int
    dice: Dice
    order: Order
    reach: Reach
    tickets: Annotated[Row[Ticket], MOST_TICKETS]
    filled: int  # How many tickets are done.
    pause_at: int  # The count of `board.looks` at which Python gets a turn.
    deadline: int  # The count of trials at which this attempt ends.
    looks_counted: int
    detailed: bool  # Whether `made` should have each move's effort.
    made: Annotated[Pile[int], MOST_TICKETS * (8 * MOST_PLACES + MOST_MOVES)]
    board: Board
