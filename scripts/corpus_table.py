"""Solve every .jsonl file of published puzzles in a folder, and print the table in docs/techniques.md.

python scripts/corpus_table.py FOLDER
"""

import argparse
import time
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

from levels import InputError, Level, read_pack
from levels.model import UNSOLVED
from solver import Solver
from solver.ladder import technique_names


def share(count: int, total: int) -> str:
    return f"{count:,} ({count / total:.1%})"


def column_for(levels: Sequence[Level]) -> dict[str, str]:
    solver = Solver()
    for level in {level.game: level for level in levels}.values():
        solver.solve(level)  # Start-up: the machine code for each game is loaded, or compiled.
    started = time.process_time()
    results = [solver.solve(level) for level in levels]
    seconds = time.process_time() - started
    solved = [(ours, theirs) for ours, theirs in zip(results, levels, strict=True) if ours.grade != UNSOLVED]
    hardest = Counter(ours.hardest for ours, _ in solved)
    return {
        "Puzzles": f"{len(levels):,}",
        "Solved": share(len(solved), len(levels)),
        "Solved without `what-if`": share(len(solved) - hardest["what-if"], len(levels)),
        "Solution is the published one": f"{sum(ours.solution == it.solution for ours, it in solved):,}",
        **{
            f"Hardest is `{name}`": f"{hardest[name]:,}" if hardest[name] else ""
            for name in technique_names()
        },
        "CPU a puzzle": f"{seconds / len(levels) * 1000:.2f} ms",
        "CPU in all": f"{seconds:.2f} s",
    }


def table_of(columns: dict[str, dict[str, str]]) -> str:
    def line(cells: Iterable[str]) -> str:
        return f"| {' | '.join(cells)} |"

    rows = {label: [column[label] for column in columns.values()] for label in next(iter(columns.values()))}
    body = [line([label, *cells]) for label, cells in rows.items() if any(cells)]
    return "\n".join([line(["", *columns]), "|---" + "|--:" * len(columns) + "|", *body])


def main() -> None:
    parser = argparse.ArgumentParser(description="Solve published puzzles, and print a table in Markdown.")
    parser.add_argument("folder", type=Path, help="holds .jsonl files of levels with their solutions")
    folder = parser.parse_args().folder
    if not (paths := sorted(folder.glob("*.jsonl"))):
        parser.error(f"{folder} has no .jsonl files")
    try:
        print(table_of({path.stem: column_for(list(read_pack(path))) for path in paths}))
    except InputError as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
