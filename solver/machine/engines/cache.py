"""Machine code on disk, under a name that changes whenever anything that went into it does."""

import contextlib
import hashlib
import os
import sys
import threading
from collections.abc import Callable
from pathlib import Path

_DIGEST_SIZE = hashlib.sha256().digest_size

making = threading.RLock()  # Held while code is made or loaded.
if hasattr(os, "register_at_fork"):  # A child must not inherit work that is half done.
    os.register_at_fork(before=making.acquire, after_in_parent=making.release, after_in_child=making.release)


def folder() -> Path:
    if chosen := os.environ.get("LEVELSMITH_CACHE"):
        return Path(chosen)
    base = os.environ.get("LOCALAPPDATA" if sys.platform == "win32" else "XDG_CACHE_HOME")
    return Path(base or Path.home() / ".cache") / "levelsmith"


def cached(label: str, source: bytes, make: Callable[[], bytes], *, afresh: bool = False) -> bytes:
    """The code for this source. If it is missing or damaged it is made, and kept if that can be done."""
    name = f"{label}-{hashlib.sha256(source).hexdigest()[:24]}.bin"
    with contextlib.suppress(OSError, RuntimeError):  # RuntimeError: the user has no home.
        stored = (folder() / name).read_bytes()
        if not afresh and _digest(name, stored[_DIGEST_SIZE:]) == stored[:_DIGEST_SIZE]:
            return stored[_DIGEST_SIZE:]
    code = make()
    with contextlib.suppress(OSError, RuntimeError):
        folder().mkdir(parents=True, exist_ok=True)
        draft = folder() / f"{name}.{os.urandom(4).hex()}.part"
        try:
            draft.write_bytes(_digest(name, code) + code)
            draft.replace(folder() / name)  # It appears whole, so two first runs at once do no harm.
        finally:
            draft.unlink(missing_ok=True)
    return code


def _digest(name: str, code: bytes) -> bytes:
    return hashlib.sha256(name.encode() + code).digest()
