import json
from pathlib import Path

import pytest

from levelsmith import Settings, generate, write_pack

COMMANDS = [["solve"], ["solve", "--order", "effort"], ["convert"], ["generate", "--count", "1", "--extend"]]


@pytest.mark.parametrize("command", COMMANDS, ids=" ".join)
def test_a_studios_own_keys_are_never_lost_in_silence(run, command):
    path = write_pack(generate(Settings(size=4), 1, count=2), Path("pack.json"))
    code, _, messages = run(*command, "pack.json", "--out", "pack.json")
    assert (code, "warning" in messages) == (0, False)

    pack = json.loads(path.read_text())
    pack["levels"][1]["title"] = "The harbour"
    pack["levels"][0]["groups"][0]["sprite"] = 3
    path.write_text(json.dumps(pack))
    code, _, messages = run(*command, "pack.json", "--out", "./pack.json")
    assert (code, json.loads(path.read_text())) == (2, pack)
    assert "('sprite', 'title'); give --out another name" in messages

    code, _, messages = run(*command, "pack.json", "--out", "new.json")
    assert code == 0
    assert "warning: pack.json: keys that Levelsmith does not know" in messages


def test_a_hint_does_not_replace_a_level_that_has_keys_of_its_own(run):
    path = write_pack(generate(Settings(size=4), 1, count=1), Path("level.json"))
    text = path.read_text().replace('"game"', '"title":"The harbour","game"')
    path.write_text(text)
    code, _, messages = run("hint", "level.json", "--out", "level.json")
    assert (code, path.read_text()) == (2, text)
    assert "('title'); give --out another name" in messages
