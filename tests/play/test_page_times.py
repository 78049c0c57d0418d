"""What a playtest records and exports, and that a pack's text stays text."""

import attrs

from levels import CellDigit, PlayAction, level_id
from tests.play.samples import BENT, KAKUROS, SQUARES

HEADER = ["level", "seconds", "player", "completed", "hints", "mistakes"]


def stop_time(page):
    page.clock.install(time=0)
    page.clock.pause_at(3600)


def test_the_export_has_a_row_for_each_level_played(visit):
    player = visit(BENT, KAKUROS[0], SQUARES[0]).start()
    player.write(0, 2)
    player.page.reload()
    player.write(0)
    player.type_solution()
    player.press("Play again")
    player.write(0, 3)  # A replay is not recorded.
    player.leave()
    player.start(2).press("Hint")
    header, finished, left = player.export('Zoë, "Z"')
    assert header == HEADER
    assert finished[:1] + finished[2:] == [level_id(BENT), 'Zoë, "Z"', "1", "0", "1"]
    assert left[:1] + left[2:] == [KAKUROS[0].id, 'Zoë, "Z"', "0", "1", "0"]


def test_the_clock_counts_only_active_time(visit):
    player = visit(BENT, prepare=stop_time).start()
    clock = player.page.clock
    clock.run_for(20_000)
    player.press("Pause")
    clock.run_for(30_000)
    player.press("Resume")
    clock.fast_forward(3_600_000)  # The phone sleeps.
    clock.run_for(5_000)
    player.page.reload()
    player.leave()
    clock.run_for(30_000)
    assert player.export()[1][1] == "25"


def test_a_player_who_walks_away_is_paused(visit):
    player = visit(BENT, prepare=stop_time).start()
    player.page.clock.run_for(200_000)
    assert not player.page.is_visible("#board")
    player.press("Resume")
    assert player.page.inner_text("#clock") == "3:00"


def test_a_new_player_starts_afresh_under_a_new_name(visit):
    player = visit(BENT).start()
    player.write(0, 1)
    first = player.export()[1][2]
    player.page.once("dialog", lambda dialog: dialog.accept())
    player.press("Export times")
    player.press("New player")
    assert player.start().entries[0] == 0
    player.write(0, 1)
    assert player.export()[1][2] not in ("", first)


def test_no_field_is_exported_as_a_formula(visit):
    ids = ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "a;=1"]
    player = visit(*(attrs.evolve(BENT, id=name) for name in ids))
    for number in range(len(ids)):
        player.start(number + 1).keys("1")
        player.leave()
    rows = player.export("=A1")[1:]
    assert [row[0] for row in rows] == ["'=1+1", "'+1", "'-1", "'@SUM(A1)", "\t'=1", "a;'=1"]
    assert {row[2] for row in rows} == {"'=A1"}


def test_text_from_a_pack_stays_text(visit):
    text = "</script><!--<img src=x> $pack \u2028&amp;"
    move = PlayAction(text, answers=(CellDigit(0, 1),), text=text)
    level = attrs.evolve(BENT, id=text, chapter=text, grade=text, walkthrough=[move])
    player = visit(level, title=text)
    assert player.page.text_content("#pack-title") == player.page.text_content("#tiles h2") == text
    player.start().press("Hint")
    player.press("Explain")
    assert player.page.text_content("#hint-text") == text
    assert not player.page.locator("img").count()
    assert player.export()[1][0] == text
