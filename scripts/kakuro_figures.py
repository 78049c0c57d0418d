"""Measures generated Kakuro, beside published ones if they are given: the figures in docs/kakuro.md.

python scripts/kakuro_figures.py [--published kakuro.jsonl] [--count 200] [SIZE ...]
"""

import argparse
import time
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations
from pathlib import Path
from statistics import mean, median

from levelsmith import Level, Settings, generate, read_pack

COMBINATIONS = Counter(
    (length, sum(digits)) for length in range(1, 10) for digits in combinations(range(1, 10), length)
)


def shares(items: Iterable[int], keys: Iterable[int]) -> list[float]:
    counts = Counter(items)
    return [100 * counts[key] / counts.total() for key in keys]


def open_count(level: Level) -> int:
    return sum(digit > 0 for digit in level.solution)


def footholds(level: Level) -> float:
    """The percentage of strips that have a single combination."""
    return 100 * mean(COMBINATIONS[len(strip.cells), strip.value] == 1 for strip in level.groups)


def figures(levels: Sequence[Level]) -> dict[str, str]:
    lengths = shares((min(len(strip.cells), 5) for level in levels for strip in level.groups), range(2, 6))
    digits = shares((digit for level in levels for digit in level.solution if digit), range(1, 10))
    density = median(100 * open_count(level) / (level.rows - 1) / (level.columns - 1) for level in levels)
    return {
        "levels": str(len(levels)),
        "open cells": f"{median(map(open_count, levels)):.0f}",
        "open": f"{density:.0f}%",
        "strips of 2, 3, 4, more": ", ".join(f"{share:.0f}" for share in lengths) + "%",
        "digit shares": f"{min(digits):.1f}–{max(digits):.1f}%",
        "one combination": f"{median(map(footholds, levels)):.0f}%",
    }


def measure(size: str, count: int) -> dict[str, str]:
    settings = Settings(game="kakuro", size=size)
    next(generate(settings, seed=0))  # Loads the machine code.
    start = time.process_time()
    levels = list(generate(settings, seed=1, count=count))
    cost = (time.process_time() - start) / count
    return {
        "size": f"{settings.rows}×{settings.columns}",
        **figures(levels),
        "moves": f"{median(level.moves for level in levels):.0f}",
        "CPU ms": f"{1000 * cost:.1f}",
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", nargs="*", default=["5", "7", "10", "12x20", "20", "30"])
    parser.add_argument("--count", type=int, default=200, help="levels of each size")
    parser.add_argument("--published", type=Path, help="a pack of published Kakuro, with solutions")
    arguments = parser.parse_args()
    rows = [measure(size, arguments.count) for size in arguments.sizes]
    if arguments.published:
        rows.append({"size": "published", **figures(read_pack(arguments.published).levels)})
    heads = list(rows[0])
    for cells in (heads, ["---"] * len(heads), *([row.get(head, "") for head in heads] for row in rows)):
        print("| " + " | ".join(cells) + " |")


if __name__ == "__main__":
    main()
