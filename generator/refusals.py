"""Says what a request that could not be met did reach, and which flag to change."""

from generator.loop.workshop import Reach, Ticket
from generator.settings import Settings, flag
from levels.errors import RequestError
from levels.model import GRADES
from solver.ladder import Ladder

DEMANDS = ("min_moves", "max_moves", "min_effort", "max_effort", "grade", "require", "without", "teach")


def refusal(settings: Settings, ladder: Ladder, ticket: Ticket, reach: Reach) -> RequestError:
    kind = f"{settings.rows}×{settings.columns} {settings.game} level"
    tried = f"in {reach.attempts:,} attempts"
    return RequestError(f"no {kind} as asked came up {tried}: {_advice(settings, ladder, ticket, reach)}")


def too_few(found: int, draws: int) -> RequestError:
    return RequestError(
        f"only {found:,} different levels came up, and then {draws:,} repeats in a row: "
        f"lower --count, raise --size or loosen the other settings"
    )


def _more_room(settings: Settings, technique: str = "") -> str:
    """What would most help a harder technique to come up."""
    if settings.game == "square" and technique.endswith("-total") and "sum" not in settings.kinds:
        return "add sum to --kinds"
    return (
        "raise --group-size" if settings.game == "square" and settings.group_size[1] == 2 else "raise --size"
    )


def _advice(settings: Settings, ladder: Ladder, ticket: Ticket, reach: Reach) -> str:
    square = settings.game == "square"
    if not reach.finished:
        fixes = (
            "raise --max-equals or --grade, or lower --group-size" if square else "change --size or --grade"
        )
        return f"the solver finished none; {fixes}"
    if reach.fewest_moves > ticket.max_moves:
        fix = "--min-moves" if settings.spread else "--max-moves"
        return f"the fewest moves reached was {reach.fewest_moves}; raise {fix} or lower --size"
    if reach.most_moves < ticket.min_moves:
        fix = "--max-moves" if settings.spread and ticket.slot else "--min-moves"
        return f"the most moves reached was {reach.most_moves}; lower {fix}, or raise --size or --grade"
    if settings.max_effort is not None and reach.least_effort > settings.max_effort:
        return f"the least effort reached was {reach.least_effort}; raise --max-effort or lower --size"
    if settings.min_effort and reach.most_effort < settings.min_effort:
        return (
            f"the most effort reached was {reach.most_effort}; lower --min-effort, or raise --size or --grade"
        )
    used = [technique for index, technique in enumerate(ladder) if reach.rungs >> index & 1]
    for field, names in (("require", settings.require), ("teach", [settings.teach])):
        for name in filter(None, names):
            if name not in {technique.name for technique in used}:
                return f"none needed {name}; drop {flag(field)} {name} or {_more_room(settings, name)}"
    if settings.grade and used[-1].tier < GRADES.index(settings.grade):
        return f"the hardest reached was {used[-1].grade}; lower --grade or {_more_room(settings)}"
    flags = " or ".join(flag(field) for field in DEMANDS if field in settings.changed())
    givens = ", or raise --max-equals" if square and settings.without else ""
    reached = f"levels of {reach.fewest_moves} to {reach.most_moves} moves were reached"
    return f"{reached}, but none met every demand at once; loosen {flags}{givens}"
