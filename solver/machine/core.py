"""The core: every kernel, built ahead of time into one WebAssembly module that imports nothing."""

from pathlib import Path

CORE = Path(__file__).with_name("core.wasm")
