"""Measure the budgets in docs/tuning.md again, and redraw docs/campaign.png from the example plan."""

import argparse
import re
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
COMMAND_AND_TABLE = re.compile(r"(```sh\nlevelsmith (tune [^\n]*-budgets)\n```\n\n)(?:\|[^\n]*\n)+")


def levelsmith(*arguments: str | Path) -> str:
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "levelsmith", *map(str, arguments)]
        return subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, text=True, check=True).stdout


def measure_budgets() -> None:
    """Each table is the output of the command above it."""
    page = ROOT / "docs" / "tuning.md"
    text = page.read_text(encoding="utf-8")
    text = COMMAND_AND_TABLE.sub(lambda found: found[1] + levelsmith(*shlex.split(found[2])), text)
    page.write_text(text, encoding="utf-8")


def plot_campaign() -> None:
    levelsmith("campaign", ROOT / "examples" / "campaign.toml", "--plot", ROOT / "docs" / "campaign.png")


def main() -> None:
    jobs = {"campaign": plot_campaign, "budgets": measure_budgets}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="?", choices=jobs)
    only = parser.parse_args().only
    for name in [only] if only else jobs:
        jobs[name]()


if __name__ == "__main__":
    main()
