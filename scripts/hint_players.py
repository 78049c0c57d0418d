"""Simulated players who leave the recorded path, and ask the replay rule (in Node) at every turn."""

import json
import shutil
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from typing import Any

import attrs

from levels import Level
from levels.files.formats.json_writer import level_json
from levels.geometry import open_cells

Json = dict[str, Any]
HintRule = Callable[[Level, Json], Json]
LONGEST_GAME = 12  # Turns for each cell.


@contextmanager
def hint_rule() -> Iterator[HintRule]:
    """A function from a level and a position (`entries`, `marks`, `tell_wrong`) to its hint."""
    command = [shutil.which("node") or "node", str(Path(__file__).with_name("ask_hint.mjs"))]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as node:
        sent = None

        def ask(level: Level, position: Json) -> Json:
            nonlocal sent
            assert node.stdin and node.stdout
            if level is not sent:
                print(level_json(level), file=node.stdin)
                sent = level
            print(json.dumps(position), file=node.stdin, flush=True)
            return dict(json.loads(node.stdout.readline()))

        yield ask


@attrs.define
class Player:
    level: Level
    random: Random
    entries: list[int]
    marks: list[set[int]]  # Empty where nothing is pencilled.

    def position(self, tell_wrong: bool) -> Json:
        marks = ["".join(map(str, sorted(digits))) for digits in self.marks]
        return {"entries": list(self.entries), "marks": marks, "tell_wrong": tell_wrong}

    @property
    def digits(self) -> list[int]:
        return list(range(1, self.level.digits + 1))

    def read(self, moves: list[int]) -> None:
        for index in moves:
            for removal in self.level.walkthrough[index].removals:
                if self.level.solution[removal.cell] not in self.marks[removal.cell]:
                    self.marks[removal.cell] = set(self.digits)
                self.marks[removal.cell].discard(removal.digit)

    def follow(self, hint: Json) -> None:
        self.read(hint["moves"])
        if hint["kind"] != "none":
            self.entries[hint["cell"]] = 0 if hint["kind"] == "wrong-answer" else hint["digit"]

    def wander(self, hint: Json) -> None:
        """Do something other than take the hint."""
        random, solution = self.random, self.level.solution
        cell = random.choice(open_cells(self.level))
        some_digits = set(random.sample(self.digits, random.randint(1, self.level.digits - 1)))
        match random.choice(["answer", "answer", "pencil", "pencil", "jot", "slip", "erase", "skim", "skip"]):
            case "answer":
                self.entries[cell] = solution[cell]
            case "pencil":
                self.marks[cell] = some_digits | {solution[cell]} - {0}
            case "jot":  # Marks that may well lack the right digit.
                self.marks[cell] = some_digits
            case "slip":
                self.entries[cell] = random.choice(self.digits)
            case "erase":
                self.entries[cell], self.marks[cell] = 0, set()
            case "skim":
                self.read(hint["moves"][: random.randint(0, len(hint["moves"]))])
            case "skip" if hint["kind"] == "walkthrough":  # Takes the digit without its reasons.
                self.entries[hint["cell"]] = hint["digit"]


def play(level: Level, ask: HintRule, seed: int, wandering: float = 0.6) -> Iterator[tuple[Json, Json]]:
    """Each position of one game, with its hint. `wandering` is the share of turns that ignore the hint."""
    count = level.rows * level.columns
    player = Player(level, Random(seed), [0] * count, [set() for _ in range(count)])
    for _ in range(LONGEST_GAME * count):
        position = player.position(tell_wrong=player.random.random() < 0.5)
        hint = ask(level, position)
        yield position, hint
        if hint["kind"] == "none":
            return
        if player.random.random() < wandering:
            player.wander(hint)
        else:
            player.follow(hint)
