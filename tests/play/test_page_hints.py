"""Hints as the page shows them."""

import attrs
import pytest

from levels.geometry import cell_name
from tests.play.samples import BENT, KAKUROS, SQUARES, VECTOR_LEVELS, VECTORS

# Clicking from inside the page, because a level takes hundreds of taps. Each hint gives the digits it added.
TAKE_EVERY_HINT = """() => {
  const filled = () => [...document.querySelectorAll(".digit")].filter((node) => node.textContent).length;
  const shown = (id) => document.getElementById(id).checkVisibility();
  const click = (id) => document.getElementById(id).click();
  const hints = [];
  while (!shown("won") && hints.length < 200) {
    const before = filled();
    const texts = [];
    click("hint");
    for (;;) {
      texts.push(document.getElementById("hint-text").textContent);
      if (!shown("hint-next")) break;
      click("hint-next");
    }
    click("hint-answer");
    hints.push({ added: filled() - before, texts });
  }
  return hints;
}"""


def at_vector(wanted):
    """A level that opens at the position of a published vector, and that vector's hint."""
    for vector in VECTORS:
        level, hint = VECTOR_LEVELS[vector["level"]], vector["hint"]
        givens = [group.cells[0] for group in level.groups if group.kind == "equals"]
        right = all(
            entry in (0, digit) for entry, digit in zip(vector["entries"], level.solution, strict=False)
        )
        if right and all(vector["entries"][cell] for cell in givens) and wanted(level, hint):
            marks = [map(int, digits) for digits in vector["marks"]]
            return attrs.evolve(level, entries=vector["entries"], marks=marks), hint
    raise LookupError("no vector is of that kind")


@pytest.mark.parametrize("level", [SQUARES[3], KAKUROS[0]], ids=lambda level: level.game)
def test_hints_alone_finish_a_level_one_digit_at_a_time(visit, level):
    player = visit(level).start()
    empty = player.empty
    hints = player.page.evaluate(TAKE_EVERY_HINT)
    assert [hint["added"] for hint in hints] == [1] * len(empty)
    assert all(text.endswith(".") and "undefined" not in text for hint in hints for text in hint["texts"])
    assert tuple(player.entries) == level.solution
    assert player.export()[1][3:] == ["1", str(len(empty)), "0"]


def test_the_three_strengths(visit):
    level, hint = at_vector(lambda level, hint: len(hint["moves"]) > 2)
    player = visit(level).start()
    entries, marks = player.entries, player.marks

    player.press("Hint")
    assert player.page.is_visible("#row-numbers")
    assert (player.entries, player.marks) == (entries, marks)
    assert not player.cells(".target")

    player.press("Explain")
    assert player.cells(".marks s")
    while player.page.is_visible("#hint-next"):
        player.press("Next")
    assert player.page.inner_text("#hint-text") == level.walkthrough[hint["moves"][-1]].text
    assert player.cells(".target") == [hint["cell"]]
    assert player.entries == entries

    player.press("Fill it in")
    entries[hint["cell"]] = hint["digit"]
    assert player.entries == entries
    marks = player.marks
    for index in hint["moves"]:
        for removal in level.walkthrough[index].removals:
            assert entries[removal.cell] or marks[removal.cell]
            assert str(removal.digit) not in marks[removal.cell]


def test_eliminations_that_were_skipped_are_not_taken_as_shown(visit):
    level, hint = at_vector(lambda level, hint: len(hint["moves"]) > 1)
    player = visit(level).start()
    marks = player.marks
    player.press("Hint")
    player.press("Close the hint")
    player.press("Hint")
    player.press("Fill it in")
    assert player.entries[hint["cell"]] == hint["digit"]
    player.press("Erase")
    assert player.marks == marks
    assert player.export()[1][4] == "1"  # Asking twice about one digit is one hint.


def test_a_what_if_is_played_on_the_board_and_then_taken_off(visit):
    level, _ = at_vector(lambda level, hint: any(level.walkthrough[index].steps for index in hint["moves"]))
    player = visit(level).start()
    entries = player.entries
    player.press("Hint")
    supposed = []
    while player.page.is_visible("#hint-next"):
        player.page.click("#hint-next")
        supposed += player.cells(".supposed")
    assert supposed
    assert player.entries == entries


def test_a_wrong_digit_comes_first_if_the_player_wants_to_be_told(visit):
    player = visit(BENT).start()
    player.write(0, 1)
    player.write(12, 4)
    player.press("Hint")
    player.press("Explain")
    assert player.page.inner_text("#hint-text") == f"The 4 in {cell_name(12, 4)} is wrong."
    player.press("Erase it")
    assert player.entries[12] == 0

    player.press("Undo")
    player.choose("Hints point out wrong digits")
    player.press("Hint")
    player.press("Fill it in")
    assert (player.entries[1], player.entries[12]) == (2, 4)


def test_a_level_with_no_known_solution_has_no_hint_but_can_be_won(visit):
    player = visit(attrs.evolve(BENT, solution=())).start()
    player.level = BENT
    player.press("Hint")
    assert "No hint" in player.page.text_content("#toast")
    player.type_solution()
    assert player.won
