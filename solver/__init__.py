"""How a player thinks."""

from solver.explaining.templates import templates
from solver.model import EffortModel
from solver.solver import Solver

__all__ = ["EffortModel", "Solver", "templates"]
