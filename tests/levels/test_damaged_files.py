"""Whatever is done to a file, reading it gives sound levels or one plain line.

FUZZ_ROUNDS=100000 turns this quick seeded run into a long one.
"""

import os
import random
import re

import pytest

from levels import InputError, Pack, level_id, read_pack, write_pack
from levels.files.formats.json_writer import header_json, level_json
from levels.files.reading import open_levels
from levels.position import with_position
from levels.validation import validate
from tests.levels import samples
from tests.levels.test_other_programs import TEXTS
from tests.levels.test_typed_kinds import CLUES, GRID, LISTED, PRINTED, RULES

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "160"))
LEVELS = [samples.WITH_EVERY_FIELD, samples.KAKURO]
HEADER = header_json(Pack((), {"seed": "7"}), 1)
FILES = {
    "pack": HEADER[:-1] + ',"levels":[\n' + ",\n".join(map(level_json, LEVELS)) + "\n]}\n",
    "lines": "\n".join([HEADER, *map(level_json, LEVELS)]),
    "keen": f"{samples.SQUARE_KEEN}\n" * 2,
    "puzzlink": f"{samples.KAKURO_ADDRESS}\nkakuro/3/3/l30m.l4d3e4\n",
    "kakuro": f"{samples.KAKURO_COMMAS}\n{samples.KAKURO_SLASHES}",
    "square": f"Title\n{samples.SQUARE_TEXT}" * 2,
    "sudoku": f"{samples.SUDOKU_LINE},{samples.SUDOKU_SOLUTION}\n",
    "kinds": f"{GRID}{CLUES}{LISTED}\nleast 1 r4c1 r4c2\n\n{samples.KILLER_TEXT}",
    "layout": f"{GRID}\nTitle\n{GRID}A=?x\nleast B=?\n{LISTED}\n\n? ?\\ 3\\\n\\? _ _\n? _ _\n",
    "signs": f"{PRINTED}\n{PRINTED}",
    "solo": "2x2:a3_1j2b\n4jk:p,c_c_cabcdd,aaa__baa__a__a__,3a8a4_6c9_6c4a\n",
    **TEXTS,
}
SCRAPS = [
    *"0123456789 \t\n\r,;:.-_\\/#%+x=[]{}\"'ayzAZ×²٣ßİ\0\x85\ufeff",
    *["?", "<", ">", "U", "^", "v", "r1", "r1c1", "r0c0", "boxes", "cage", "same"],
    *["-1", "64", "6.0", "1e999", "NaN", "null", "true", "[]", "{}", '""', '"\\ud800"', "9" * 12, "9" * 5000],
]


def damaged(text, dice):
    pieces = re.findall(r'"\w*"|\d+|.', text, re.DOTALL) if dice.random() < 0.7 else list(text)
    for _ in range(dice.choice([1, 1, 2, 5])):
        start = dice.randrange(len(pieces) + 1)
        copied = pieces[dice.randrange(len(pieces) + 1) :][: dice.choice([1, 1, 8, 40])]
        new = dice.choice([[], [dice.choice(SCRAPS)], [dice.choice(SCRAPS)], copied])
        pieces[start : start + dice.choice([0, 1, 1, 1, 1, 3, 10, len(pieces)])] = new
    return "".join(pieces)


def assert_plain(error):
    assert len(str(error).splitlines()) == 1
    assert len(str(error).encode()) < 600


@pytest.mark.parametrize("name", FILES)
def test_damaged_files(name, tmp_path):
    dice, path, sound = random.Random(name), tmp_path / "damaged", set()
    layouts = name == "layout"
    for _ in range(ROUNDS // 2 if name in TEXTS else ROUNDS):
        data = damaged(FILES[name], dice).encode(dice.choice(["utf-8"] * 6 + ["utf-16", "cp1252"]), "replace")
        path.write_bytes(data[: dice.choice([None] * 9 + [-1])])
        try:
            with open_levels(path, RULES, layouts=layouts) as stream:
                found = [level for _, level in stream]
        except InputError as error:
            found = [error]
        assert found
        for level in found:
            if isinstance(level, InputError):
                assert_plain(level)
            else:
                sound.add(level)
    assert sound
    if layouts:  # A pack has no place for their free clues.
        return
    again = read_pack(write_pack(Pack(sound), tmp_path / "again.jsonl"))
    assert [*map(level_id, again)] == [*map(level_id, sound)]


@pytest.mark.parametrize("level", [samples.SQUARE, samples.KAKURO], ids=["square", "kakuro"])
def test_damaged_positions(level):
    dice = random.Random(1)
    for _ in range(ROUNDS):
        field = dice.choice(["entries", "marks"])
        text = damaged(
            dice.choice(["r2c2=3 r3c3=1", "r2c2=124, r2c3=34", "1.3./..2./..../....", "1./.1"]), dice
        )
        try:
            placed = with_position(level, **{field: text})
        except InputError as error:
            assert_plain(error)
        else:
            validate(placed)
