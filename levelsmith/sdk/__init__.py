"""The files that put the core into a game. Each folder here is a language's binding and example."""

import json
from collections.abc import Mapping
from importlib.resources import files
from typing import Any

from levelsmith.sdk.portable_c import c_source
from solver.machine.core import CORE

LANGUAGES = ("js", "c", "unity", "dart")
_IN_LEVELSMITH_C = ("prelude.c", "binding.c")


def _folder(name: str) -> dict[str, bytes]:
    return {it.name: it.read_bytes() for it in files(__name__).joinpath(name).iterdir() if it.is_file()}


def sdk_files(language: str, options: Mapping[str, Any]) -> dict[str, bytes]:
    """By name. `options` are what the core is configured with as it opens: wording, model and rules."""
    built_in = json.dumps(options, separators=(",", ":"))
    if language == "js":
        kit = _folder("js")
        line = f"const BUILT_IN = {json.dumps(built_in)};".encode()
        kit["levelsmith.mjs"] = kit["levelsmith.mjs"].replace(b'const BUILT_IN = "{}";', line)
        return kit | {"levelsmith.wasm": CORE.read_bytes()}
    kit = _folder("c")
    prelude, binding = (kit.pop(name).decode() for name in _IN_LEVELSMITH_C)
    return (
        kit
        | {"levelsmith.c": c_source(prelude, built_in, binding).encode()}
        | ({} if language == "c" else _folder(language))
    )
