"""Levelsmith's other three packages have plain names, which a user's own file can take."""

from importlib.util import find_spec
from pathlib import Path

SIBLINGS = ("levels", "solver", "generator")  # Each imports only those before it.


def check_sibling(name: str) -> None:
    spec = find_spec(name)
    ours = Path(__file__).parents[1] / name / "__init__.py"
    if spec and spec.origin and ours.exists() and not ours.samefile(spec.origin):
        raise ImportError(f"{spec.origin} is in the way of Levelsmith's own package {name}; rename it")
