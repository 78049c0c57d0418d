"""Measure how many moves a hint shows to simulated players: python scripts/hint_lengths.py"""

import argparse

from hint_players import hint_rule, play

from levelsmith import Settings, Solver, generate

LEVELS = {
    "square 6×6": Settings(size=6),
    "square 6×6, hard": Settings(size=6, grade="hard"),
    "square 9×9": Settings(size=9),
    "kakuro 10×10": Settings(game="kakuro", size=10),
}
BANDS = {
    "a single or last cell": range(1),
    "1–2 moves": range(1, 3),
    "3–5": range(3, 6),
    "more": range(6, 9999),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=50, help="levels of each kind")
    parser.add_argument("--wandering", type=float, default=0.6, help="share of turns that ignore the hint")
    options = parser.parse_args()
    print(f"| level | hints | {' | '.join(BANDS)} | longest |\n|---|{'--:|' * (len(BANDS) + 2)}")
    with hint_rule() as ask:
        for name, settings in LEVELS.items():
            lengths = [
                len(hint["moves"])
                for seed, level in enumerate(generate(settings, seed=7, count=options.count))
                for _, hint in play(Solver().solve(level, walkthrough=True), ask, seed, options.wandering)
                if hint["kind"] not in ("none", "wrong-answer")
            ]
            shares = [f"{sum(n in band for n in lengths) / len(lengths):.1%}" for band in BANDS.values()]
            print(f"| {name} | {len(lengths):,} | {' | '.join(shares)} | {max(lengths)} |")


if __name__ == "__main__":
    main()
