"""Updates to packs of the newer kinds, boxes and a studio's rules."""

import shutil
from pathlib import Path

import pytest

from levelsmith import read_pack

SHIPPED = Path(__file__).parents[1] / "fixtures" / "format-2"


@pytest.fixture(autouse=True)
def shipped(run):
    shutil.copytree(SHIPPED, ".", dirs_exist_ok=True)


def kinds_in(level):
    return {group.kind for group in level.groups} - {"equals"}


@pytest.mark.parametrize(
    "line",
    [
        "generate --extend walkthroughs.jsonl",
        "replace walkthroughs.jsonl --level 1",
        "replace campaign.json --level 6",
        "campaign campaign.json --remake",
    ],
)
def test_a_missing_rules_file_is_named_as_the_cause(refused, line):
    assert "largest); give their --rules" in refused(f"{line} --out new.json")


def test_an_extension_drops_what_cannot_go_with_its_flags(do):
    do("generate --size 4 --boxes --kinds sum,far --require far --rules rules.py --count 1 --out p.json")
    do("generate --extend p.json --kinds sum --count 1 --out p.json")
    do("generate --extend p.json --size 5 --count 1 --out p.json")
    assert [*map(kinds_in, read_pack("p.json")[1:])] == [{"sum", "box"}, {"sum"}]


def test_replacements_of_every_kind_are_made_again(do):
    for level in (1, 5, 6, 7):
        do(f"replace campaign.json --level {level} --rules rules.py --out campaign.json")
    pack = read_pack("campaign.json")
    assert kinds_in(pack[4]) == {"cage", "box"} and kinds_in(pack[6]) >= {"far", "between"}
    assert pack[5].teaches in kinds_in(pack[5])
    do("campaign plan.toml --extend campaign.json --out longer.json")
    do("campaign longer.json --remake --rules rules.py --out again.json")
    assert [read_pack("again.json")[at] for at in (0, 4, 5, 6)] == [pack[at] for at in (0, 4, 5, 6)]
