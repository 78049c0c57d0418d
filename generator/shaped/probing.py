"""Tells outlines that are ambiguous from those that only need harder techniques than the request allows."""

from generator.loop.clock import MILLISECOND
from generator.loop.workshop import UNLIMITED
from generator.shaped.attempts import MENDING, start_attempt, take_step, take_up_ladder
from generator.shaped.site import Site
from solver.machine import kernel
from solver.state.board import HARD, NONE

PROBING_WORK = 600 * MILLISECOND


@kernel
def mend_with_more_techniques(site: Site) -> None:
    """After a ticket has been given up. It leaves a new `closest`, and the ladder as it was."""
    request, reach = site.shop.request, site.shop.reach
    grade, teach, without = request.grade, request.teach, request.without
    request.grade, request.teach, request.without = max(grade, HARD), NONE, 0
    take_up_ladder(site)
    site.closest_doubt, site.stage, most_work = UNLIMITED, NONE, reach.work + PROBING_WORK
    while reach.work < most_work and site.closest_doubt > 0:
        if site.stage == MENDING:
            take_step(site)
        else:
            start_attempt(site)
    request.grade, request.teach, request.without = grade, teach, without
    take_up_ladder(site)
