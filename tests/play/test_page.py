"""Playing the page in Chromium, on a phone unless it says otherwise."""

from collections import Counter
from itertools import combinations

import attrs
import pytest
from playwright.sync_api import expect

from levels import Group, Level
from levels.geometry import open_cells
from tests.play.samples import BENT, KAKUROS, SQUARES
from tests.play.visitor import DESKTOP


@pytest.mark.parametrize("level", [SQUARES[0], KAKUROS[0]], ids=lambda level: level.game)
def test_a_level_is_finished_by_hand(visit, level):
    player = visit(level, BENT).start()
    for cell in player.empty:
        player.write(cell, level.solution[cell])
    assert player.won
    assert tuple(player.entries) == level.solution
    player.page.click("#next-level")
    expect(player.page.locator("#level-name")).to_have_text("Level 2")
    player.page.go_back()
    player.leave()
    assert player.page.inner_text("#solved-count") == "1 of 2 solved"


def test_a_level_is_finished_by_keyboard_on_a_desktop(visit):
    player = visit(BENT, **DESKTOP).start()
    player.keys("Shift+Digit2", "n", "1", "n")
    assert player.marks[0] == "12"
    player.type_solution()
    assert player.won


def test_a_digit_crosses_out_marks_until_it_is_erased(visit):
    player = visit(BENT).start()
    player.press("Notes")
    player.write(1, 1, 2, 3, 3)
    player.write(5, 1)
    player.press("Notes")
    player.write(0, 1)
    assert (player.marks[1], player.marks[5]) == ("2", "1")
    player.press("Erase")
    assert player.marks[1] == "12"


def test_the_three_ways_of_checking(visit):
    player = visit(BENT).start()
    player.write(12, 4)  # Wrong, but it breaks no rule.
    player.write(0, 1)
    player.write(1, 1)
    assert player.cells(".wrong") == [0, 1]
    assert player.page.locator(".clue.broken").all_text_contents() == ["3+"]
    player.choose("Wrong digits")
    assert player.cells(".wrong") == [0, 1, 12]
    player.choose("Off")
    assert not player.page.locator(".wrong, .broken").count()


def test_undo_redo_and_going_back_to_the_last_correct_position(visit):
    player = visit(BENT).start()
    start = player.entries
    player.write(0, 1)
    correct = player.entries
    player.write(12, 4)
    player.write(1, 2)
    astray = player.entries
    player.choose("Back to my last correct position")
    assert player.entries == correct
    player.press("Undo")
    assert player.entries == start
    for _ in range(3):
        player.press("Redo")
    assert player.entries == astray
    player.choose("Clear the board")
    assert player.entries == start


def test_a_given_cannot_be_changed(visit):
    player = visit(BENT).start()
    player.write(11, 2)
    player.press("Erase")
    assert player.entries[11] == 1


def test_progress_history_and_settings_survive_a_reload(visit):
    player = visit(SQUARES[0], BENT).start(2)
    player.write(0, 1)
    player.choose("Fill in all notes")
    player.choose("Dark")
    before = player.entries, player.marks
    player.page.reload()
    assert (player.entries, player.marks) == before
    assert player.page.locator("html.dark").count()
    player.press("Undo")
    assert player.entries[0] == 1
    assert not any(player.marks)


def test_a_mirrored_copy_with_the_same_id_has_its_own_progress(visit):
    groups = [attrs.evolve(group, cells=[cell ^ 3 for cell in group.cells]) for group in BENT.groups]
    player = visit(BENT, Level("square", 4, 4, 4, groups)).start()
    player.write(0, 1)
    player.leave()
    assert player.start(2).entries[0] == 0


def test_a_browser_that_refuses_storage_still_plays_and_says_so(visit):
    refusal = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied'); } })"
    player = visit(BENT, prepare=lambda page: page.add_init_script(refusal)).start()
    assert "will not save" in player.page.text_content("#toast")
    player.write(0, 1)
    player.leave()
    assert player.start().entries[0] == 1


def test_combinations_allow_a_repeat_only_round_a_bend(visit):
    player = visit(BENT).start()
    chips = player.page.locator(".chip")
    player.write(5)
    assert chips.all_text_contents() == ["123"]  # The given 1 in row 3 rules out 1-4-1.
    player = visit(attrs.evolve(BENT, groups=BENT.groups[:5])).start()
    chips = player.page.locator(".chip")
    player.write(5)
    assert chips.all_text_contents() == ["114", "123"]
    player.write(9, 4)
    assert chips.all_text_contents() == ["411"]


def test_a_kakuro_cell_lists_the_combinations_of_both_its_strips(visit):
    level = KAKUROS[0]
    strips = [group for group in level.groups if open_cells(level)[0] in group.cells]
    player = visit(level).start()
    shown = Counter(player.page.locator(".chip").all_text_contents())
    assert shown == Counter(
        "".join(map(str, digits))
        for strip in strips
        for digits in combinations(range(1, 10), len(strip.cells))
        if sum(digits) == strip.value
    )


def test_every_rule_fits_on_one_screen(visit):
    page = visit(BENT).page
    page.click("#continue")
    expect(page.locator("#rules-dialog")).to_contain_text("may repeat round a bend")
    expect(page.locator("#rules-dialog dt:visible")).to_have_count(4)
    assert page.eval_on_selector("#rules-dialog", "node => node.scrollHeight <= node.clientHeight")


def test_a_nine_by_nine_and_its_keypad_fit_a_phone(visit):
    page = visit(Level("square", 9, 9, 9, [Group("sum", [0, 1], 3)])).start().page
    boxes = page.eval_on_selector_all(".open, .key", "nodes => nodes.map(n => n.getBoundingClientRect())")
    assert len(boxes) == 81 + 9
    assert all(
        b["left"] >= 0 and b["right"] <= 360 and b["bottom"] <= 640 and b["width"] >= 36 for b in boxes
    )


def test_a_large_kakuro_scrolls_to_the_selected_cell_and_zooms(visit):
    corners = [31 * row + column for row in range(1, 30, 3) for column in range(1, 30, 3)]
    pairs = ((0, 1, 3), (31, 32, 4), (0, 31, 4), (1, 32, 3))
    strips = [Group("strip", [corner + a, corner + b], value) for corner in corners for a, b, value in pairs]
    player = visit(Level("kakuro", 31, 31, 9, strips)).start()
    first, last = player.cell(32), player.cell(corners[-1] + 32)
    assert first.bounding_box()["width"] >= 36
    player.keys("ArrowUp", "ArrowLeft")
    expect(last).to_be_in_viewport(ratio=1)
    expect(first).not_to_be_in_viewport()
    while player.page.is_enabled("#zoom-out"):
        player.press("Zoom out")
    expect(first).to_be_in_viewport()
    expect(last).to_be_in_viewport()

    small = first.bounding_box()["width"]
    player.pinch(30, 60, 90)
    assert first.bounding_box()["width"] == 3 * small
