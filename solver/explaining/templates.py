"""Every sentence that the solver says.

`{house}` stands for each of HOUSES and `{result}` for each of RESULTS, so that the table a game gets holds
only whole sentences. An argument that is a list has commas between its items, and `{cells:and}` puts that
word in place of the last comma.
"""

import re
from collections.abc import Mapping, Sequence
from functools import cache

from levels.errors import InputError

SENTENCES = {
    "wrong-entry": "{cell} is not {digit}. Erase it.",
    "wrong-marks": "{digit} was pencilled out of {cell} too soon. Put it back.",
    "given": "Write in the given digit: {cell} is {digit}.",
    "givens": "Write in the given digits: {givens:and}.",
    "lone-cell": "The {clue} at {at} has only one cell, so {cell} is {digit}.",
    "last-cell": "The {clue} at {at} has one cell open, and {working}, so {result}.",
    "last-cell-choice": "{completing:or} would complete the {clue} at {at}, but {gone} is ruled out, "
    "so {result}.",
    "naked-single": "Every other digit is ruled out of {cell}, so it is {digit}.",
    "naked-single-seen": "The row and column of {cell} already hold {seen:and}, so it is {digit}.",
    "hidden-single": "{House} has only one place for {digit}, so {cell} is {digit}.",
    "hidden-single-strip": "The {clue} at {at} must be {ways:or}, so it needs {digit}, and only {cell} "
    "can take it.",
    "only-ways": "The {clue} at {at} can only be {ways:or}, so {result}.",
    "only-ways-left": "With {placed:and} in place, the {clue} at {at} can only be {ways:or}, so {result}.",
    "no-way": "No way to complete the {clue} at {at} uses {unused:or}, so {result}.",
    "digit-missing": "No open cell of the {clue} at {at} can take {missing:or}, which leaves {ways:or}, "
    "so {result}.",
    "cell-limits": "{limited} must be {candidates:or}, which leaves {ways:or} for the {clue} at {at}, "
    "so {result}.",
    "ways-left": "The candidates in the {clue} at {at} leave only {ways:or}, so {result}.",
    "crossing-strips": "The {clue} at {at} can use {usable:or}, and the {other_clue} at {other_at} can use "
    "{other_usable:or}. They share only {digit}, so {cell} is {digit}.",
    "partners": "In the {clue} at {at} each digit needs its partner. Cell by cell, only {ways:or} is left, "
    "so {result}.",
    "at-most": "The other cells of the {clue} at {at} add up to at least {others}. That leaves {bounded} at "
    "most {bound}, so {result}.",
    "at-least": "The other cells of the {clue} at {at} add up to at most {others}. That leaves {bounded} at "
    "least {bound}, so {result}.",
    "few-orders": "Cell by cell, the {clue} at {at} can only be {ways:or}, so {result}.",
    "many-orders": "The {clue} at {at} must be {ways:or}. Try each in every order that the candidates "
    "allow: {result}.",
    "few-bends": "In the {clue} at {at} a digit can repeat only across the bend. Cell by cell, it can only "
    "be {ways:or}, so {result}.",
    "many-bends": "The {clue} at {at} must be {ways:or}, and a digit can repeat only across the bend. Try "
    "each in every order that the candidates allow: {result}.",
    "naked-subset": "In {house}, {holders:and} hold {held:and} between them, so {result}.",
    "hidden-subset": "{House} needs {held:and}, and only {holders:and} can take them, so {result}.",
    "line-left-over": "{Line} adds up to {total}. Its groups give {parts}, so {result}.",
    "line-left-over-mixed": "{Line} adds up to {total}. Its groups and digits give {parts}, so {result}.",
    "line-sticks-out": "{Line} adds up to {total}. With {outside}, which sticks out of it, it comes to "
    "{parts} = {known}, so {result}.",
    "line-equation": "{Line} adds up to {total}, and its groups and digits give {parts}. That leaves "
    "{equation}, so {result}.",
    "band-equation": "{Lines} add up to {total}, and their groups and digits give {parts}. That leaves "
    "{equation}, so {result}.",
    "region-equation": "The marked strips add up to {across} across and {down} down. The cells that they "
    "share cancel, which leaves {equation}, so {result}.",
    "group-claim": "However the {clue} at {at} is made, it puts {claimed:and} in {line}, so {result}.",
    "box-claim": "The box at {at} can put {claimed:and} only in {line}, so {result}.",
    "line-needs": "{Line} can get {needed:and} only from the {clue} at {at}. Cell by cell, that leaves "
    "{ways:or}, so {result}.",
    "line-needs-box": "{Line} can get {needed:and} only from the box at {at}, so {result}.",
    "x-wing-rows": "Rows {bases:and} can take {wanted} only in columns {covers:and}, and so use it up "
    "there: {result}.",
    "x-wing-columns": "Columns {bases:and} can take {wanted} only in rows {covers:and}, and so use it up "
    "there: {result}.",
    "x-wing-strips": "The strips {bases:and} each need {wanted}, can take it only in the strips "
    "{covers:and}, and so use it up there: {result}.",
    "line-fit": "The groups along {line} must share out its digits. The only shares that fit together are "
    "{shares:and}, so {result}.",
    "what-if": "Supposing that {supposed} is {guess} leads to a contradiction, so {result}.",
    "suppose": "Suppose that {cell} is {digit}.",
    "empty-cell": "No digit is left for {cell}.",
    "repeat": "{cell} and {twin} are both {digit}.",
    "homeless-digit": "{House} has no place left for {digit}.",
    "broken-clue": "The {clue} at {at} can no longer be made.",
    "dead-end": "No rule is broken yet, but this position cannot be completed.",
    "contradiction": "This position cannot be completed.",
    "mistake-there": "There is a mistake there.",
    "finished": "The level is finished.",
    "stuck": "No technique that the solver knows makes progress here.",
    "technique-unused": "Good play from here offers no {technique}.",
    "no-solution": "The level has no solution.",
    "several-solutions": "The level has more than one solution. Two of them differ at {cells:and}.",
    "undecided": "The search for the level's solutions reached its work limit, undecided.",
    "look-at-givens": "Look at the given digits.",
    "look-at-cells": "Look at {cells:and}.",
    "look-at-house": "Look at {house}.",
    "look-at-group": "Look at the {clue} at {at}.",
    "try-technique": "The technique is {technique}.",
}

RESULTS = {
    "answer": "{cell} is {digit}",
    "answers": "{cells:and} are {digits:and}",
    "removal": "{cells:and} cannot be {digits:or}",
    "answer-removal": "{cell} is {digit} and {others_cells:and} cannot be {others_digits:or}",
    "removals": "{cells:and} cannot be {digits:or}, and {others_cells:and} cannot be {others_digits:or}",
    "several": "{facts:and}",
}
LINES = {"row": "row {number}", "column": "column {number}"}
HOUSES = {**LINES, "box": "the box at {number}", "strip": "the strip {number}"}
BANDS = {"row": "rows {first} to {last}", "column": "columns {first} to {last}"}

_SLOTS = {"house": HOUSES, "line": LINES, "lines": BANDS, "result": RESULTS}
_FIELD = re.compile(r"\{(\w+)(?::([^{}]*))?\}")


def _expand(key: str, sentence: str) -> dict[str, str]:
    for slot, phrases in _SLOTS.items():
        if f"{{{slot}}}" in sentence or f"{{{slot.title()}}}" in sentence:
            expanded: dict[str, str] = {}
            for name, phrase in phrases.items():
                filled = sentence.replace(f"{{{slot}}}", phrase)
                filled = filled.replace(f"{{{slot.title()}}}", phrase[0].upper() + phrase[1:])
                expanded |= _expand(f"{key}.{name}", filled)
            return expanded
    return {key: sentence}


@cache
def _table() -> dict[str, tuple[str, list[str]]]:
    """Each whole sentence with its fields numbered, and the names that they had."""
    table = {}
    for short_key, short in SENTENCES.items():
        for key, sentence in _expand(short_key, short).items():
            fields = list(dict.fromkeys(match[1] for match in _FIELD.finditer(sentence)))
            for number, field in enumerate(fields):
                sentence = re.sub(rf"\{{{field}\b", f"{{{number}", sentence)
            table[key] = sentence, fields
    return table


def templates() -> dict[str, str]:
    """The English for each `template` that a move can have, for a game to reword or translate."""
    return {key: sentence for key, (sentence, _) in _table().items()}


def arguments_for(key: str, facts: Mapping[str, object]) -> tuple[str, ...]:
    values = (facts[field] for field in _table()[key][1])
    return tuple(", ".join(map(str, value)) if isinstance(value, list) else str(value) for value in values)


def render(key: str, args: Sequence[str], wording: Mapping[str, str]) -> str:
    def fill(field: re.Match[str]) -> str:
        head, comma, last = args[int(field[1])].rpartition(", ")
        return f"{head} {field[2]} {last}" if comma and field[2] else head + comma + last

    return _FIELD.sub(fill, wording.get(key) or _table()[key][0])


def check_wording(wording: Mapping[str, str]) -> None:
    for key, sentence in wording.items():
        if key not in _table():
            raise InputError(f"{key!r:.60} is not a template; `levelsmith templates` lists them")
        if not isinstance(sentence, str):
            raise InputError(f"{key}: must be text")
        numbers = [str(number) for number in range(len(_table()[key][1]))]
        for field in _FIELD.finditer(sentence):
            if field[1] not in numbers:
                raise InputError(
                    f"{key}: has no argument {field[0]:.40}; it takes {len(numbers)}, from {{0}}"
                )
