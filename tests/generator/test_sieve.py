"""Sifting and skimming say what playing every move would."""

import pytest

from generator import Settings, generate
from generator.maker import Maker

REQUESTS = [
    {"size": 5, "grade": "easy", "kinds": "sum,product,difference"},
    {"size": 7},
    {"size": 5, "grade": "hard"},
    {"size": 6, "boxes": True, "kinds": "cage,run,same"},
    {"size": 6, "grade": "easy", "kinds": "less,even,cage"},
    {"size": 6, "grade": "medium", "kinds": "less,odd,hidden", "symmetry": "mirror"},
    {"size": 9, "boxes": True, "kinds": "cage,less", "group_size": "2-8"},
]


@pytest.mark.parametrize("fields", REQUESTS, ids=str)
def test_the_levels_are_those_that_the_ladder_alone_makes(monkeypatch, fields):
    settings = Settings(**fields)
    count = 4 if settings.size == 9 else 20
    sifted = list(generate(settings, 1, count=count))
    set_up = Maker.__init__

    def without_sieve(maker, *arguments):
        set_up(maker, *arguments)
        assert maker.site.skims
        assert maker.site.sifted_rungs > 0
        maker.site.skims, maker.site.sifted_rungs = False, 0

    monkeypatch.setattr(Maker, "__init__", without_sieve)
    assert list(generate(settings, 1, count=count)) == sifted
