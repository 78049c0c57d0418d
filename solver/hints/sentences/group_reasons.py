"""The simplest true reason for a move that one group makes by itself."""

from functools import reduce
from itertools import combinations, islice
from operator import or_

from solver.hints.sentences.rule_reasons import by_rule
from solver.hints.sentences.scene import Reason, Scene, listed
from solver.hints.sentences.working import FEW, Way, Working, distinct_fillings, set_of, spell_orders, used_by
from solver.state.digits import digits_in, digits_up_to, is_single, just
from solver.state.position import crossing, sees
from solver.state.ways import is_alive


def last_cell(scene: Scene) -> Reason:
    working = Working(scene, scene.move.step.place)
    if not working.has_arithmetic:
        return one_group(scene)
    if len(working.cells) == 1:
        return working.reason("lone-cell")
    completing = used_by(working.combinations)
    if not is_single(completing):
        gone = listed(completing & ~scene.candidates(working.open[0]))
        return working.reason("last-cell-choice", completing=listed(completing), gone=gone)
    (spelled,) = working.spell_after_placed(working.combinations)
    return working.reason("last-cell", working=f"{spelled} = {working.written.value}")


def explains(scene: Scene, ways: list[Way]) -> bool:
    """Whether keeping only the digits of these combinations does all that the move does."""
    return bool(ways) and not scene.ruled_out() & used_by(ways)


def _all_differ(scene: Scene, cells: list[int]) -> bool:
    return all(sees(scene.board, *pair) for pair in combinations(cells, 2))


def _crossing_strips(scene: Scene, working: Working) -> Reason | None:
    """Two clues that settle the cell where they cross, with nothing else known."""
    if scene.level.game != "kakuro" or working.placed or not scene.may_cite_more:
        return None
    usable = reduce(or_, working.words, 0)
    for cell, digit in scene.answers.items():
        other = Working(scene, crossing(scene.board, cell, working.index))
        other_usable = reduce(or_, other.words, 0)
        if usable & other_usable == just(digit) and not is_single(usable):
            known = dict.fromkeys(working.cells, digits_up_to(9)) | {cell: other_usable}
            if scene.start_afresh(known, other.index):
                facts = {f"other_{name}": fact for name, fact in scene.clue(other.index).items()}
                facts |= {"usable": listed(usable), "other_usable": listed(other_usable), "shared": digit}
                return working.reason("crossing-strips", **facts)
    return None


def _clue_alone(scene: Scene, working: Working) -> Reason:
    ways, tried = working.combinations, _ways_tried(scene, working)
    if explains(scene, ways):
        if len(ways) <= FEW:
            return working.reason_with_placed("only-ways", ways)
        unused = listed(digits_up_to(scene.level.digits) & ~used_by(ways))
        return working.reason("no-way", unused=unused)
    if scene.answers or not tried:
        return working.reason("bend-orders", orders=spell_orders(working.orders()))
    return working.reason_with_placed("bend", tried, tried=listed(scene.ruled_out() & used_by(tried)))


def _ways_tried(scene: Scene, working: Working) -> list[Way]:
    """The combinations that a player must try, to see that the move is right."""
    ruled_out = scene.ruled_out()
    return [way for way in working.combinations if set_of(way) & ruled_out]


def _digit_missing(scene: Scene, working: Working) -> Reason | None:
    missing = used_by(working.combinations) & ~reduce(or_, map(scene.candidates, working.open))
    left = [way for way in working.combinations if not set_of(way) & missing]
    # An answer leans on its cell's own candidates as well, which this sentence would leave unsaid.
    if missing and not scene.answers and explains(scene, left):
        return working.reason("digit-missing", missing=listed(missing), ways=working.spell(left))
    return None


def _bounds(scene: Scene, working: Working) -> Reason | None:
    if not working.kind.adds_up or len(scene.changes) > 1 or len(working.open) < 3:
        return None
    cell, gone, value = scene.changes[0].cell, listed(scene.ruled_out()), working.written.value
    others = [other for other in working.cells if other != cell]
    if _all_differ(scene, others):
        totals = [sum(digits_in(digits)) for digits in distinct_fillings(scene, others)]
    else:
        totals = [sum(pick(listed(scene.candidates(other))) for other in others) for pick in (min, max)]
    if totals and 0 < value - min(totals) < gone[0]:
        key, total = "at-most", min(totals)
    elif totals and value - max(totals) > gone[-1]:
        key, total = "at-least", max(totals)
    else:
        return None
    facts = {"others": total, "bounded": scene.name(cell), "bound": value - total}
    return working.reason(key, limits=scene.limits(others), **facts) if scene.limits(others) else None


def _but(scene: Scene, working: Working, key: str, ways: list[Way], **facts: object) -> Reason:
    """These ways, but these candidates."""
    form, limit = scene.limit(working.open)
    key, facts = working.reason_with_placed(key, ways, **limit, **facts)
    return Reason(key if key.startswith("bend") else f"{key}.{form}", facts)


def _limited(scene: Scene, working: Working) -> Reason:
    """Name the candidates that matter, and then the shorter of what they leave and what they rule out."""
    form, limit = scene.limit(working.cells)
    ways, left, tried = working.combinations, working.combinations_that_fit(), _ways_tried(scene, working)
    alive = [way for way in ways if is_alive(scene.board, working.group, set_of(way))]
    # Under a false supposition no order may be left, although a glance does not show it yet.
    if not left and not (alive and scene.technique.name == "combinations"):
        return working.reason("no-order", **limit)
    # Trying a few combinations explains only the going of digits that are in one.
    can_try = not scene.answers and len(tried) < len(ways) and not scene.ruled_out() & ~used_by(ways)
    if not left or (explains(scene, alive) and (not can_try or len(alive) < len(tried))):
        if len(alive) == len(ways):  # The candidates leave every combination, and only settle its order.
            return _but(scene, working, "partners", ways)
        return working.reason(f"ways-left.{form}", ways=working.spell(alive), **limit)
    orders = list(islice(working.orders(), FEW + 1))
    if len(working.open) > 2 and len(orders) <= (min(len(tried) - 1, FEW) if can_try else FEW):
        return working.reason("few-orders", orders=spell_orders(orders), **limit)
    if can_try:
        digits = listed(scene.ruled_out() & used_by(tried))
        return _but(
            scene, working, "bend-tried" if working.repeats(tried) else "ways-tried", tried, tried=digits
        )
    if len(working.open) <= 2 and not working.repeats(tried):
        return _but(scene, working, "partners", ways)
    key = "many-bends" if working.repeats(left) else "many-orders"
    return working.reason(key, ways=working.spell(left), **limit)


def one_group(scene: Scene) -> Reason:
    working = Working(scene, scene.move.step.place)
    if not (working.has_arithmetic or working.kind.different):
        return by_rule(scene, working)
    if reason := _crossing_strips(scene, working):
        return reason
    scene.loosen(working.open)
    if not scene.limits(working.open):
        return _clue_alone(scene, working)
    return _digit_missing(scene, working) or _bounds(scene, working) or _limited(scene, working)


def ways_left_in_strip(scene: Scene, group: int) -> list[str]:
    working = Working(scene, group)
    return working.spell(
        it for it in working.combinations if is_alive(scene.board, working.group, set_of(it))
    )


def hidden_single_in_strip(scene: Scene) -> Reason:
    working, digit = Working(scene, scene.board.houses[scene.move.step.place].group), scene.move.step.detail
    ways = working.combinations
    if all(digit in way for way in ways):
        return working.reason_with_placed("strip-needs", ways)
    scene.loosen(working.open)
    # Where the digit itself can go is the sentence's second half.
    limits = scene.limits(working.cells, aside=just(digit))
    left = [way for way in ways if digit in way]
    return working.reason("strip-left-needs", limits=limits, ways=working.spell(left))
