"""Makes levels under random settings and looks for faults: python -m scripts.soak [--levels N] [--seed N]

Every level is held to its settings and checked as `levelsmith check` does, exact search included.
One in fifty also goes to CP-SAT.
"""

import argparse
import random
import sys
from collections import Counter
from collections.abc import Iterator
from typing import Any

import attrs

from generator.request.faults import NEVER_NEEDED
from levels.model import GRADES
from levels.validation import validate
from levelsmith import Level, RequestError, Settings, Solver, generate
from levelsmith.checking import Checker
from solver.exact.solutions import WORK_LIMIT
from solver.ladder import technique_names
from solver.state.board import MEDIUM
from tests.cp_sat import solutions

KINDS = ("sum", "product", "difference", "quotient")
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
    settings = Settings(
        size=size,
        grade="" if size == 3 else grade,
        kinds=[dice.choice(KINDS[:2]), *dice.sample(KINDS, dice.randint(0, 3))],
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
    usual = next(generate(settings, 0)).effort
    demands: list[dict[str, Any]] = [
        {"require": technique},
        {"without": technique},
        {"teach": technique},
        {"min_effort": usual * 9 // 10, "max_effort": usual * 11 // 10},
        {"best_of": 3},
    ]
    return attrs.evolve(settings, **dice.choice(demands))


def unlike(level: Level, settings: Settings) -> Iterator[str]:
    if settings.grade not in ("", level.grade) or GRADES.index(level.grade) > settings.ceiling:
        yield f"it is {level.grade}"
    if not (settings.min_effort or 0) <= level.effort <= (settings.max_effort or level.effort):
        yield f"its effort is {level.effort}"
    if settings.teach not in ("", level.hardest):
        yield f"its hardest technique is {level.hardest}"
    if settings.require or settings.without:
        used = {move.technique for move in Solver().get_possible_moves(level)}
        if used & set(settings.without) or not used >= set(settings.require):
            yield f"it uses {', '.join(sorted(used))}"
    if settings.max_moves and level.moves > settings.max_moves:
        yield f"it takes {level.moves} moves"
    if settings.cover and sum(len(group.cells) for group in level.groups) < level.rows * level.columns:
        yield "it is not covered"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--levels", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    dice = random.Random(arguments.seed)
    made: Counter[str] = Counter()
    faults = refusals = 0
    while made.total() < arguments.levels:
        (settings, count), seed = any_settings(dice), dice.randrange(10**9)
        checker = Checker(settings.model, WORK_LIMIT)
        try:
            settings = with_any_demand(settings, dice)
            count = max(count // 10, 1) if settings.ceiling > MEDIUM and not settings.grade else count
            for position, level in enumerate(generate(settings, seed, count=count), 1):
                validate(level)
                found = [*checker.faults(position, level), *unlike(level, settings)]
                if made.total() % CP_SAT_EVERY == 0 and solutions(level) != [level.solution]:
                    found.append("CP-SAT disagrees")
                for fault in found:
                    print(f"FAULT {settings.changed()} seed {seed} level {position}: {fault}", flush=True)
                faults += len(found)
                made[f"{level.game} {level.grade}"] += 1
        except RequestError as error:
            refusals += 1
            print(f"refused {settings.changed()}: {error}", flush=True)
    print(", ".join(f"{count:,} {kind}" for kind, count in sorted(made.items())))
    print(f"{made.total():,} levels, {faults} faults, {refusals} requests refused")
    sys.exit(faults > 0)


if __name__ == "__main__":
    main()
