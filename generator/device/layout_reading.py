"""Reads the setting `layout`, as generator/shaped/layouts.py does for Python."""

from generator.device.configuring import read_rules
from generator.device.device import Device
from generator.device.document import ABSENT, ARRAY, OBJECT, count_of, expect, first, member, refuse
from generator.device.level_reading import read_groups, read_size
from generator.loop.workshop import Workshop
from levels.kinds import ANY
from solver.machine import kernel
from solver.state.board import Layout
from solver.state.clues import traits_of
from solver.state.traits import NUMBERED


@kernel
def layout_in_turn(device: Device, settings: int, slot: int) -> int:
    """Its node, or ABSENT if the settings have none."""
    doc, node = device.doc, member(device.doc, settings, "layout")
    device.shaped.turns = count_of(doc, node) if doc.nodes[node].sort == ARRAY else 1
    if doc.nodes[node].sort == ARRAY:
        node = first(doc, node) + slot % device.shaped.turns if device.shaped.turns else ABSENT
    return expect(doc, node, OBJECT)


@kernel
def lend_shapes(layout: Layout) -> None:
    """A level that has all its clues is a finished one, and lends only its shapes and kinds."""
    for clue in layout.clues:
        if clue.value == ANY and (len(clue.cells) > 1 or not layout.border):
            return
    for clue in layout.clues:
        clue.value = ANY if traits_of(layout, clue.kind) & NUMBERED else 0


@kernel
def read_layout(device: Device, shop: Workshop, settings: int, level: int) -> int:
    """Into a shop whose request has been read. Returns the set of its kinds."""
    doc, request, layout, kinds = device.doc, shop.request, shop.board.layout, 0
    read_size(doc, level, layout)
    read_rules(device.options, device.rules, layout, 0, layout.digits)
    read_groups(doc, level, layout, device.covers, True)
    if member(doc, settings, "game") and request.game != layout.border:
        refuse(doc, member(doc, settings, "game"), "the layout is of the other game; drop it", 0, 0)
    is_other_size = request.rows != layout.rows or request.columns != layout.columns
    if member(doc, settings, "size") and is_other_size and device.shaped.turns == 1:
        refuse(doc, member(doc, settings, "size"), "the layout is #×$; drop it", layout.rows, layout.columns)
    if doc.failed:
        return 0
    request.game, request.rows, request.columns = layout.border, layout.rows, layout.columns
    request.laid_out = True
    lend_shapes(layout)
    layout.own.tables.clear()  # The rules give the ways, whatever the groups list.
    layout.own.ways.clear()
    for clue in layout.clues:
        kinds, clue.variant = kinds | 1 << clue.kind, 0
    return kinds
