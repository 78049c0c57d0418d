"""Finds a kernel's machine code, has it compiled if there is none yet, and makes it callable."""

import ctypes
import logging
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any, cast

from solver.machine import cache as disk
from solver.machine.kernels import F, Kernel, name_of
from solver.machine.records import c_type_of

_addresses: dict[Kernel, int] = {}
_lock = threading.Lock()


def prepare(entries: Iterable[Kernel]) -> None:
    """Load these kernels. Compiling several together costs less than one by one."""
    with _lock:
        names = {entry: disk.file_name(entry, _target()) for entry in entries if entry not in _addresses}
        codes = {entry: disk.read(name) for entry, name in names.items()}
        if missing := [entry for entry, code in codes.items() if code is None]:
            fresh = dict(zip(missing, _compile(missing), strict=True))
            disk.write({names[entry]: code for entry, code in fresh.items()})
            codes.update(fresh)
        for entry, code in codes.items():
            _engine().add_object_file(_llvm().ObjectFileRef.from_data(code))
            _addresses[entry] = _engine().get_function_address(name_of(entry))


def address_of(entry: Kernel) -> int:
    prepare([entry])
    return _addresses[entry]


def compiled(entry: F) -> F:
    """The kernel as machine code. It takes ints, bools and records, and releases the GIL while it runs."""
    return cast(F, _wrapped(entry))


@cache
def _wrapped(entry: Kernel) -> Kernel:
    *arguments, returned = map(c_type_of, entry.__annotations__.values())
    passed = [ctypes.POINTER(it) if issubclass(it, ctypes.Structure) else it for it in arguments]
    # numba's convention: pointers for the result and for an exception come first, and a status comes back.
    code = ctypes.CFUNCTYPE(ctypes.c_int32, ctypes.c_void_p, ctypes.c_void_p, *passed)(address_of(entry))
    outputs = ctypes.c_int64 * 2

    def call(*values: Any) -> Any:
        output = outputs()
        if code(output, ctypes.byref(output, 8), *values) > 0:
            raise IndexError(f"{name_of(entry)} went out of bounds")
        return bool(output[0]) if returned is ctypes.c_bool else output[0]

    return call


def _compile(entries: Sequence[Kernel]) -> list[bytes]:
    """Compile in another process, so that this one never pays for numba in start-up time or memory."""
    _announce()
    environment = {name: value for name, value in os.environ.items() if not name.startswith("NUMBA_")}
    environment |= {"PYTHONPATH": os.pathsep.join(sys.path), "NUMBA_OPT": "0", "OPENBLAS_NUM_THREADS": "1"}
    command = [sys.executable, "-P", "-m", "solver.machine.compiler"]
    job = pickle.dumps(list(entries))
    result = subprocess.run(command, input=job, capture_output=True, env=environment, check=False)
    if result.returncode:
        raise RuntimeError(f"compiling failed:\n{result.stderr.decode(errors='replace')}")
    return cast(list[bytes], pickle.loads(result.stdout))


@cache
def _announce() -> None:
    logging.getLogger("levelsmith").warning("Compiling for this machine. Later runs start at once.")


@cache
def _llvm() -> Any:
    import llvmlite.binding as llvm

    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    return llvm


def _features() -> str:
    try:
        return str(_llvm().get_host_cpu_features().flatten())
    except RuntimeError:  # LLVM cannot list them on every platform.
        return ""


@cache
def _target() -> str:
    llvm = _llvm()
    return f"{llvm.get_process_triple()} {llvm.get_host_cpu_name()} {_features()} {llvm.llvm_version_info}"


def target_machine() -> Any:
    llvm = _llvm()
    target = llvm.Target.from_triple(llvm.get_process_triple())
    relocation = "static" if target.name.startswith("x86") else "default"
    return target.create_target_machine(
        cpu=llvm.get_host_cpu_name(), features=_features(), opt=2, reloc=relocation, jit=True
    )


@cache
def _engine() -> Any:
    return _llvm().create_mcjit_compiler(_llvm().parse_assembly(""), target_machine())
