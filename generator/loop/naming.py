"""Names a kind in a message, though it be a studio's."""

from generator.loop.workshop import Workshop
from generator.request.message import fill, say
from levels.kinds import FIRST_OWN, KIND_NAMES
from solver.machine import kernel


@kernel
def say_kind(shop: Workshop, words: str, kind: int) -> None:
    say(shop.message, words)
    if kind >= FIRST_OWN:
        for byte in shop.board.layout.own.kinds[kind - FIRST_OWN].name:
            shop.message.text.append(byte)
    fill(shop.message, KIND_NAMES[kind] if kind < FIRST_OWN else "")
