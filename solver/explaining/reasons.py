"""For each technique, the facts that its sentence states."""

from collections.abc import Callable
from functools import reduce
from operator import or_

from levels.geometry import strips_across
from solver.digits import digits_in, digits_up_to
from solver.explaining import group_reasons
from solver.explaining.group_reasons import Working
from solver.explaining.scene import Reason, Scene, listed
from solver.position import crossing, sees
from solver.techniques.group_and_line import confined_to


def _givens(scene: Scene) -> Reason:
    cells = scene.in_order(change.cell for change in scene.move.changes)
    values = [scene.board.groups[scene.board.cells[cell].group].value for cell in cells]
    givens = [f"{scene.name(cell)} = {value}" for cell, value in zip(cells, values, strict=True)]
    return Reason("givens" if len(givens) > 1 else "given", {"givens": givens})


def _naked_single(scene: Scene) -> Reason:
    cell, board = scene.move.step.place, scene.board
    seen = digits_up_to(board.digits) & ~scene.candidates(cell)
    in_lines = {
        scene.answer(other)
        for line in board.cells[cell].houses.items[:2]
        for other in board.houses[line].cells
    }
    plain = board.line_count and in_lines.issuperset(digits_in(seen))
    return Reason("naked-single-seen" if plain else "naked-single", {"seen": listed(seen)})


def _hidden_single(scene: Scene) -> Reason:
    if scene.level.game == "square":
        return scene.in_house("hidden-single", scene.move.step.place)
    working = Working(scene, scene.move.step.place)
    return working.reason("hidden-single-strip", ways=working.spell_combinations(working.live_combinations()))


def _naked_subset(scene: Scene) -> Reason:
    move = scene.move
    held = listed(reduce(or_, map(scene.candidates, move.cells)))
    return scene.in_house("naked-subset", move.step.place, holders=scene.names(move.cells), held=held)


def _hidden_subset(scene: Scene) -> Reason:
    step, holders = scene.move.step, scene.names(scene.move.cells)
    return scene.in_house("hidden-subset", step.place, holders=holders, held=listed(step.detail))


def _equation(added: list[str], subtracted: list[str], amount: int) -> str:
    if not added or (subtracted and amount < 0):
        added, subtracted, amount = subtracted, added, -amount
    return " − ".join([" + ".join(added), *subtracted]) + f" = {amount}"


def _line_totals(scene: Scene) -> Reason:
    move, board = scene.move, scene.board
    band = {cell for line in move.lines for cell in board.houses[line].cells}
    groups = sorted(move.groups, key=lambda group: min(scene.written(group).cells))
    parts, known = [], 0
    for group in groups:
        outside = [scene.answer(cell) for cell in scene.cells_of(group) if cell not in band]
        terms = [scene.written(group).value, *filter(None, outside)]
        parts.append(f"({' − '.join(map(str, terms))})" if len(terms) > 1 else str(terms[0]))
        known += terms[0] - sum(terms[1:])
    loose = [cell for cell in scene.in_order(band) if board.cells[cell].group not in groups]
    digits = list(filter(None, map(scene.answer, loose)))
    known += sum(digits)
    total = len(move.lines) * sum(range(board.digits + 1))
    left_over, outside_cells = scene.names(band.intersection(move.cells)), scene.names(set(move.cells) - band)
    facts: dict[str, object] = {"total": total, "parts": " + ".join([*parts, *map(str, digits)]) or "0"}
    if len(move.lines) == len(move.cells) == 1:
        key = "line-sticks-out" if outside_cells else "line-left-over-mixed" if digits else "line-left-over"
        return scene.in_house(key, move.lines[0], outside=outside_cells, known=known, **facts)
    if len(parts) + len(digits) > 1:
        facts["parts"] = f"{facts['parts']} = {known}"
    facts["equation"] = _equation(left_over, outside_cells, total - known)
    if len(move.lines) == 1:
        return scene.in_house("line-equation", move.lines[0], **facts)
    numbers = sorted(scene.house(line)[1] for line in move.lines)
    return scene.in_house("band-equation", move.lines[0], first=numbers[0], last=numbers[-1], **facts)


def _region_total(scene: Scene) -> Reason:
    board, strips = scene.board, list(scene.move.groups)
    is_across = strips_across(scene.level)
    clues, edges, amount = [], [], 0
    for across in (True, False):
        side = [strip for strip in strips if is_across[board.groups[strip].clue] == across]
        values = [board.groups[strip].value for strip in side]
        edge = [c for strip in side for c in scene.cells_of(strip) if crossing(board, c, strip) not in strips]
        clues.append(" + ".join(map(str, values)) + (f" = {sum(values)}" if len(values) > 1 else ""))
        edges.append([str(scene.answer(cell) or scene.name(cell)) for cell in scene.in_order(edge)])
        amount += sum(values) if across else -sum(values)
    equation = _equation(edges[0], edges[1], amount)
    return Reason("region-equation", {"across": clues[0], "down": clues[1], "equation": equation})


def _band_total(scene: Scene) -> Reason:
    return _line_totals(scene) if scene.level.game == "square" else _region_total(scene)


def _group_claim(scene: Scene) -> Reason:
    step = scene.move.step
    key = "box-claim" if scene.written(step.place).kind == "box" else "group-claim"
    claimed = reduce(or_, scene.ruled_out.values())
    return scene.in_house(key, step.detail, claimed=listed(claimed), **scene.clue(step.place))


def _line_needs(scene: Scene) -> Reason:
    group, line = scene.move.step.place, scene.move.step.detail
    needed = listed(confined_to(scene.board, line, scene.board.groups[group], line))
    if scene.written(group).kind == "box":
        return scene.in_house("line-needs-box", line, needed=needed, **scene.clue(group))
    working = Working(scene, group)
    inside = [index for index, cell in enumerate(working.cells) if cell in scene.board.houses[line].cells]
    ways = [way for way in working.arrangements() if {way[index] for index in inside}.issuperset(needed)]
    spelled = working.spell_arrangements(ways)
    return scene.in_house("line-needs", line, needed=needed, ways=spelled, **scene.clue(group))


def _x_wing(scene: Scene) -> Reason:
    houses = [scene.house(house) for house in (*scene.move.lines, *scene.move.groups)]
    size = len(houses) // 2
    bases, covers = (sorted(number for _, number in half) for half in (houses[:size], houses[size:]))
    facts: dict[str, object] = {"bases": bases, "covers": covers, "wanted": scene.move.step.detail & 15}
    return Reason(f"x-wing-{houses[0][0]}s", facts)


def _line_fit(scene: Scene) -> Reason:
    scratch, line = scene.board.scratch, scene.move.step.place
    shares = []
    for part, group in enumerate(scratch.groups):
        cells = [
            c for c in scene.cells_of(group) if c in scene.board.houses[line].cells and not scene.answer(c)
        ]
        sets = scratch.sets.items[scratch.added[part] : scratch.added[part + 1]]
        workable = sorted(listed(digits) for digits in sets if scratch.by_set[digits] >> part & 1)
        spelled = " / ".join(" ".join(map(str, digits)) for digits in workable)
        shares.append(f"({' '.join(scene.names(cells))}: {spelled})")
    return scene.in_house("line-fit", line, shares=sorted(shares))


def _what_if(scene: Scene) -> Reason:
    cell, digit = divmod(scene.move.step.detail, 16)
    return Reason("what-if", {"supposed": scene.name(cell), "guess": digit})


def _contradiction(scene: Scene) -> Reason:
    move, step = scene.move, scene.move.step
    if len(move.cells):
        digit = scene.answer(step.place)
        twins = [c for c in scene.original if digit and scene.answer(c) == digit and c != step.place]
        if twin := next(([c] for c in twins if sees(scene.board, c, step.place)), None):
            first, second = scene.names([step.place, *twin])
            return Reason("repeat", {"cell": first, "twin": second, "digit": digit})
        return Reason("empty-cell", {"cell": scene.name(step.place)})
    if step.detail:
        return scene.in_house("homeless-digit", step.place, digit=step.detail)
    return Reason("broken-clue", scene.clue(step.place))


REASONS: dict[str, Callable[[Scene], Reason]] = {
    "contradiction": _contradiction,
    "equals": _givens,
    "last-cell": group_reasons.last_cell,
    "naked-single": _naked_single,
    "hidden-single": _hidden_single,
    "combinations": group_reasons.combinations,
    "arrangements": group_reasons.arrangements,
    "bent-group": group_reasons.bent_group,
    "naked-subset": _naked_subset,
    "line-total": _line_totals,
    "hidden-subset": _hidden_subset,
    "group-claim": _group_claim,
    "line-needs": _line_needs,
    "band-total": _band_total,
    "x-wing": _x_wing,
    "line-fit": _line_fit,
    "what-if": _what_if,
}
