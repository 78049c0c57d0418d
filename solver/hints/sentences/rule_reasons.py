"""Reasons for the moves of a group that has no arithmetic to show."""

from itertools import islice

from solver.hints.sentences.scene import Reason, Scene, listed
from solver.hints.sentences.working import FEW, Working, spell_orders, used_by
from solver.state.traits import ALIKE, RISES


def _about(scene: Scene, key: str, cells: list[int], **facts: object) -> Reason:
    """The sentence by itself, or with what is known of these cells if that matters."""
    scene.loosen(cell for cell in cells if not scene.answer(cell))
    if not scene.limits(cells):
        return Reason(key, facts)
    form, limit = scene.limit(cells)
    return Reason(f"{key}-limited.{form}", facts | limit)


def _rising(scene: Scene, cells: list[int]) -> Reason:
    return _about(scene, "chain", cells, chain=" < ".join(map(scene.name, cells)))


def chain(scene: Scene) -> Reason:
    return _rising(scene, list(scene.move.cells))


def by_rule(scene: Scene, working: Working) -> Reason:
    if working.group.traits & RISES:
        return _rising(scene, working.cells)
    form, limit = _limit(scene, working)
    if working.group.traits & ALIKE:
        return Reason(f"same-digit.{form}", {"alike": scene.names(working.cells), **limit})
    orders = list(islice(working.orders(), FEW + 1))
    if not form and not scene.ruled_out() & (usable := used_by(working.orders())) and usable:
        return working.reason("rule-digits", usable=listed(usable))
    key = "rule-orders" if 0 < len(orders) <= FEW else "rule"
    return working.reason(f"{key}-limited" if form else key, orders=spell_orders(orders), **limit)


def _limit(scene: Scene, working: Working) -> tuple[str, dict[str, object]]:
    scene.loosen(working.open)
    return scene.limit(working.cells) if scene.limits(working.cells) else ("", {})
