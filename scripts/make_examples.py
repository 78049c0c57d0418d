"""Make the example packs and the hint vectors in examples/: python -m scripts.make_examples

Needs Node, since the vectors' hints come from the page's own rule. The tests judge them independently.
"""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path
from random import Random

import attrs

from levels.files.saving import atomic_write
from levels.model import UNSOLVED
from levelsmith import Group, Level, Settings, Solver, generate, write_pack
from scripts.hint_players import HintRule, Json, hint_rule, play

SEED = 7
OPERATIONS = ("sum", "product", "difference", "quotient")
SQUARES = (
    Settings(size=4, grade="easy"),
    Settings(size=5, cover=True),
    Settings(size=6, max_moves=40),
    Settings(size=6, kinds=OPERATIONS, cover=True),
    Settings(size=6, require=("what-if",)),
    Settings(size=9),
)
KAKUROS = (
    Settings(game="kakuro", size=6, grade="easy"),
    Settings(game="kakuro", size=8),
    Settings(game="kakuro", size=10, grade="hard"),
)
GAMES_A_LEVEL = 30


def solved(level: Level) -> Level:
    return Solver().solve(level, walkthrough=True)


def made(settings: Settings) -> Level:
    """The first level that shows every kind of clue asked for."""
    wanted = set(settings.kinds) if settings.game == "square" else set()
    levels = generate(settings, seed=SEED)
    return solved(next(level for level in levels if wanted <= {group.kind for group in level.groups}))


def small_sudoku() -> Level:
    """Boxes are not generated, but a pack can hold them."""
    random = Random(SEED)
    corners = (0, 3, 12, 15, 24, 27)
    boxes = [Group("box", [corner + step for step in (0, 1, 2, 6, 7, 8)], 0) for corner in corners]
    givens = [
        Group("equals", [6 * row + column], (3 * row + row // 2 + column) % 6 + 1)
        for row in range(6)
        for column in range(6)
    ]
    for given in random.sample(givens, len(givens)):
        fewer = [other for other in givens if other != given]
        if solved(Level("square", 6, 6, 6, boxes + fewer)).grade != UNSOLVED:
            givens = fewer
    return solved(Level("square", 6, 6, 6, boxes + givens))


def awkward_levels(level: Level) -> list[Level]:
    """What a port must also cope with: a level left unfinished, no walkthrough, and no solution either."""
    clues = (level.groups[:count] for count in range(len(level.groups), 0, -1))
    attempts = (solved(Level(level.game, level.rows, level.columns, level.digits, kept)) for kept in clues)
    unfinished = next(attempt for attempt in attempts if attempt.grade == UNSOLVED)
    return [unfinished, attrs.evolve(level, walkthrough=()), attrs.evolve(level, walkthrough=(), solution=())]


def situation(level: Level, position: Json, hint: Json) -> tuple[object, ...]:
    """What a vector puts to the test. Each level gets one vector for each."""
    cells = list(zip(level.solution, position["entries"], position["marks"], strict=False))
    return (
        hint["kind"],
        level.groups[hint["group"]].kind if hint["group"] >= 0 else hint["line"] < level.rows,
        min(len(hint["moves"]), 5),
        any(level.walkthrough[index].steps for index in hint["moves"]),
        any(  # Two digits can complete a difference, and then it is not yet a last cell.
            group.kind == "difference" and sum(not position["entries"][cell] for cell in group.cells) == 1
            for group in level.groups
        ),
        any(entry not in (0, right) for right, entry, _ in cells),
        any(marks and str(right) not in marks for right, _, marks in cells),
    )


def vectors_for(levels: list[Level], ask: HintRule) -> Iterator[Json]:
    for index, level in enumerate(levels):
        # A level with no solution is played as the one before it, which is the same but for that.
        played = level if level.solution else levels[index - 1]
        games = (play(played, ask, seed, wandering=seed % 4 / 5) for seed in range(GAMES_A_LEVEL))
        turns = [position for game in games for position, _ in game]
        Random(SEED).shuffle(turns)
        chosen = {}
        for position in turns:
            hint = ask(level, position)
            chosen[situation(level, position, hint)] = {"level": index, **position, "hint": hint}
        yield from chosen.values()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path(__file__).parent.parent / "examples")
    out = parser.parse_args().out
    (out / "vectors").mkdir(parents=True, exist_ok=True)

    squares, kakuros = list(map(made, SQUARES)), list(map(made, KAKUROS))
    write_pack(squares, out / "square.json")
    write_pack(kakuros, out / "kakuro.json")

    levels = [*squares[2:5], small_sudoku(), *kakuros[:2], *awkward_levels(squares[0])]
    write_pack(levels, out / "vectors" / "pack.json")
    with hint_rule() as ask:
        lines = [json.dumps(vector, separators=(",", ":")) for vector in vectors_for(levels, ask)]
    with atomic_write(out / "vectors" / "hints.json") as draft:
        draft.write('{"vectors":[\n' + ",\n".join(lines) + "\n]}\n")
    print(f"Wrote {len(squares) + len(kakuros)} example levels and {len(lines)} vectors to {out}")


if __name__ == "__main__":
    main()
