"""The core as one file of C, since a game engine compiles a file and takes no flags for it."""

import re
import shutil
import subprocess
import tempfile
import textwrap
from pathlib import Path

from levels.errors import InputError
from solver.machine.core import CORE

OLDEST_WABT = (1, 0, 32)
_HOW = "apt install wabt, brew install wabt, or a release from github.com/WebAssembly/wabt on your PATH"
_RUNTIME = ("wasm-rt-impl.c", "wasm-rt-mem-impl.c")  # The oldest wabt has only the first.
_INCLUDE = re.compile(r'^#include "([\w.-]+)".*$', re.MULTILINE)


def c_source(prelude: str, built_in: str, binding: str) -> str:
    program = shutil.which("wasm2c")
    if not program:
        raise InputError(f"this SDK is made with wasm2c, which is not installed: {_HOW}")
    told = subprocess.run([program, "--version"], capture_output=True, text=True, check=False).stdout
    version = tuple(map(int, re.findall(r"\d+", told)[:3]))
    if version < OLDEST_WABT:
        raise InputError(f"wasm2c is version {told.strip()}, and must be 1.0.32 or later: {_HOW}")
    home = Path(program).resolve().parents[1]
    with tempfile.TemporaryDirectory() as scratch:
        subprocess.run([program, CORE, "-n", "core", "-o", Path(scratch, "core.c")], check=True)
        folders = (Path(scratch), home / "share" / "wabt" / "wasm2c", home / "include")
        found = {path.name: path for folder in folders for path in folder.glob("*")}
        if _RUNTIME[0] not in found:
            raise InputError(f"wasm2c's runtime is not in {folders[1]}; install the whole of wabt: {_HOW}")
        sources = [_with_includes(name, found) for name in (*_RUNTIME, "core.c") if name in found]
    names = "#define LEVELSMITH_WABT_1_0_32\n" if version == OLDEST_WABT else ""
    # As numbers, because compilers limit the length of a string.
    numbers = textwrap.fill(", ".join(map(str, [*built_in.encode(), 0])), 120)
    return "\n".join([names + prelude, *sources, f"static const char BUILT_IN[] = {{\n{numbers}}};", binding])


def _with_includes(name: str, found: dict[str, Path], outer: tuple[str, ...] = ()) -> str:
    def included(line: re.Match[str]) -> str:
        if line[1] in outer:
            return ""
        return _with_includes(line[1], found, (*outer, name)) if line[1] in found else line[0]

    return _INCLUDE.sub(included, found[name].read_text())
