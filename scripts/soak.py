"""Makes levels under random settings and looks for faults: python -m scripts.soak [--levels N] [--seed N]

Every level is held to its settings and checked as `levelsmith check` does, exact search included.
One in fifty also goes to CP-SAT.
"""

import argparse
import random
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import attrs

from generator.request.faults import NEVER_NEEDED
from levels.kinds import KINDS
from levels.model import GRADES
from levels.validation import validate
from levelsmith import InputError, Level, RequestError, Settings, Solver, generate, read_rules
from levelsmith.checking import Checker
from solver.exact.solutions import WORK_LIMIT
from solver.ladder import technique_names
from solver.state.board import MEDIUM
from tests.cp_sat import solutions

OPERATIONS = ("sum", "product", "difference", "quotient")
RULES = read_rules(Path(__file__).parents[1] / "examples" / "rules.py")
OTHER_KINDS = [it.name for it in (*KINDS.values(), *RULES) if it.offered and it.name not in OPERATIONS]
TURNS: dict[str, Callable[[int, int, int], tuple[int, int]]] = {
    "half-turn": lambda row, column, last: (last - row, last - column),
    "quarter-turn": lambda row, column, last: (column, last - row),
    "mirror": lambda row, column, last: (row, last - column),
}
CP_SAT_EVERY = 50


def any_settings(dice: random.Random) -> tuple[Settings, int]:
    """Some settings, and how many levels to make with them: fewer of those that are slow or scarce."""
    grade = dice.choice(["", *GRADES])
    share = 5 if grade == "expert" else 1
    if dice.random() < 0.3:
        rows, columns = (dice.choice([dice.randint(6, 14), dice.randint(5, 30)]) for _ in range(2))
        settings = Settings(game="kakuro", size=(rows, columns), grade=grade)
        return settings, max(4000 // (rows * columns * share), 1)
    size = dice.randint(3, 9)
    kinds = [dice.choice(OPERATIONS[:2]), *dice.sample(OPERATIONS, dice.randint(0, 3))]
    if size > 3 and dice.random() < 0.6:
        kinds = [*kinds[: dice.randint(0, 2)], *dice.sample(OTHER_KINDS, dice.randint(1, 3))]
    settings = Settings(
        size=size,
        grade="" if size == 3 else grade,
        rules=RULES,
        kinds=kinds,
        boxes=size in (4, 6, 8, 9) and dice.random() < 0.3,
        symmetry=dice.choice(list(TURNS)) if dice.random() < 0.25 else "",
        group_size=(2, dice.choice([2, 3, 4, 4, 4, 5, 7])),
        cover=dice.random() < 0.4,
        boards=dice.choice(["uniform", "uniform", "shuffled"]),
        max_moves=dice.choice([None, None, round(size * size * dice.uniform(1.2, 1.7))]),
    )
    return settings, 20 if size == 3 else 100 // share


def with_any_demand(settings: Settings, dice: random.Random) -> Settings:
    """Now and then, one of the demands that go beyond a grade and a budget."""
    if settings.grade or settings.rows < 5 or dice.random() < 0.3:
        return settings
    optional = technique_names(settings.game)[4:]  # Nearly every level needs the first four.
    technique = dice.choice([name for name in optional if name not in NEVER_NEEDED[settings.game]])
    sample = next(generate(settings, 0))
    usual, kind = sample.effort, dice.choice(settings.kinds)
    demands: list[dict[str, Any]] = [
        {"require": technique},
        {"without": technique},
        {"teach": technique},
        {"min_effort": usual * 9 // 10, "max_effort": usual * 11 // 10},
        {"best_of": 3},
    ]
    if settings.game == "square":
        demands += [{"require": kind}, {"teach": kind}]
    if dice.random() < 0.2:
        return Settings(layout=sample, rules=RULES)
    return attrs.evolve(settings, **dice.choice(demands))


def outlines(level: Level, symmetry: str = "") -> set[frozenset[tuple[int, int]]]:
    turn = TURNS.get(symmetry, lambda row, column, _: (row, column))
    return {
        frozenset(turn(*divmod(cell, level.columns), level.rows - 1) for cell in group.cells)
        for group in level.groups
        if group.kind != "box"
    }


def unlike(level: Level, settings: Settings) -> Iterator[str]:
    if settings.grade not in ("", level.grade) or GRADES.index(level.grade) > settings.ceiling:
        yield f"it is {level.grade}"
    if not (settings.min_effort or 0) <= level.effort <= (settings.max_effort or level.effort):
        yield f"its effort is {level.effort}"
    kinds = {group.kind for group in level.groups}
    if settings.teach not in ("", level.hardest, *kinds):
        yield f"its hardest technique is {level.hardest}"
    for kind in kinds & {settings.teach, *settings.require} - {"equals"}:
        others = [group for group in level.groups if group.kind != kind]
        if others and Solver().solve(attrs.evolve(level, groups=others, solution=())).grade == level.grade:
            yield f"it does without {kind}"
    if settings.symmetry and outlines(level, settings.symmetry) != outlines(level):
        yield "it is not symmetric"
    if settings.layout and outlines(level) != outlines(settings.layout[0]):
        yield "it has other outlines"
    if settings.require or settings.without:
        used = kinds - {"equals"} | {move.technique for move in Solver().get_possible_moves(level)}
        if used & set(settings.without) or not used >= set(settings.require):
            yield f"it uses {', '.join(sorted(used))}"
    if settings.max_moves and level.moves > settings.max_moves:
        yield f"it takes {level.moves} moves"
    if settings.cover and len(frozenset().union(*outlines(level))) < level.rows * level.columns:
        yield "it is not covered"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--levels", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    dice = random.Random(arguments.seed)
    made: Counter[str] = Counter()
    faults, refusals = 0, [0.0]
    while made.total() < arguments.levels:
        start = time.process_time()
        try:
            try:
                (settings, count), seed = any_settings(dice), dice.randrange(10**9)
                settings = with_any_demand(settings, dice)
            except InputError:
                continue  # The dice drew flags that contradict each other.
            checker = Checker(settings.model, WORK_LIMIT)
            count = max(count // 10, 1) if settings.ceiling > MEDIUM and not settings.grade else count
            start = time.process_time()
            for position, level in enumerate(generate(settings, seed, count=count), 1):
                validate(level)
                found = [*checker.faults(position, level), *unlike(level, settings)]
                if made.total() % CP_SAT_EVERY == 0 and solutions(level) != [level.solution]:
                    found.append("CP-SAT disagrees")
                for fault in found:
                    print(f"FAULT {settings.changed()} seed {seed} level {position}: {fault}", flush=True)
                faults += len(found)
                made[f"{level.game} {level.grade}"] += 1
                start = time.process_time()
        except RequestError as error:
            refusals.append(time.process_time() - start)
            print(f"refused in {refusals[-1]:.1f} s {settings.changed()}: {error}", flush=True)
    print(", ".join(f"{count:,} {kind}" for kind, count in sorted(made.items())))
    print(f"{made.total():,} levels, {faults} faults, {len(refusals) - 1} requests refused", end=", ")
    print(f"the slowest in {max(refusals):.1f} s")
    sys.exit(faults > 0)


if __name__ == "__main__":
    main()
