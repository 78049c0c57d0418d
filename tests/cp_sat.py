"""OR-Tools CP-SAT as an independent judge. It states the rules afresh, sharing no code with the product."""

from itertools import product
from math import prod

from ortools.sat.python import cp_model


def solutions(level, limit=2) -> list[tuple[int, ...]]:
    """Up to `limit` solutions that keep the level's entries and pencil marks. Blocked cells are 0."""
    model = cp_model.CpModel()
    count = level.rows * level.columns
    white = range(count) if level.game == "square" else {c for group in level.groups for c in group.cells}
    digits = {
        cell: model.new_int_var_from_domain(cp_model.Domain.from_values(_allowed(level, cell)), f"c{cell}")
        for cell in sorted(white)
    }
    if level.game == "square":
        size = level.rows
        for line in range(size):
            model.add_all_different(digits[line * size + along] for along in range(size))
            model.add_all_different(digits[along * size + line] for along in range(size))
    for group in level.groups:
        add_clue(model, group, [digits[cell] for cell in group.cells], level.digits)

    found = []

    class Collector(cp_model.CpSolverSolutionCallback):
        def on_solution_callback(self):
            found.append(tuple(self.value(digits[cell]) if cell in digits else 0 for cell in range(count)))
            if len(found) >= limit:
                self.stop_search()

    solver = cp_model.CpSolver()
    solver.parameters.enumerate_all_solutions = True
    solver.parameters.num_workers = 1
    status = solver.solve(model, Collector())
    assert status in (cp_model.OPTIMAL, cp_model.INFEASIBLE) or len(found) >= limit, status
    return found[:limit]


def _allowed(level, cell):
    if level.entries and level.entries[cell]:
        return [level.entries[cell]]
    return list(level.marks[cell] if level.marks and level.marks[cell] else range(1, level.digits + 1))


def add_clue(model, group, digits, largest):
    if group.kind in ("box", "strip"):
        model.add_all_different(digits)
    if group.kind in ("equals", "sum", "strip"):
        model.add(sum(digits) == group.value)
    elif group.kind == "product":
        factors = [digit for digit in range(1, largest + 1) if group.value % digit == 0]
        ways = [way for way in product(factors, repeat=len(digits)) if prod(way) == group.value]
        model.add_allowed_assignments(digits, ways)
    elif group.kind != "box":
        makes = {
            "difference": lambda small: small + group.value,
            "quotient": lambda small: small * group.value,
        }
        pairs = product(range(1, largest + 1), repeat=2)
        model.add_allowed_assignments(digits, [p for p in pairs if makes[group.kind](min(p)) == max(p)])
