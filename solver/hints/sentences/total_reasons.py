"""Reasons for the moves that add up lines, boxes, or a region of a Kakuro."""

from collections.abc import Sequence

from levels.geometry import strips_across
from solver.hints.sentences.scene import Reason, Scene
from solver.state.position import crossing


def _added(terms: Sequence[object], total: int) -> str:
    return " + ".join(map(str, terms)) + (f" = {total}" if list(map(str, terms)) != [str(total)] else "")


def _equation(scene: Scene, added: set[int], amount: int) -> list[str]:
    """The move's cells, those not `added` being subtracted, and then the candidates that matter."""
    cells = list(scene.move.cells)
    plus, minus = scene.names(added.intersection(cells)), scene.names(set(cells) - added)
    if not plus or (minus and amount < 0):
        plus, minus, amount = minus, plus, -amount
    equation = " − ".join([" + ".join(plus), *minus]) + f" = {amount}".replace("-", "−")
    scene.loosen(cells)
    return [equation, *scene.limits(cells)]


def _lines(scene: Scene) -> Reason:
    move, board, units = scene.move, scene.board, scene.cited_units()
    band = {cell for unit in units for cell in board.houses[unit].cells}
    groups = sorted(scene.cited_clues(), key=lambda group: min(scene.written(group).cells))
    parts, known = [], 0
    for group in groups:
        outside = [scene.answer(cell) for cell in scene.cells_of(group) if cell not in band]
        terms = [scene.written(group).value, *filter(None, outside)]
        parts.append(f"({' − '.join(map(str, terms))})" if len(terms) > 1 else str(terms[0]))
        known += terms[0] - sum(terms[1:])
    loose = [cell for cell in scene.in_order(band) if board.cells[cell].group not in groups]
    digits = list(filter(None, map(scene.answer, loose)))
    parts, known = [*parts, *map(str, digits)], known + sum(digits)
    total = len(units) * sum(range(board.digits + 1))
    sort, numbers = scene.houses(units)
    facts = {"numbers": numbers, "total": total, "parts": _added(parts, known)}
    if len(move.cells) > 1 or not scene.answers:
        key, facts["equation"] = "band-equation", _equation(scene, band, total - known)
    elif move.cells[0] not in band:
        key = "sticks-out-mixed" if digits else "sticks-out"
    else:
        key = "left-over-mixed" if digits else "left-over"
        if len(units) == 1:  # One line's few terms are added at a glance.
            facts["parts"] = " + ".join(parts)
    return Reason(f"{key}.{sort}", facts)


def _region(scene: Scene) -> Reason:
    board, strips = scene.board, scene.move.groups
    is_across = strips_across(scene.level)
    facts: dict[str, object] = {}
    edges, placed, amount = {}, 0, 0
    for way, sign in (("across", 1), ("down", -1)):
        side = [strip for strip in strips if is_across[board.groups[strip].clue] == (sign > 0)]
        side.sort(key=lambda strip: min(scene.written(strip).cells))
        values = [board.groups[strip].value for strip in side]
        edges[way] = {c for s in side for c in board.groups[s].cells if crossing(board, c, s) not in strips}
        digits = sum(map(scene.answer, edges[way]))
        facts[way], facts[f"placed_{way}"] = _added(values, sum(values)), digits
        placed, amount = placed + digits, amount + sign * (sum(values) - digits)
    facts["equation"] = _equation(scene, edges["across"], amount)
    key = "region-neck" if len(scene.move.cells) == len(scene.answers) == 1 else "region"
    return Reason(f"{key}.{'begun' if placed else 'empty'}", facts)


def totals(scene: Scene) -> Reason:
    return _lines(scene) if scene.level.game == "square" else _region(scene)
