"""One thread's workshop, set up for some settings."""

import hashlib
import threading
from collections.abc import Sequence
from importlib import import_module

from generator.loop.workshop import MOST_TICKETS, UNLIMITED, Ticket, Workshop
from generator.refusals import refusal
from generator.settings import Settings
from generator.unpacking import Made, unpack
from levels.errors import RequestError
from levels.model import GRADES
from solver.desk import Desk
from solver.ladder import Ladder, ladder_for
from solver.machine import compiled

LONGEST_CHAIN = 6
MOST_CHAINS = 2  # A level with more is trial and error.
LOOKS_AT_ONCE = 600_000  # Then Python gets a turn, and can hear Ctrl-C.


def welcome_rungs(settings: Settings) -> Ladder:
    """As much of the ladder as a level may need. What it finishes, the whole ladder plays the same way."""
    ladder = [technique for technique in ladder_for(settings.game) if technique.tier <= settings.ceiling]
    while ladder[-1].name in settings.without or settings.teach not in ("", ladder[-1].name):
        ladder.pop()
    return tuple(ladder)


def ladder_of(settings: Settings) -> Ladder:
    """The welcome rungs and the rest of their tier, since effort counts the moves that those offer too."""
    welcome = welcome_rungs(settings)
    rest = ladder_for(settings.game)[len(welcome) :]
    return (*welcome, *(it for it in rest if it.tier == welcome[-1].tier and it.name != "what-if"))


def _key(settings: Settings, seed: str) -> int:
    """The settings go into the seed, so that two packs made with one seed do not share their solutions."""
    fields = sorted((name, value) for name, value in settings.changed().items() if name != "best_of")
    return int.from_bytes(hashlib.sha256(repr((seed, fields)).encode()).digest()[:8]) >> 1


class Maker:
    def __init__(self, settings: Settings, seed: str) -> None:
        # A game's maker module has `open_site`, `patience` and the `KERNEL` that fills a site's tickets.
        game = import_module(f"generator.{settings.game}.preparing")
        self.settings, self.ladder = settings, ladder_of(settings)
        self.site, self.patience = game.open_site(settings), game.patience(settings)
        self.shop: Workshop = self.site.shop
        desk = Desk(self.shop.board)
        desk.equip(self.ladder, settings.model)
        desk.trust()
        self._work = compiled(game.KERNEL)
        self.shop.key, self.shop.detailed = _key(settings, seed), settings.best_of > 1
        self._write_order()

    def _rungs(self, *names: str) -> int:
        return sum(1 << index for index, technique in enumerate(self.ladder) if technique.name in names)

    def _write_order(self) -> None:
        settings, order, board = self.settings, self.shop.order, self.shop.board
        layout = board.layout
        layout.rows, layout.columns = settings.rows, settings.columns
        layout.digits, layout.border = (settings.rows, 0) if settings.game == "square" else (9, 1)
        board.supposing.most_steps, board.supposing.most_uses = LONGEST_CHAIN, MOST_CHAINS
        order.min_effort = settings.min_effort or 0
        order.max_effort = UNLIMITED if settings.max_effort is None else settings.max_effort
        order.min_tier = GRADES.index(settings.grade) if settings.grade else 0
        order.required = self._rungs(*settings.require, settings.teach)
        welcome = len(welcome_rungs(settings))
        order.forbidden = self._rungs(*settings.without, *(it.name for it in self.ladder[welcome:]))
        order.early = self._rungs(settings.teach)
        order.quick_rungs = welcome - bool(self._rungs("what-if"))
        order.all_rungs = len(self.ladder)
        order.usual_rungs = len(self.ladder) - bool(self._rungs("what-if") & ~order.required)

    def make(self, tickets: Sequence[Ticket], stop: threading.Event) -> tuple[list[int], RequestError | None]:
        """The numbers for each ticket in turn, up to one that is given up. They are read by `unpack`."""
        shop, numbers = self.shop, []
        for start in range(0, len(tickets), MOST_TICKETS):
            shop.tickets.copy_from(tickets[start : start + MOST_TICKETS])
            shop.made.clear()
            shop.filled = shop.reach.attempts = 0
            while shop.filled < len(shop.tickets) and not stop.is_set() and not self._has_given_up():
                shop.pause_at = shop.board.looks + LOOKS_AT_ONCE
                self._work(self.site)
            numbers += shop.made.items[: len(shop.made)]
            if shop.filled < len(shop.tickets):
                return numbers, refusal(self.settings, self.ladder, shop.tickets[shop.filled], shop.reach)
        return numbers, None

    def _has_given_up(self) -> bool:
        reach = self.shop.reach
        return reach.attempts > 0 and reach.trials >= self.shop.tickets[self.shop.filled].patience

    def unpack(self, numbers: list[int]) -> list[Made]:
        return list(unpack(numbers, self.settings, self.ladder))
