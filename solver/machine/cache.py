"""Machine code on disk, under a name that changes whenever anything that went into it does."""

import contextlib
import ctypes
import hashlib
import logging
import os
import sys
import tempfile
from functools import cache
from pathlib import Path
from types import FunctionType
from typing import Any

from solver.machine.kernels import Kernel, globals_used_by, kernels_under, name_of
from solver.machine.records import c_type_of

_DIGEST_SIZE = hashlib.sha256().digest_size


def checks_bounds() -> bool:
    return os.environ.get("LEVELSMITH_CHECK_BOUNDS") == "1"


def folder() -> Path:
    if chosen := os.environ.get("LEVELSMITH_CACHE"):
        return Path(chosen)
    base = os.environ.get("LOCALAPPDATA" if sys.platform == "win32" else "XDG_CACHE_HOME")
    return Path(base or Path.home() / ".cache") / "levelsmith"


def file_name(entry: Kernel, target: str) -> str:
    parts = [target, str(checks_bounds()), _machine_source(), *map(_describe_kernel, kernels_under(entry))]
    return f"{name_of(entry)}-{hashlib.sha256(' '.join(parts).encode()).hexdigest()[:24]}.bin"


def read(name: str) -> bytes | None:
    """The code stored under this name, unless it is missing or damaged."""
    try:
        stored = (folder() / name).read_bytes()
    except (OSError, RuntimeError):  # RuntimeError: the user has no home.
        return None
    digest, code = stored[:_DIGEST_SIZE], stored[_DIGEST_SIZE:]
    return code if hashlib.sha256(name.encode() + code).digest() == digest else None


def write(codes: dict[str, bytes]) -> None:
    """Store code by name. Each file appears whole, so two first runs at once do no harm."""
    try:
        folder().mkdir(parents=True, exist_ok=True)
        for name, code in codes.items():
            with tempfile.TemporaryDirectory(dir=folder()) as scratch, contextlib.suppress(PermissionError):
                draft = Path(scratch, name)
                draft.write_bytes(hashlib.sha256(name.encode() + code).digest() + code)
                draft.replace(folder() / name)
    except (OSError, RuntimeError) as error:
        logging.getLogger("levelsmith").warning(
            "The compiled code cannot be kept (%s). Set LEVELSMITH_CACHE to a writable folder.", error
        )


@cache
def _machine_source() -> str:
    sources = sorted(Path(__file__).parent.glob("*.py"))
    return hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()


@cache
def _describe_kernel(function: Kernel) -> str:
    code = function.__code__
    types = [_describe_layout(c_type_of(annotation)) for annotation in function.__annotations__.values()]
    used = [name_of(it) if isinstance(it, FunctionType) else it for it in globals_used_by(function).values()]
    constants = [constant for constant in code.co_consts if not isinstance(constant, str)]
    return repr((name_of(function), code.co_code, code.co_names, constants, types, used))


@cache
def _describe_layout(c_type: Any) -> str:
    if c_type and issubclass(c_type, ctypes.Array):
        return f"{c_type._length_} {_describe_layout(c_type._type_)}"
    if c_type and issubclass(c_type, ctypes.Structure):
        fields = [(field[0], _describe_layout(field[1])) for field in c_type._fields_]
        return hashlib.sha256(repr(fields).encode()).hexdigest()
    return repr(c_type)
