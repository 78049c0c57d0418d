"""Other people's programs as judges: Keen for square levels, and pzpr for Kakuro."""

import json
import os
import shutil
import subprocess
from itertools import islice
from pathlib import Path

import attrs
import pytest

from levels import Group, Level, level_id, read_pack
from levels.files.formats.keen import write_keen
from levels.files.formats.puzzlink import write_puzzlink
from levels.files.formats.text import read_typed
from levels.geometry import line_cells
from levels.kinds import value_of
from levelsmith import Settings, Solver, generate
from tests.peers import needs

HERE = Path(__file__).parent
ALL_KINDS = ("sum", "product", "difference", "quotient")
DRAWN_KAKURO = r"""
  \     4\    9\     \     \
  \3     _     _   24\   17\
  \20    _     _     _     _
  \      \23   _     _     _
  \      \     \8    _     \
"""


@pytest.fixture(scope="module")
def keen():
    places = os.pathsep.join([*os.get_exec_path(), "/usr/games"])
    program = needs(shutil.which("sgt-keen", path=places), "Keen is missing: install sgt-puzzles")
    return lambda *arguments: subprocess.run(
        [program, *arguments], capture_output=True, text=True, check=False
    )


@pytest.fixture(scope="module")
def pzpr():
    node = needs(shutil.which("node"), "Node is missing")
    needs((HERE / "node_modules" / "pzpr").is_dir(), "pzpr is missing: run npm install --prefix tests")

    def judge(*levels):
        cases = [
            {"address": write_puzzlink(level), "columns": level.columns, "digits": level.solution}
            for level in levels
        ]
        return json.loads(
            subprocess.check_output([node, HERE / "pzpr_judge.js"], input=json.dumps(cases), text=True)
        )

    return judge


def is_unique(keen, level):
    return keen("--test-solve", "--generate", "1", write_keen(level)).returncode == 0


@pytest.mark.parametrize("size", range(4, 10))
@pytest.mark.parametrize("kinds", [("sum",), ALL_KINDS], ids=["sums", "mixed"])
def test_keen_finds_our_covered_levels_unique(keen, size, kinds):
    for level in islice(generate(Settings(size=size, cover=True, kinds=kinds), seed=1), 5):
        assert is_unique(keen, level), write_keen(level)


def test_keen_can_say_no(keen):
    rows = [Group("sum", range(start, start + 4), 10) for start in range(0, 16, 4)]
    assert not is_unique(keen, Level("square", 4, 4, 4, rows))


@pytest.mark.parametrize("size", [4, 5, 6, 7, 9])
@pytest.mark.parametrize("grade", ["de", "dn", "dh", "dx"])
def test_we_solve_keens_levels(keen, size, grade):
    game_ids = keen("--generate", "5", f"{size}{grade}#1").stdout.split()
    assert len(game_ids) == 5
    for game_id in game_ids:
        level = Solver().solve(read_pack(game_id)[0])
        assert level.grade != "unsolved", game_id
        assert write_keen(level) == game_id
        for line in range(2 * size):
            assert {level.solution[cell] for cell in line_cells(level, line)} == set(range(1, size + 1))
        for group in level.groups:
            assert value_of(group.kind, [level.solution[cell] for cell in group.cells]) == group.value


def test_pzpr_opens_our_kakuro_and_accepts_only_our_solution(pzpr):
    [(_, drawn)] = read_typed(DRAWN_KAKURO.splitlines())
    level = Solver().solve(drawn)
    right, wrong = pzpr(
        level, attrs.evolve(level, solution=[digit and 10 - digit for digit in level.solution])
    )
    assert (right["solved"], wrong["solved"]) == (True, False)
    assert read_pack(right["address"])[0] == drawn


def test_pzpr_accepts_generated_kakuro(pzpr):
    levels = [next(generate(Settings(game="kakuro", size=size), seed=1)) for size in (6, 10, (8, 12))]
    for level, verdict in zip(levels, pzpr(*levels), strict=True):
        assert verdict["solved"]
        assert level_id(read_pack(verdict["address"])[0]) == level.id
