"""The loop: draw a pattern, fill it, mend it until the solver finishes, and steer to what was ordered."""

from generator.dice import roll
from generator.judging import UNFINISHED, judge, lean_of
from generator.kakuro.blocks import draw_pattern
from generator.kakuro.filling import fill_gaps, lay_out, other_digit, sharpen, write_digit
from generator.kakuro.mending import has_time, mend
from generator.kakuro.site import Site
from generator.tickets import begin_attempt, hand_in
from solver.board import MEDIUM
from solver.machine import kernel

TRIALS_AT_ONCE = 20_000


@kernel
def judge_grid(site: Site) -> int:
    site.shop.reach.trials += len(site.whites) // 8
    site.shop.board.layout.clues.copy_from(site.bench.layout.clues)
    return judge(site.shop)


@kernel
def steer(site: Site, miss: int) -> int:
    lean = lean_of(site.shop)
    while miss > 0 and has_time(site):
        cell = site.whites[roll(site.shop.dice, len(site.whites))]
        old = site.grid.digits[cell]
        write_digit(site, cell, other_digit(site, cell, lean))
        trial = judge_grid(site)
        if trial <= miss:
            miss, lean = trial, lean_of(site.shop)
        else:
            write_digit(site, cell, old)
    return miss


@kernel
def attempt(site: Site) -> bool:
    site.deadline = site.shop.reach.trials + TRIALS_AT_ONCE
    site.white_wanted = len(site.grid.digits) * 72 // 100
    if not draw_pattern(site):
        return False
    for cell in range(len(site.grid.digits)):
        site.grid.digits[cell] = 0
    lay_out(site)
    if not fill_gaps(site):
        return False
    sharpen(site, 3)
    rungs = 0
    for rung in site.bench.rungs:
        rungs += rung.tier <= MEDIUM
    if not mend(site, rungs):
        return False
    miss = judge_grid(site)
    return miss < UNFINISHED and steer(site, miss) == 0


@kernel
def make_kakuros(site: Site) -> None:
    while begin_attempt(site.shop):
        looks = site.bench.looks
        if attempt(site):
            hand_in(site.shop)
        site.shop.board.looks += site.bench.looks - looks  # They too bring Python's turn nearer.
