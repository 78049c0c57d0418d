import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import typer
from typer.testing import CliRunner

from levelsmith import EffortModel, InputError, read_model, read_pack, write_model, write_pack
from levelsmith.calibration.trial import spearman
from levelsmith.commands.calibrate import calibrate
from levelsmith.commands.solve import solve
from solver.effort.weights_file import weights_record
from tests.calibration.studio import TRUTH, as_csv, levels, simulate, true_seconds


@pytest.fixture(autouse=True)
def studio(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_pack(levels(), "pack.json")
    Path("times.csv").write_text(as_csv(simulate(true_seconds())), newline="")


def run(words):
    app = typer.Typer()
    app.command()(calibrate)
    app.command()(solve)
    result = CliRunner().invoke(app, words.split(), catch_exceptions=False)
    assert result.exit_code == 0, result.stderr
    return result


def test_the_commands_in_the_docs_reorder_a_pack_as_its_players_found_it():
    page = (Path(__file__).parents[2] / "docs" / "effort.md").read_text(encoding="utf-8")
    commands = [line for line in page.splitlines() if line.startswith(("levelsmith cal", "levelsmith solve"))]
    calibration, _ = (run(command.removeprefix("levelsmith ")) for command in commands)
    assert "The fit is better" in calibration.stdout
    assert "2,160 plays of 180 levels by 12 named players" in calibration.stdout
    truth = dict(zip((level.id for level in levels()), true_seconds(), strict=True))
    seconds = np.array([truth[level.id] for level in read_pack("tuned.json")])
    assert len(seconds) == len(truth)
    assert spearman(seconds, np.arange(len(seconds))) > 0.995


def test_it_starts_from_the_packs_weights_and_writes_over_no_model_unasked():
    write_pack(levels(), "pack.json", generator=weights_record(TRUTH))
    Path("model.toml").write_text("mine")
    assert "no better" in run("calibrate pack.json times.csv").stdout
    assert read_model("model-2.toml") == TRUTH
    assert Path("model.toml").read_text() == "mine"


def test_a_model_on_standard_output_is_alone_there():
    write_model(TRUTH, "start.toml")
    result = run("calibrate pack.json times.csv --model start.toml --out -")
    Path("piped.toml").write_text(result.stdout)
    assert read_model("piped.toml") == TRUTH != EffortModel()
    assert "cross-validated" in result.stderr


def test_surprising_levels_are_listed_by_place_and_id():
    seconds = true_seconds(EffortModel())
    seconds[[7, 8]] *= 6, 3
    Path("times.csv").write_text(as_csv(simulate(seconds[:40])), newline="")
    shown = run("calibrate pack.json times.csv --top 1").stdout
    assert f"8  {levels()[7].id}" in shown.split("Far harder than scored: 2 levels")[1]
    assert "and 1 more" in shown
    assert "few levels" in shown


def test_too_few_times_give_no_model():
    Path("times.csv").write_text(as_csv(simulate(true_seconds()[:5])), newline="")
    command = [sys.executable, "-m", "levelsmith", "calibrate", "pack.json", "times.csv"]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 1
    assert "error: too few times" in result.stderr
    assert not Path("model.toml").exists()


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("pack.json missing.csv", "missing.csv: cannot read it: no such file"),
        ("pack.json times.csv --out times.csv", "--out: times.csv is the times file"),
        ("pack.json pack.json", "pack.json: there is no header"),
    ],
)
def test_bad_files_are_named(words, message):
    with pytest.raises(InputError, match=message):
        run(f"calibrate {words}")
