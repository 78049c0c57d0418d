"""An attempt's time is counted in trials, so that it ends at the same point on every machine."""

from generator.loop.workshop import Workshop
from solver.machine import kernel


@kernel
def start_clock(shop: Workshop, trials: int) -> None:
    shop.deadline, shop.looks_counted = shop.reach.trials + trials, shop.board.looks


@kernel
def has_time(shop: Workshop) -> bool:
    return shop.reach.trials < shop.deadline


@kernel
def count_looks(shop: Workshop, looks_per_trial: int) -> None:
    """Charge for what the solver has done since the last count."""
    shop.reach.trials += (shop.board.looks - shop.looks_counted) // looks_per_trial
    shop.looks_counted = shop.board.looks
