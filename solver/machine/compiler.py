"""The process that compiles: pickled kernels on standard input, their machine code on standard output.

numba translates each kernel once and alone, its calls left as names. LLVM then joins all that an entry
needs and optimises it once. Left to itself, numba would optimise a helper again inside every caller.
"""

import gc
import pickle
import sys
from functools import cache
from typing import Any

import llvmlite.binding as llvm
import numba

from solver.machine.kernels import Kernel, kernels_under, name_of
from solver.machine.loading import target_machine
from solver.machine.lowering import declare, signature_of


@cache
def _translate(function: Kernel) -> Any:
    signature = signature_of(function)
    options = {"_nrt": False, "no_cpython_wrapper": True, "no_cfunc_wrapper": True, "no_rewrites": True}
    result = numba.njit(signature, error_model="numpy", **options)(function).overloads[signature.args]
    module = llvm.parse_assembly(result.library.get_llvm_str())
    module.get_function(result.fndesc.mangled_name).name = name_of(function)
    return module


def _build(entry: Kernel) -> bytes:
    module = _translate(entry).clone()
    for function in kernels_under(entry)[1:]:
        module.link_in(_translate(function), preserve=True)
    for symbol in (*module.functions, *module.global_variables):
        if not symbol.is_declaration and symbol.name != name_of(entry):
            symbol.linkage = "internal"
    machine = target_machine()
    tuning = llvm.create_pipeline_tuning_options(speed_level=2)
    # Loops here run a handful of times: unrolled or vectorised, they compile slower and run slower.
    tuning.loop_unrolling = tuning.loop_vectorization = tuning.loop_interleaving = False
    builder = llvm.create_pass_builder(machine, tuning)
    builder.getModulePassManager().run(module, builder)
    return bytes(machine.emit_object(module))


def main() -> None:
    gc.disable()
    entries = pickle.load(sys.stdin.buffer)
    for function in {function for entry in entries for function in kernels_under(entry)}:
        declare(function)
    pickle.dump([_build(entry) for entry in entries], sys.stdout.buffer)


if __name__ == "__main__":
    main()
