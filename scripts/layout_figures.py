"""Fills the outlines of published puzzles with new digits: the figures in docs/designing.md.

python scripts/layout_figures.py [--most 50] [--grade GRADE] [--seed 1] [--verbose] PUZZLES.jsonl ...
"""

import argparse
import time
from pathlib import Path
from statistics import median

from levelsmith import Level, RequestError, Settings, find_solutions, generate, read_pack


def fill(published: Level, grade: str, seed: str) -> tuple[Level | RequestError, float]:
    """A new level in its outlines or the refusal, and the seconds of CPU that the whole call took."""
    start = time.process_time()
    try:
        [level] = generate(Settings(layout=published, grade=grade), seed, count=1, avoid=published)
    except RequestError as refusal:
        return refusal, time.process_time() - start
    seconds = time.process_time() - start
    assert find_solutions(level).verdict == "unique"
    return level, seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--most", type=int, default=50, help="puzzles of each file, evenly spaced")
    parser.add_argument("--grade", default="")
    parser.add_argument("--seed", default="1")
    parser.add_argument("--verbose", action="store_true", help="a line for each puzzle")
    arguments = parser.parse_args()
    [small] = generate(Settings(size=4), 0, count=1)
    fill(small, "", "0")  # Loads the machine code.
    print("| outlines | filled | median | slowest | slowest refusal |\n| --- | --- | --- | --- | --- |")
    for file in arguments.files:
        levels = read_pack(file).levels
        tried = levels[:: -(-len(levels) // arguments.most)]
        filled: list[float] = []
        refused: list[float] = []
        for published in tried:
            outcome, seconds = fill(published, arguments.grade, arguments.seed)
            (filled if isinstance(outcome, Level) else refused).append(seconds)
            if arguments.verbose:
                print(f"{seconds:6.2f} s  {published.rows}×{published.columns}  {outcome}", flush=True)
        times = median(filled + refused), max(filled, default=0), max(refused, default=0)
        cells = [file.stem, f"{len(filled)} of {len(tried)}", *(f"{it:.3f} s" if it else "" for it in times)]
        print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
