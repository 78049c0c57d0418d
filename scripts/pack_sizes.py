"""Measure the bytes that a level takes in a pack, raw and gzipped: python scripts/pack_sizes.py"""

import argparse
import gzip
from collections.abc import Iterable

import attrs

from levels.files.formats.json_writer import level_json
from levels.pack import without_solutions
from levelsmith import Level, Settings, Solver, generate

KINDS = [Settings(size=size) for size in (4, 6, 9)] + [Settings(game="kakuro", size=size) for size in (6, 10)]


def bytes_a_level(levels: Iterable[Level], count: int) -> str:
    raw = ",\n".join(map(level_json, levels)).encode()
    return f"{len(raw) / count:,.0f} / {len(gzip.compress(raw, compresslevel=6)) / count:,.0f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=100, help="levels in each pack")
    count = parser.parse_args().count
    print("| level | clues only | with solution | with walkthrough |\n|---|--:|--:|--:|")
    for settings in KINDS:
        walked = [
            Solver().solve(level, walkthrough=True) for level in generate(settings, seed=7, count=count)
        ]
        packs = (without_solutions(walked), [attrs.evolve(level, walkthrough=()) for level in walked], walked)
        sizes = " | ".join(bytes_a_level(levels, count) for levels in packs)
        print(f"| {settings.game} {settings.rows}×{settings.columns} | {sizes} |")


if __name__ == "__main__":
    main()
