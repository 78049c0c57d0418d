"""Reasons for the moves in which groups and a line tell each other something."""

from functools import reduce
from operator import and_

from solver.hints.sentences.group_reasons import explains, ways_left_in_strip
from solver.hints.sentences.scene import Reason, Scene, limit_of, listed
from solver.hints.sentences.working import FEW, Way, Working, bracketed, set_of, spell_orders
from solver.state.board import ARRANGEMENTS
from solver.state.digits import digits_up_to
from solver.state.traits import RISES
from solver.techniques.group_and_line import confined_to
from solver.techniques.line_fit import is_workable


def _open_in_line(working: Working, line: int) -> list[int]:
    return [cell for cell in working.open if cell in working.scene.board.houses[line].cells]


def _shares(working: Working, line: int) -> list[Way]:
    """The sets of digits that the group can give the line's open cells."""
    inside = _open_in_line(working, line)
    return sorted({working.digits_in(order, inside) for order in working.orders()})


def group_claim(scene: Scene) -> Reason:
    group, line = scene.move.step.place, scene.move.step.detail
    working = Working(scene, group)
    if working.group.form != ARRANGEMENTS:
        claimed = confined_to(scene.board, working.group.house, working.group, line) & scene.ruled_out()
        key, ways = (
            ("box-claim", []) if working.kind.complete else ("house-claim", ways_left_in_strip(scene, group))
        )
        return scene.in_house(key, line, claimed=listed(claimed), ways=ways or ["∅"], **scene.clue(group))
    scene.loosen(working.open)
    shares, limits = _shares(working, line), scene.limits(working.cells)
    return scene.in_house(
        "limited-claim" if limits else "group-claim",
        line,
        limits=limits,
        inside=scene.names(_open_in_line(working, line)),
        shares=list(map(bracketed, shares)),
        claimed=listed(reduce(and_, map(set_of, shares), scene.ruled_out())),
        **scene.clue(group),
    )


def line_needs(scene: Scene) -> Reason:
    group, line = scene.move.step.place, scene.move.step.detail
    working = Working(scene, group)
    needed = listed(confined_to(scene.board, line, working.group, line))
    inside = _open_in_line(working, line)
    facts = {"needed": needed, "inside": scene.names(inside), **scene.clue(group)}
    if working.group.form != ARRANGEMENTS:
        return scene.in_house(
            "line-needs-box" if working.kind.complete else "line-needs-house", line, **facts
        )
    orders = [order for order in working.orders() if set(needed).issubset(working.digits_in(order, inside))]
    ways = sorted({working.digits_in(order, working.open) for order in orders})
    if orders and (working.kind.ordered or (len(orders) <= FEW and not explains(scene, ways))):
        return scene.in_house("line-needs-orders", line, orders=spell_orders(orders), **facts)
    return scene.in_house("line-needs", line, ways=working.spell(ways) or ["∅"], **facts)


def _stated(working: Working, line: int, shares: list[Way]) -> str:
    cells = working.scene.names(_open_in_line(working, line))
    return f"{bracketed(cells)} = {'/'.join(map(bracketed, shares))}"


def line_fit(scene: Scene) -> Reason:
    line, groups, board = scene.move.step.place, scene.cited_clues(), scene.board
    in_groups = {cell for group in groups for cell in board.groups[group].cells}
    loose = [cell for cell in board.houses[line].cells if cell not in in_groups]
    scene.loosen(cell for cell in loose if not scene.answer(cell))
    parts, crowding = [], []
    for part, group in enumerate(groups):
        working = Working(scene, group)
        shares = _shares(working, line)
        parts.append(_stated(working, line, shares))
        if any(change.cell in working.cells for change in scene.changes):
            dead = [share for share in shares if not is_workable(board, part, set_of(share))]
            crowding += [_stated(working, line, dead)] if dead else []
    for change in scene.changes:
        if change.cell in loose:
            tried = scene.ruled_out_of(change)
            crowding.append(limit_of(scene.name(change.cell), tried, digits_up_to(board.digits) & ~tried))
    parts = [*scene.limits({*loose, *in_groups}), *sorted(parts)]
    return scene.in_house("line-fit", line, parts=parts, crowding=sorted(crowding))


def _named(scene: Scene, group: int) -> str:
    cells = list(map(scene.name, scene.cells_of(group)))
    if scene.board.groups[group].traits & RISES:
        return " < ".join(cells)
    return f"{scene.clue(group)['clue']} {bracketed(cells)}"


def _parts(scene: Scene) -> list[str]:
    """The groups that a move keeps at once, and the candidates that it uses."""
    board, groups = scene.board, scene.cited_clues()
    cells = {cell for unit in scene.cited_units() for cell in board.houses[unit].cells}
    cells.update(cell for group in groups for cell in board.groups[group].cells)
    scene.loosen(cell for cell in scene.in_order(cells) if not scene.answer(cell))
    groups.sort(key=lambda group: min(scene.written(group).cells))
    return [*(_named(scene, group) for group in groups), *scene.limits(cells)]


def linked_groups(scene: Scene) -> Reason:
    return Reason("linked-groups", {"parts": _parts(scene)})


def band_fit(scene: Scene) -> Reason:
    sort, numbers = scene.houses(scene.cited_units())
    return Reason(f"band-fit.{sort}", {"number": numbers, "parts": _parts(scene)})
