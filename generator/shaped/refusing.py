"""Says why some outlines gave no level, and where."""

from generator.loop.advice import advise
from generator.loop.lessons import count_of
from generator.loop.naming import say_kind
from generator.loop.workshop import UNLIMITED
from generator.request.message import Message, fill_number, is_said, say, say_number
from generator.request.remedies import DROP_TEACH, DROP_WITHOUT, RAISE_GRADE, suggest
from generator.request.request import ceiling_of
from generator.shaped.filling import write_clues
from generator.shaped.probing import mend_with_more_techniques
from generator.shaped.site import Site
from generator.shaped.steering import doubt_left, keep_standstill
from solver.clash.trials import Numbers
from solver.clash.verdict import NO_SOLUTION, SEVERAL, examine
from solver.machine import bits_in, entry, kernel
from solver.state.board import HARD, NONE

SEARCH_WORK, NAMING_WORK = 10_000_000, 5_000_000
MOST_NAMED = 24


@kernel
def say_cells(message: Message, cells: Numbers, columns: int) -> None:
    for index in range(min(len(cells), MOST_NAMED)):
        say_number(message, ", r#c#" if index else "r#c#", cells[index] // columns + 1)
        fill_number(message, cells[index] % columns + 1)
    if len(cells) > MOST_NAMED:
        say_number(message, " and # more", len(cells) - MOST_NAMED)


@kernel
def rule_out_clash(site: Site) -> None:
    """If no digits at all fit the outlines, say which groups are at fault."""
    layout, inquiry, message = site.shop.board.layout, site.inquiry, site.shop.message
    if examine(inquiry, layout, SEARCH_WORK, 0) == NO_SOLUTION:
        examine(inquiry, layout, SEARCH_WORK, NAMING_WORK)
        site.stuck.clear()
        for clue in inquiry.clues:
            site.stuck.append(layout.clues[clue].cells[0])
        alone = len(site.stuck) == 1
        message.text.clear()
        say(message, "the layout cannot work: ")
        say(message, "no digits can make the clue at " if alone else "the clues at ")
        say_cells(message, site.stuck, layout.columns)
        say(message, "" if alone else " cannot hold together")


@kernel
def rule_out_lesson(site: Site) -> None:
    shop = site.shop
    for kind in bits_in(shop.order.kinds):
        if count_of(shop, kind) == 0 and not is_said(shop.message):
            say_kind(shop, "the layout has no # group; draw one, or drop ", kind)
            say(shop.message, "--teach" if kind == shop.request.teach_kind else "--require")


@entry
def explain(site: Site) -> None:
    """Write the message for a ticket that has been given up."""
    shop, layout, message = site.shop, site.shop.board.layout, site.shop.message
    if shop.reach.finished > 0 or site.closest_doubt in (0, UNLIMITED):
        advise(shop)
        return
    trials = shop.reach.trials
    if ceiling_of(shop.request) < HARD or shop.request.teach != NONE or shop.request.without:
        mend_with_more_techniques(site)
    site.digits.copy_from(site.closest)
    write_clues(site)
    keep_standstill(site, doubt_left(site))
    message.text.clear()
    say_number(message, "the layout gave no level in # tries: in the closest, ", trials)
    if len(site.stuck) == 0:
        advise(shop)
    elif examine(site.inquiry, layout, SEARCH_WORK, NAMING_WORK) == SEVERAL:
        say_cells(message, site.inquiry.cells, layout.columns)
        say(message, " stay ambiguous; ")
        say(message, "move a block there" if layout.border else "redraw the groups there, or give a digit")
    else:
        say(message, "the techniques allowed do not reach ")
        say_cells(message, site.stuck, layout.columns)
        say(message, ", so split a group there")
        suggest(shop.request, message, RAISE_GRADE | DROP_TEACH | DROP_WITHOUT)
