"""Shows what --best-of changes, on 300 levels of the headline's settings: python scripts/best_of_sample.py"""

import threading
from statistics import mean

import attrs

from generator.appeal import Appeal, appeal_of, most_appealing
from generator.loop.workshop import Ticket
from generator.maker import Maker
from generator.settings import Settings

LEVELS = 300
CHOICES = (1, 4, 16)


def main() -> None:
    settings = Settings(size=6, max_moves=40)
    maker = Maker(attrs.evolve(settings, best_of=max(CHOICES)), "1")
    slots = []
    for slot in range(LEVELS):
        tickets = [Ticket(slot, variant, 0, 40, maker.patience) for variant in range(max(CHOICES))]
        slots.append(maker.unpack(maker.make(tickets, threading.Event())[0]))
    headings = ["K", *Appeal._fields, "techniques used", "givens", "easy"]
    print("| " + " | ".join(headings) + " |\n|" + "---|" * len(headings))
    for choice in CHOICES:
        kept = [most_appealing(candidates[:choice]) for candidates in slots]
        figures = [f"{mean(part):.2f}" for part in zip(*map(appeal_of, kept), strict=True)]
        figures.append(f"{mean(made.techniques for made in kept):.1f}")
        figures.append(f"{mean(sum(g.kind == 'equals' for g in made.level.groups) for made in kept):.1f}")
        figures.append(f"{mean(made.level.grade == 'easy' for made in kept):.0%}")
        print(f"| {choice} | " + " | ".join(figures) + " |")


if __name__ == "__main__":
    main()
