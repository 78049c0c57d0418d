"""All that the core holds on a device."""

from typing import Annotated

from generator.device.document import Document
from generator.device.level_reading import Covers
from generator.kakuro.site import Site as KakuroSite
from generator.packing.naming import Naming
from generator.packing.text import Text
from generator.shaped.site import Site as ShapedSite
from generator.square.site import Site as SquareSite
from solver.advice.record import Advice
from solver.aids.review import Review
from solver.clash.trials import Inquiry
from solver.machine import Record, Row, kernel, record
from solver.play.needs import History
from solver.state.board import Board

Weights = Annotated[Row[int], 16]


@record
class Device(Record):
    doc: Document  # The call.
    reply: Text
    unmet: bool  # Whether the call's fault is a request that could not be met, and not bad input.

    options: Document  # What it was configured with.
    rules: int  # The node of a studio's kinds there.
    weights: Weights

    # Room for working.
    covers: Covers
    review: Review
    inquiry: Inquiry
    history: History
    advice: Advice  # With the studio's wording.

    square: SquareSite
    kakuro: KakuroSite
    shaped: ShapedSite


@kernel
def playing_board(device: Device) -> Board:
    """Nothing is being made meanwhile, so a level that the game sends borrows a site's board."""
    return device.square.shop.board


@kernel
def own_naming(device: Device) -> Naming:
    return device.square.shop.naming
