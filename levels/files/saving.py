"""Writing a file so that Ctrl-C, a kill or a full disk leaves what was there whole."""

import errno
import os
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO

import attrs

from levels.errors import InputError

PathName = str | os.PathLike[str]
STANDARD_OUTPUT = ("-", "/dev/stdout")


@attrs.define
class Draft:
    """A file being written. Once the `with` block has ended, `path` is where it went."""

    file: BinaryIO
    path: Path

    def write(self, data: str | bytes) -> None:
        """Text is written as UTF-8, with the same line ends on every system."""
        self.file.write(data.encode(errors="replace") if isinstance(data, str) else data)


@contextmanager
def atomic_write(path: PathName, *, overwrite: bool = True) -> Iterator[Draft]:
    """Write beside `path`, and take its place only if the block ends well. "-" is standard output.

    Without `overwrite`, a taken name gives way to the first free one of name-2.json, name-3.json...
    """
    path = Path(path)
    with plain_errors(path):
        if str(path) in STANDARD_OUTPUT:
            sys.stdout.flush()
            yield Draft(sys.stdout.buffer, path)
            sys.stdout.buffer.flush()
        elif is_stream(path):
            with path.open("ab") as file:
                yield Draft(file, path)
        else:
            with _scratch_beside(path, overwrite) as (target, scratch):
                with scratch.open("wb") as file:
                    if overwrite and target.exists():
                        _copy_permissions(target, scratch)
                    draft = Draft(file, path)
                    yield draft
                    file.flush()
                    os.fsync(file.fileno())
                if overwrite:
                    scratch.replace(target)
                else:
                    draft.path = _claim_free_name(path, scratch)


def check_writable(path: PathName, *, overwrite: bool = True) -> None:
    """Raise now the InputError that `atomic_write` would raise only after the work was done."""
    path = Path(path)
    with plain_errors(path):
        if not is_stream(path):
            with _scratch_beside(path, overwrite):
                pass


def is_stream(path: PathName) -> bool:
    """Whether this is a pipe, a device or an open descriptor, which can be written but not replaced."""
    path = Path(path)
    if str(path) in (*STANDARD_OUTPUT, "/dev/stderr") or str(path.parent) in ("/dev/fd", "/proc/self/fd"):
        return True
    try:
        mode = path.stat().st_mode
    except FileNotFoundError:
        return False
    return not (stat.S_ISREG(mode) or stat.S_ISDIR(mode))


@contextmanager
def plain_errors(path: PathName) -> Iterator[None]:
    """Turn the system's refusals into one line that names the file."""
    try:
        yield
    except BrokenPipeError:
        raise  # The reader has seen enough, as `head` does: not a fault to report.
    except FileNotFoundError:
        raise InputError(f"{path}: cannot write it: its folder does not exist") from None
    except OSError as error:
        name = "standard output" if str(path) == "-" else path
        raise InputError(f"{name}: cannot write it: {(error.strerror or str(error)).lower()}") from None


@contextmanager
def _scratch_beside(path: Path, overwrite: bool) -> Iterator[tuple[Path, Path]]:
    """The file that `path` leads to, and a new empty one in the same folder for the length of the block."""
    target = path.resolve() if overwrite else path
    if overwrite and target.is_dir():
        raise OSError(errno.EISDIR, "it is a folder")
    if overwrite and target.exists() and not os.access(target, os.W_OK):
        raise OSError(errno.EACCES, "it is read-only")
    scratch = target.parent / f".{target.name:.40}.{os.urandom(4).hex()}.part"
    scratch.touch(exist_ok=False)
    try:
        yield target, scratch
    finally:
        scratch.unlink(missing_ok=True)


def _copy_permissions(target: Path, scratch: Path) -> None:
    old = target.stat()
    with suppress(OSError, AttributeError):  # Only root may give a file away, and Windows has no chown.
        os.chown(scratch, old.st_uid, old.st_gid)
    with suppress(OSError):  # FAT has no modes.
        scratch.chmod(stat.S_IMODE(old.st_mode))


def _claim_free_name(path: Path, scratch: Path) -> Path:
    names = (path if number == 1 else path.with_stem(f"{path.stem}-{number}") for number in count(1))
    while True:
        name = next(names)
        try:
            name.touch(exist_ok=False)  # Of two runs that race for a name, only one gets past this.
        except FileExistsError:
            continue
        scratch.replace(name)
        return name
