"""How a player thinks."""

from solver.combinations import Combination, list_combinations
from solver.exact import Solutions, find_solutions
from solver.explaining.templates import templates
from solver.filtering import simple_filter
from solver.hints import Hint
from solver.model import EffortModel
from solver.model_file import read_model, write_model
from solver.solver import Solver
from solver.wording_file import read_wording

__all__ = [
    "Combination",
    "EffortModel",
    "Hint",
    "Solutions",
    "Solver",
    "find_solutions",
    "list_combinations",
    "read_model",
    "read_wording",
    "simple_filter",
    "templates",
    "write_model",
]
