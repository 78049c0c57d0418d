"""What a release wrote, every later one reads. Never remake these files: add a folder for a new format."""

import json
import subprocess
import sys
from pathlib import Path

import attrs
import pytest

from levelsmith import level_id, read_model, read_pack, write_pack

FOLDER = Path(__file__).parent / "fixtures" / "format-1"
IDS = json.loads((FOLDER / "ids.json").read_text())


def levelsmith(*arguments):
    done = subprocess.run([sys.executable, "-m", "levelsmith", *arguments], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def stored_levels(path):
    text = path.read_text()
    if path.suffix == ".jsonl":
        return [json.loads(line) for line in text.splitlines()[1:]]
    return json.loads(text)["levels"]


@pytest.mark.parametrize("name", IDS)
def test_a_pack_opens_whole_with_its_ids(name, tmp_path):
    pack = read_pack(FOLDER / name)
    assert [level_id(level) for level in pack] == [level.id for level in pack] == IDS[name]
    again = stored_levels(write_pack(pack, tmp_path / name))
    for level, stored in zip(again, stored_levels(FOLDER / name), strict=True):
        assert level.items() >= stored.items()


@pytest.mark.parametrize("name", IDS)
def test_a_pack_checks(name):
    assert f"{len(IDS[name])} levels checked, no faults" in levelsmith("check", FOLDER / name)


@pytest.mark.parametrize("name", ["square.json", "kakuro.json", "stream.jsonl"])
def test_a_pack_can_be_extended(name, tmp_path):
    levelsmith("generate", "--extend", FOLDER / name, "--count", "1", "--seed", "3", "--out", tmp_path / name)
    assert read_pack(tmp_path / name)[:-1] == read_pack(FOLDER / name).levels


def test_a_plan_keeps_its_shipped_campaign(tmp_path):
    shipped, out = FOLDER / "campaign.json", tmp_path / "again.json"
    levelsmith("campaign", FOLDER / "plan.toml", "--extend", shipped, "--out", out)
    assert read_pack(out).levels == read_pack(shipped).levels


def test_a_model_keeps_its_weights():
    assert attrs.astuple(read_model(FOLDER / "model.toml"))[:7] == (263, 792, 1747, 3325, 89, 162, 77)
