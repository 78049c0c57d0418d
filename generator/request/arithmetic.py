"""Requests that counting alone rules out. They are refused before any search."""

from generator.request.message import Message, fill, fill_number, is_said, say, say_number
from generator.request.request import (
    GIVENS,
    HALF_TURN,
    QUARTER_TURN,
    SQUARE,
    TECHNIQUES,
    Request,
    ceiling_of,
    has,
    most_givens,
    only,
)
from levels.model import GAMES
from solver.machine import bits_in, kernel
from solver.state.board import NONE


@kernel
def most_moves_possible(request: Request) -> int:
    """Each move takes a candidate from some cell, or answers one."""
    if request.game == SQUARE:
        return request.rows * request.rows * request.rows
    return 9 * (request.rows - 1) * (request.columns - 1)


@kernel
def least_effort_possible(request: Request) -> int:
    """Each move costs at least the weight of its tier."""
    cheapest = request.weights[0]
    for tier in range(ceiling_of(request) + 1):
        cheapest = min(cheapest, request.weights[tier])
    return max(request.min_moves, 1) * cheapest // 100


@kernel
def say_no_level(request: Request, message: Message) -> None:
    message.text.clear()
    say_number(message, "no #×# # level ", request.rows)
    fill_number(message, request.columns)
    fill(message, GAMES[request.game])


@kernel
def refuse(request: Request, message: Message, reason: str) -> None:
    say_no_level(request, message)
    say(message, "can be as asked: ")
    say(message, reason)


@kernel
def rule_out_scores(request: Request, message: Message) -> None:
    most, least_effort = most_moves_possible(request), least_effort_possible(request)
    if request.min_moves > most or (request.spread and request.max_moves > most):
        refuse(request, message, "each move uses up one of its # candidates; lower #")
        fill_number(message, most)
        fill(message, "--min-moves" if request.min_moves > most else "--max-moves")
    elif request.max_moves == 0 or (request.spread and request.min_moves == 0):
        refuse(request, message, "every level takes a move; raise #")
        fill(message, "--max-moves" if request.max_moves == 0 else "--min-moves")
    elif NONE < request.max_effort < least_effort:
        refuse(request, message, "its moves alone come to an effort of #; raise --max-effort#")
        fill_number(message, least_effort)
        fill(message, " or lower --min-moves" if request.min_moves > 1 else "")
    elif request.game == SQUARE and has(request.require, GIVENS) and most_givens(request) == 0:
        refuse(request, message, "--require equals needs a given digit; raise --max-equals")


@kernel
def rule_out_cover(request: Request, message: Message, smallest: int, largest: int) -> None:
    """Groups of these sizes must add up to all the cells that are not given."""
    cells = request.rows * request.columns
    left = cells - cells // smallest * largest
    middle = (
        5 if request.symmetry == QUARTER_TURN else 3
    )  # The fewest cells of a group round the middle cell.
    is_turned = request.symmetry in (HALF_TURN, QUARTER_TURN) and cells % 2 == 1
    if left > most_givens(request):
        refuse(request, message, "groups of # cannot cover # cells, and leave # over; ")
        fill_number(message, smallest)
        fill_number(message, cells)
        fill_number(message, left)
        say(message, "raise --max-equals or drop --cover")
    elif is_turned and most_givens(request) == 0 and smallest > 1 and largest < middle:
        refuse(request, message, "the middle cell needs a given digit or a group of #; ")
        fill_number(message, middle)
        say(message, "raise --max-equals or drop --cover")


@kernel
def rule_out_technique(request: Request, message: Message, techniques: int, lack: str) -> None:
    """Refuse any of these that is required or taught. `lack` says what it needs, and how to get that."""
    for technique in bits_in(techniques & (request.require | only(request.teach))):
        if not is_said(message):
            refuse(request, message, "# needs #, or drop #")
            fill(message, TECHNIQUES[technique])
            fill(message, lack)
            fill(message, "--teach" if technique == request.teach else "--require")
