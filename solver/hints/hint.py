"""A hint: a move at three strengths, or why there is none."""

from collections.abc import Mapping, Sequence

import attrs

from levels.geometry import cell_name, line_cells
from levels.model import Level, PlayAction
from levels.moves import rivals_of
from solver.exact import Solutions
from solver.hints.mistakes import WRONG_ANSWER
from solver.hints.sentences.narrator import Narrator, say
from solver.hints.sentences.scene import Reason


@attrs.frozen(kw_only=True)
class Hint:
    """`where`, `technique` and `step` are sentences, each telling more than the last.

    With the status "move" or "mistake" there is a `move` to play, once any moves in `after` have been.
    Otherwise all three sentences say why not: "broken-rule", "contradiction", "finished", "stuck",
    "technique-unused", "no-solution", "several-solutions" or "undecided".
    """

    status: str
    where: str
    technique: str
    step: str
    cells: tuple[int, ...] = ()  # Those that `where` points at.
    move: PlayAction | None = None
    after: tuple[PlayAction, ...] = ()
    brief: str = attrs.field(default="", eq=False)  # As `where`, for a screen on which `cells` are lit.


def sentence(reason: Reason, wording: Mapping[str, str]) -> str:
    return say(PlayAction(""), reason, wording).text


def notice(status: str, text: str, cells: tuple[int, ...] = ()) -> Hint:
    return Hint(status=status, where=text, technique=text, step=text, cells=cells)


def plain_notice(status: str, wording: Mapping[str, str], **facts: object) -> Hint:
    """For a status that is also the key of its sentence."""
    return notice(status, sentence(Reason(status, facts), wording))


def unsound_level(level: Level, solutions: Solutions, wording: Mapping[str, str]) -> Hint:
    """What to say of a level that is not known to have exactly one solution."""
    status = {"none": "no-solution", "several": "several-solutions"}.get(solutions.verdict, "undecided")
    cells = solutions.differing_cells
    names = [cell_name(cell, level.columns) for cell in cells]
    return attrs.evolve(plain_notice(status, wording, cells=names), cells=cells)


def wrong_turn(narrator: Narrator, checking: str) -> list[Hint]:
    """What to say of a position that cannot be completed, without reading from the solution."""
    if checking == "off":
        return [plain_notice("contradiction", narrator.wording)]
    level = narrator.scene.level
    broken = [
        attrs.evolve(notice("broken-rule", it.text, _cells_at_fault(level, it)), brief=it.brief)
        for it in narrator.broken_rules()
    ]
    return broken or [notice("contradiction", sentence(Reason("dead-end", {}), narrator.wording))]


def hint_at(narrator: Narrator, move: PlayAction, after: Sequence[PlayAction] = ()) -> Hint:
    is_mistake = move.technique == WRONG_ANSWER
    where, cells = _where_to_look(narrator, move)
    how = Reason("mistake-there" if is_mistake else "try-technique", {"technique": move.technique})
    return Hint(
        status="mistake" if is_mistake else "move",
        where=sentence(where, narrator.wording),
        technique=sentence(how, narrator.wording),
        step=move.text,
        cells=cells,
        move=move,
        after=tuple(after),
    )


def _cited_cells(level: Level, move: PlayAction) -> tuple[int, ...]:
    in_lines = [cell for line in move.lines for cell in line_cells(level, line)]
    return move.cells or (*in_lines, *(cell for group in move.groups for cell in level.groups[group].cells))


def _cells_at_fault(level: Level, broken: PlayAction) -> tuple[int, ...]:
    if broken.template != "repeat":
        return _cited_cells(level, broken)
    cell = broken.cells[0]
    return tuple(
        sorted(it for it in {cell, *rivals_of(level, cell)} if level.entries[it] == level.entries[cell])
    )


def _where_to_look(narrator: Narrator, move: PlayAction) -> tuple[Reason, tuple[int, ...]]:
    """The move's one line or group, if it has one: naming the cell would give too much away."""
    scene, level = narrator.scene, narrator.scene.level
    if move.technique == "equals":
        return Reason("look-at-givens", {}), tuple(answer.cell for answer in move.answers)
    if move.steps:
        cells = move.steps[0].cells
    elif move.technique == "naked-single":
        cells = tuple(answer.cell for answer in move.answers)
    elif len(move.lines) == 1:
        is_column, number = divmod(move.lines[0], level.rows)
        key = "look-at-house.column" if is_column else "look-at-house.row"
        return Reason(key, {"number": number + 1}), tuple(line_cells(level, move.lines[0]))
    elif len(move.groups) == 1 and not move.lines:
        group = next(index for index, it in enumerate(scene.board.groups) if it.clue == move.groups[0])
        cells = tuple(sorted(scene.written(group).cells))
        if scene.is_box(group):
            return scene.in_house("look-at-house", scene.board.groups[group].house), cells
        return Reason("look-at-group", scene.clue(group)), cells
    else:
        cells = _cited_cells(level, move)
    return Reason("look-at-cells", {"cells": [cell_name(cell, level.columns) for cell in cells]}), cells
