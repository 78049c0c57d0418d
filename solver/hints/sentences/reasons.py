"""For each technique, the facts that its sentence states."""

from collections.abc import Callable
from functools import reduce
from operator import or_

from solver.hints.sentences import group_reasons, line_reasons, rule_reasons, total_reasons
from solver.hints.sentences.scene import Reason, Scene, listed
from solver.state.board import GROUPS, HOUSES, NONE
from solver.state.digits import digits_in, digits_up_to
from solver.state.position import sees


def _plainly(scene: Scene) -> Reason:
    """The sentence named for the technique. It may speak of the move's house or group, the cells that it
    cites (`marked`), and their candidates (`held`)."""
    place, cells, name = scene.move.step.place, scene.move.cells, scene.technique.name
    facts = {"marked": scene.names(cells), "held": listed(reduce(or_, map(scene.candidates, cells), 0))}
    if scene.technique.sort == HOUSES:
        return scene.in_house(name, place, **facts)
    return Reason(name, {**facts, **(scene.clue(place) if scene.technique.sort == GROUPS else {})})


def _givens(scene: Scene) -> Reason:
    cells = [change.cell for change in scene.changes]
    values = [scene.board.groups[scene.board.cells[cell].group].value for cell in cells]
    givens = [f"{scene.name(cell)} = {value}" for cell, value in zip(cells, values, strict=True)]
    return Reason("givens" if len(givens) > 1 else "given", {"givens": givens})


def _naked_single(scene: Scene) -> Reason:
    cell, board = scene.move.step.place, scene.board
    seen = digits_up_to(board.digits) & ~scene.candidates(cell)
    if board.line_count:
        houses = [house for house in board.cells[cell].houses if board.houses[house].unit != NONE]
        for key, looked_at in (("naked-single-seen", houses[:2]), ("naked-single-box", houses[:3])):
            placed = {scene.answer(other) for house in looked_at for other in board.houses[house].cells}
            if placed.issuperset(digits_in(seen)):
                return Reason(key, {"seen": listed(seen)})
    return Reason("naked-single", {})


def _hidden_single(scene: Scene) -> Reason:
    if len(scene.board.houses[scene.move.step.place].cells) < scene.level.digits:
        return group_reasons.hidden_single_in_strip(scene)
    return _plainly(scene)


def _hidden_subset(scene: Scene) -> Reason:
    key, facts = _plainly(scene)
    house = scene.board.houses[scene.move.step.place]
    if house.unit == NONE:
        facts["ways_left"] = group_reasons.ways_left_in_strip(scene, house.group) or ["∅"]
    return Reason(key, facts | {"needed": listed(scene.move.step.detail)})


def _x_wing(scene: Scene) -> Reason:
    houses = [scene.house(house) for house in (*scene.move.lines, *scene.move.groups)]
    size = len(houses) // 2
    bases, covers = (sorted(number for _, number in half) for half in (houses[:size], houses[size:]))
    facts: dict[str, object] = {"bases": bases, "covers": covers, "wanted": scene.move.step.detail & 15}
    return Reason(f"x-wing-{houses[0][0]}s", facts)


def _what_if(scene: Scene) -> Reason:
    cell, digit = divmod(scene.move.step.detail, 16)
    return Reason("what-if", {"supposed": scene.name(cell), "guess": digit})


def _no_candidate(scene: Scene, cell: int) -> Reason:
    digit = scene.answer(cell)
    for twin in scene.original if digit else ():
        if twin != cell and scene.answer(twin) == digit and sees(scene.board, twin, cell):
            first, second = scene.names([cell, twin])
            return Reason("repeat", {"cell": first, "twin": second, "digit": digit})
    return Reason("empty-cell", {"cell": scene.name(cell)})


def _contradiction(scene: Scene) -> Reason:
    place, digit = scene.move.step.place, scene.move.step.detail
    if scene.technique.sort == HOUSES:
        return scene.in_house("homeless-digit", place, digit=digit)
    if scene.technique.sort != GROUPS:
        return _no_candidate(scene, place)
    cells = scene.cells_of(place)
    scene.loosen(cell for cell in cells if not scene.answer(cell))
    limits = scene.limits(cells)
    return Reason("broken-clue" if limits else "impossible-clue", {"limits": limits, **scene.clue(place)})


_REASONS: dict[str, Callable[[Scene], Reason]] = {
    "contradiction": _contradiction,
    "equals": _givens,
    "last-cell": group_reasons.last_cell,
    "naked-single": _naked_single,
    "hidden-single": _hidden_single,
    "combinations": group_reasons.one_group,
    "arrangements": group_reasons.one_group,
    "bent-group": group_reasons.one_group,
    "chain": rule_reasons.chain,
    "box-total": total_reasons.totals,
    "line-total": total_reasons.totals,
    "hidden-subset": _hidden_subset,
    "group-claim": line_reasons.group_claim,
    "line-needs": line_reasons.line_needs,
    "linked-groups": line_reasons.linked_groups,
    "band-total": total_reasons.totals,
    "x-wing": _x_wing,
    "line-fit": line_reasons.line_fit,
    "band-fit": line_reasons.band_fit,
    "what-if": _what_if,
}


def reason_for(scene: Scene) -> Reason:
    """A technique needs an entry above only if its sentence says more than `_plainly` knows."""
    return _REASONS.get(scene.technique.name, _plainly)(scene)
