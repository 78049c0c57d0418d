"""One thread's workshop, set up for some settings."""

import hashlib
import threading
from importlib import import_module

from generator.loop.advice import advise
from generator.loop.clock import MILLISECOND
from generator.loop.tickets import order_levels
from generator.loop.workshop import Workshop
from generator.request.message import text_of
from generator.settings import Settings
from generator.shaped.writing import write_outlines
from levels.errors import RequestError
from solver.layouts import write_rules
from solver.machine import allocate, compiled, prepare

WORK_AT_ONCE = 40 * MILLISECOND  # Then Python gets a turn, and can hear Ctrl-C.

Batch = tuple[list[int], RequestError | None]  # Numbers for `unpack`, and why there are no more.


def key_of(settings: Settings, seed: str) -> int:
    """The settings go into the seed, so that two packs made with one seed do not share their solutions."""
    fields = sorted(it for it in settings.changed().items() if it[0] not in ("best_of", "layout"))
    return int.from_bytes(hashlib.sha256(repr((seed, fields)).encode()).digest()[:8]) >> 1


class Maker:
    def __init__(self, settings: Settings, seed: str) -> None:
        # A game's module has its `Site`, `open_site`, and the `KERNEL` that fills a site's tickets.
        self._game = import_module(f"generator.{'shaped' if settings.layout else settings.game}.preparing")
        prepare([self._game.KERNEL])
        self.site, self._work = allocate(self._game.Site), compiled(self._game.KERNEL)
        self.shop: Workshop = self.site.shop
        self._settings, self._seed = settings, seed
        self._open(settings.in_turn(0))

    def _open(self, settings: Settings) -> None:
        self.shop.request = settings.request()
        self.shop.key, self.shop.detailed = key_of(settings, self._seed), settings.best_of > 1
        if settings.layout:
            write_outlines(self.shop.board.layout, settings.layout[0], settings.rules)
            self.site.turns = len(self._settings.layout)
        elif settings.rules:
            write_rules(self.shop.board.layout, settings.rules, settings.rows, settings.group_size[1])
        self._is_open = compiled(self._game.open_site)(self.site)

    def make(self, slots: range, variants: range, stop: threading.Event) -> Batch:
        """Each variant of each slot in turn, up to one that is given up."""
        if (turns := len(self._settings.layout)) < 2:
            return self._make(slots, variants, stop)
        numbers: list[int] = []
        for slot in slots:
            self._open(self._settings.in_turn(slot))
            made, refusal = self._make(range(slot, slot + 1), variants, stop)
            numbers += made
            if refusal:
                return numbers, RequestError(f"layout {slot % turns + 1} of {turns}: {refusal}")
        return numbers, None

    def _make(self, slots: range, variants: range, stop: threading.Event) -> Batch:
        shop = self.shop
        numbers: list[int] = []
        if not self._is_open:
            return [], RequestError(text_of(shop.message))
        compiled(order_levels)(shop, slots.start, len(slots), variants.start, len(variants))
        while shop.wanted and not shop.given_up:
            if stop.is_set():
                return numbers, RequestError("stopped before the levels were made")
            shop.allowance = WORK_AT_ONCE
            self._work(self.site)
            numbers += shop.made.items[: len(shop.made)]
            shop.made.clear()
        if shop.wanted:
            if self._settings.layout:
                compiled(self._game.explain)(self.site)
            else:
                compiled(advise)(shop)
            return numbers, RequestError(text_of(shop.message))
        return numbers, None
