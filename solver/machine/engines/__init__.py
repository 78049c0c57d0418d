"""The two ways to run kernels. Nothing outside this folder knows which is in use."""

import os
from collections.abc import Sequence
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Protocol

from levels.errors import InputError
from solver.machine.kernels import Kernel


class Memory(Protocol):
    """Where some records live, and where kernels run on them. It serves one thread at a time."""

    origin: int  # The address in this process that kernels know as 0.

    def claim(self, size: int) -> int:
        """The address of so many zeroed bytes. Only the pages that get used cost anything."""

    def run(self, entry: Kernel, arguments: Sequence[int]) -> int: ...


class Engine(Protocol):
    def prepare(self, entry: Kernel) -> None: ...

    def open_memory(self) -> Memory: ...


@cache
def engine() -> Engine:
    name = os.environ.get("LEVELSMITH_ENGINE", "").strip().lower() or "portable"
    if name not in ("portable", "native"):
        raise InputError(f"LEVELSMITH_ENGINE: must be portable or native, not {name!r:.40}")
    if name == "native" and not find_spec("llvmlite"):
        raise InputError(
            'LEVELSMITH_ENGINE=native needs the native extra: run pip install ".[native]" in a clone of '
            "Levelsmith, or unset the variable"
        )
    chosen: Engine = import_module(f"{__name__}.{name}")
    return chosen
