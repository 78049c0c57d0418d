"""The call `generate`: what generator/maker.py does for Python."""

from generator.device.configuring import read_rules, read_weights
from generator.device.device import Device
from generator.device.document import ABSENT, OBJECT, expect, optional, refuse, whole
from generator.device.keys import taught_word, write_key_text, write_word
from generator.device.layout_reading import layout_in_turn, read_layout
from generator.device.level_writing import write_new_level, write_own_kinds
from generator.device.own_kinds import read_kinds
from generator.device.parsing import next_argument
from generator.device.settings_reading import A_GAME, one_word, read_settings
from generator.kakuro.drafts import make_kakuros
from generator.kakuro.preparing import open_site as open_kakuro_site
from generator.loop.advice import advise
from generator.loop.tickets import MOST_WORK, order_levels
from generator.loop.workshop import Workshop
from generator.packing.sha256 import take_digest
from generator.packing.text import write
from generator.request.faults import find_fault
from generator.request.request import SQUARE, kinds_drawn
from generator.shaped.attempts import make_shaped
from generator.shaped.preparing import open_site as open_shaped_site
from generator.shaped.refusing import explain
from generator.square.attempts import make_squares
from generator.square.preparing import open_site as open_square_site
from solver.machine import kernel
from solver.state.board import NONE

LAST_SLOT = (1 << 31) - 1


@kernel
def pass_on_message(device: Device, shop: Workshop) -> None:
    refuse(device.doc, ABSENT, "", 0, 0)
    device.doc.fault.copy_from(shop.message.text)


@kernel
def work(device: Device, shop: Workshop, allowance: int) -> bool:
    """True once the level is made."""
    shop.allowance = allowance
    if shop.request.laid_out:
        make_shaped(device.shaped)
    elif shop.request.game == SQUARE:
        make_squares(device.square)
    else:
        make_kakuros(device.kakuro)
    return shop.wanted == 0


@kernel
def make(device: Device, shop: Workshop, slot: int, allowance: int) -> bool:
    order_levels(shop, slot, 1, 0, 1)
    return work(device, shop, allowance)


@kernel
def make_or_give_up(device: Device, shop: Workshop, slot: int) -> bool:
    """A later slot has far more patience than the first. Python grants it only once the first is made."""
    first = slot % device.shaped.turns if shop.request.laid_out else 0
    if slot > first and make(device, shop, slot, MOST_WORK // 8):
        return True
    return make(device, shop, first, 2 * MOST_WORK) and (
        slot == first or make(device, shop, slot, 16 * MOST_WORK)
    )


@kernel
def take_request(device: Device, shop: Workshop, settings: int, seed: int, drawn: int) -> bool:
    doc, request, layout = device.doc, shop.request, shop.board.layout
    read_kinds(device.options, device.rules, layout.own)
    read_settings(doc, settings, request, layout.own)
    request.weights.copy_from(device.weights)
    if model := optional(doc, settings, "model", OBJECT):
        read_weights(doc, model, request.weights)
    kinds = read_layout(device, shop, settings, drawn) if drawn else kinds_drawn(request)
    if doc.failed:
        return False
    read_rules(device.options, device.rules, layout, kinds, request.rows)
    if find_fault(request, shop.message):
        pass_on_message(device, shop)
        return False
    write_key_text(shop.naming.hashed, doc, seed, request, layout.own)
    take_digest(shop.naming.digest, shop.naming.hashed)
    shop.key = shop.naming.digest.words[0] << 31 | shop.naming.digest.words[1] >> 1
    return True


@kernel
def open_site(device: Device, shop: Workshop) -> bool:
    if shop.request.laid_out:
        return open_shaped_site(device.shaped)
    return open_square_site(device.square) if shop.request.game == SQUARE else open_kakuro_site(device.kakuro)


@kernel
def generate(device: Device) -> None:
    doc, out = device.doc, device.reply
    settings = expect(doc, next_argument(doc, "settings", True), OBJECT)
    seed = next_argument(doc, "seed", False)
    slot = whole(doc, next_argument(doc, "n", True), 0, LAST_SLOT)
    is_square = one_word(doc, settings, "game", device.square.shop.board.layout.own, A_GAME, SQUARE) == SQUARE
    drawn = layout_in_turn(device, settings, slot)
    shop = device.shaped.shop if drawn else device.square.shop if is_square else device.kakuro.shop
    if not take_request(device, shop, settings, seed, drawn):
        return
    device.unmet = True
    if not open_site(device, shop):
        pass_on_message(device, shop)
    elif not make_or_give_up(device, shop, slot):
        if drawn:
            explain(device.shaped)
        else:
            advise(shop)
        pass_on_message(device, shop)
    else:
        write_new_level(out, shop.board, shop.naming)
        write_own_kinds(out, shop.board.layout, device.options, device.rules)
        if taught_word(shop.request) != NONE:
            write(out, ',"teaches":"')
            write_word(out, shop.board.layout.own, taught_word(shop.request))
            write(out, '"')
        write(out, "}")
