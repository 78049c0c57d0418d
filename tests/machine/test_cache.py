import os
import subprocess
import sys

import pytest

MAIN = "from solver.machine import compiled; from outer import answer; print(compiled(answer)(1))"
OUTER = """
from inner import step
from solver.machine import kernel
@kernel
def answer(number: int) -> int:
    return step(number)
"""
INNER = """
from solver.machine import kernel
SIZE = {}
@kernel
def step(number: int) -> int:
    return number + SIZE
"""


@pytest.fixture
def start(tmp_path):
    (tmp_path / "outer.py").write_text(OUTER)
    (tmp_path / "inner.py").write_text(INNER.format(41))

    def start(cache="cache"):
        env = os.environ | {"LEVELSMITH_CACHE": str(tmp_path / cache), "PYTHONDONTWRITEBYTECODE": "1"}
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        return subprocess.Popen([sys.executable, "-c", MAIN], cwd=tmp_path, env=env, text=True, **pipes)

    return start


def outcome(process):
    printed, said = process.communicate()
    return printed.strip(), said.count("Compiling")


def test_code_is_compiled_once_and_again_only_when_it_is_damaged_or_edited(start, tmp_path):
    assert [outcome(process) for process in [start(), start()]] in (
        [("42", 1), ("42", 1)],
        [("42", 1), ("42", 0)],
        [("42", 0), ("42", 1)],
    )
    assert outcome(start()) == ("42", 0)

    (stored,) = (tmp_path / "cache").iterdir()
    damaged = bytearray(stored.read_bytes())
    damaged[len(damaged) // 2] ^= 1
    stored.write_bytes(damaged)
    assert outcome(start()) == ("42", 1)
    assert outcome(start()) == ("42", 0)

    (tmp_path / "inner.py").write_text(INNER.format(99))
    assert outcome(start()) == ("100", 1)


def test_a_cache_that_cannot_be_written_only_costs_time(start):
    printed, said = start("outer.py/cache").communicate()
    assert printed == "42\n"
    assert "Set LEVELSMITH_CACHE" in said
