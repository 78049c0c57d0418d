"""Writing a file so that Ctrl-C, a kill or a full disk leaves what was there whole."""

import errno
import os
import stat
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO

import attrs

from levels.errors import InputError
from levels.files.guard import PathName as PathName
from levels.files.guard import note_written

STANDARD_OUTPUT = ("-", "/dev/stdout")


@attrs.define
class Draft:
    """A file being written. Once the `with` block has ended, `path` is where it went."""

    file: BinaryIO
    path: Path
    is_stream: bool = False  # What has been written cannot be taken back.

    def write(self, data: str | bytes) -> None:
        """Text is written as UTF-8, with the same line ends on every system."""
        self.file.write(data.encode(errors="replace") if isinstance(data, str) else data)


@attrs.define
class Drafts:
    """Files that are written one after another, and take their places only when all are whole."""

    overwrite: bool
    _cleanup: ExitStack
    _finished: list[tuple[Draft, Path, Path]] = attrs.Factory(list)

    @contextmanager
    def open(self, path: PathName) -> Iterator[Draft]:
        path = _named(path)
        with plain_errors(path):
            if str(path) in STANDARD_OUTPUT:
                if sys.stdout is None:
                    raise OSError(errno.EBADF, "it is closed")
                sys.stdout.flush()
                yield Draft(sys.stdout.buffer, path, is_stream=True)
                sys.stdout.buffer.flush()
            elif is_stream(path):
                with path.open("ab") as file:
                    yield Draft(file, path, is_stream=True)
            else:
                target, scratch = self._cleanup.enter_context(_scratch_beside(path, self.overwrite))
                with scratch.open("wb") as file:
                    if self.overwrite and target.exists():
                        _copy_permissions(target, scratch)
                    draft = Draft(file, path)
                    yield draft
                    file.flush()
                    os.fsync(file.fileno())
                self._finished.append((draft, scratch, target))

    def put_in_place(self) -> None:
        # Last first: a growing pack moves levels to later parts, so a kill in between loses none.
        for draft, scratch, target in reversed(self._finished):
            with plain_errors(draft.path):
                if self.overwrite:
                    scratch.replace(target)
                else:
                    draft.path = _claim_free_name(target, scratch)


@contextmanager
def atomic_writes(*, overwrite: bool = True) -> Iterator[Drafts]:
    """`atomic_write` for several files. None is touched unless the block ends well."""
    with ExitStack() as cleanup:
        drafts = Drafts(overwrite, cleanup)
        yield drafts
        drafts.put_in_place()


@contextmanager
def atomic_write(path: PathName, *, overwrite: bool = True) -> Iterator[Draft]:
    """Write beside `path`, and take its place only if the block ends well. "-" is standard output.

    Without `overwrite`, a taken name gives way to the first free one of name-2.json, name-3.json...
    """
    with atomic_writes(overwrite=overwrite) as drafts, drafts.open(path) as draft:
        yield draft


def check_writable(path: PathName, *, overwrite: bool = True) -> None:
    """Raise now the InputError that `atomic_write` would raise only after the work was done."""
    path = _named(path)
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


def _named(path: PathName) -> Path:
    if not str(path):
        raise InputError("the name of the file to write is empty")
    return Path(path)


@contextmanager
def _scratch_beside(path: Path, overwrite: bool) -> Iterator[tuple[Path, Path]]:
    """The file that `path` leads to, and a new empty one in the same folder for the length of the block."""
    target = path.resolve() if overwrite else path
    if overwrite and target.is_dir():
        raise OSError(errno.EISDIR, "it is a folder")
    if overwrite and target.exists() and not os.access(target, os.W_OK):
        raise OSError(errno.EACCES, "it is read-only")
    if overwrite:
        note_written(path)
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
