"""Standard output that is full, closed or no longer read, as one kind of failure on every system."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout, suppress
from pathlib import Path
from typing import Any

from levels.errors import InputError

_CANNOT = "standard output: cannot write it"


class _Output:
    """Stands for `sys.stdout` or its buffer, either of which may be None."""

    def __init__(self, stream: Any, failures: list[Exception]) -> None:
        self._stream, self._failures = stream, failures

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    @property
    def encoding(self) -> str:
        return getattr(self._stream, "encoding", "utf-8")

    @property
    def buffer(self) -> "_Output":
        return _Output(self._stream and self._stream.buffer, self._failures)

    def isatty(self) -> bool:
        return self._stream is not None and self._stream.isatty()

    def write(self, data: str | bytes) -> Any:
        if self._stream is None:
            raise InputError(f"{_CANNOT}: it is closed")
        try:
            return self._stream.write(data)
        except OSError as error:
            raise self._failure(error) from None

    def flush(self) -> None:
        try:
            if self._stream is not None:
                self._stream.flush()
        except OSError as error:
            raise self._failure(error) from None

    def _failure(self, error: OSError) -> Exception:
        # What is left in the buffer would fail again as Python exits, with a traceback.
        with suppress(OSError, ValueError, AttributeError), Path(os.devnull).open("wb") as nowhere:
            if self._stream in (sys.__stdout__, getattr(sys.__stdout__, "buffer", None)):
                os.dup2(nowhere.fileno(), self._stream.fileno())
        if error.errno in (errno.EPIPE, errno.EINVAL):  # The second is a closed pipe on Windows.
            self._failures.append(BrokenPipeError(errno.EPIPE, "Broken pipe"))
        else:
            self._failures.append(InputError(f"{_CANNOT}: {(error.strerror or str(error)).lower()}"))
        return self._failures[-1]


@contextmanager
def watched_output() -> Iterator[None]:
    """A failure to write, even at the very end, is an InputError, or a BrokenPipeError if the reader left."""
    failures: list[Exception] = []
    output: Any = _Output(sys.stdout, failures)
    with ExitStack() as stack:
        if sys.stderr is None:  # Or `print` would put the messages among the results.
            stack.enter_context(redirect_stderr(stack.enter_context(Path(os.devnull).open("w"))))
        stack.enter_context(redirect_stdout(output))
        try:
            yield
        finally:
            output.flush()
            if failures:  # typer passes over some.
                raise failures[0]
