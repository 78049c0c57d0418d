"""Runs kernels in the core, the WebAssembly module that scripts/build_core.py makes of them."""

import ctypes
import platform
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import wasmtime

from solver.machine.core import CORE
from solver.machine.engines.cache import cached, making
from solver.machine.kernels import Kernel, name_of

PAGE = 1 << 16


class Memory:
    """An instance of the core. Its memory never moves, so Python reads records in place."""

    def __init__(self) -> None:
        with making:
            engine, module = _core()
        self._store = wasmtime.Store(engine)
        exports: Any = wasmtime.Instance(self._store, module, []).exports(self._store)
        self._exports = exports
        self.origin = ctypes.addressof(self._exports["memory"].data_ptr(self._store).contents)

    def claim(self, size: int) -> int:
        first_page: int = self._exports["memory"].grow(self._store, -(-size // PAGE))
        return self.origin + PAGE * first_page

    def run(self, entry: Kernel, arguments: Sequence[int]) -> int:
        function = self._exports.get(name_of(entry))
        if function is None:
            raise TypeError(
                f"{name_of(entry)} is not in the core: mark it @entry, and run scripts/build_core.py"
            )
        result: int = function(self._store, *arguments)
        return result


open_memory = Memory


def prepare(entry: Kernel) -> None:
    with making:
        _core()


@cache
def _core() -> tuple[wasmtime.Engine, wasmtime.Module]:
    """Loading the module takes a few tenths of a second, and what comes of that is kept for later runs."""
    config = wasmtime.Config()
    config.memory_may_move = False
    config.macos_use_mach_ports = False  # They do not survive a fork.
    engine, core = wasmtime.Engine(config), CORE.read_bytes()
    source = f"{platform.machine()} {Path(wasmtime.__file__).parent}".encode() + core

    def load(afresh: bool) -> wasmtime.Module:
        code = cached("core", source, lambda: bytes(wasmtime.Module(engine, core).serialize()), afresh=afresh)
        return wasmtime.Module.deserialize(engine, code)

    try:
        return engine, load(afresh=False)
    except wasmtime.WasmtimeError:  # It was kept by another version of wasmtime, or for another processor.
        return engine, load(afresh=True)
