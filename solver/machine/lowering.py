"""The instructions for each operation on the types in numba_types.py, and for calls between kernels."""

import ctypes
import inspect
import operator
from typing import Any

import llvmlite.binding as llvm
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.imputils import RefType, iternext_impl
from numba.extending import lower_builtin, lower_getattr_generic, lower_setattr_generic, type_callable

from solver.machine.cache import checks_bounds
from solver.machine.kernels import Kernel, bit_length, bits_in, call_at, count_bits, lowest_bit, name_of
from solver.machine.numba_types import INT, ArrayType, CursorType, RecordType, numba_type_of
from solver.machine.records import c_type_of

WORD = ir.IntType(64)
BYTE = ir.IntType(8)


def _load(builder: Any, pointer: Any, c_type: Any) -> Any:
    if c_type is ctypes.c_int64:
        return builder.load(builder.bitcast(pointer, WORD.as_pointer()))
    if c_type is ctypes.c_bool:
        return builder.trunc(builder.load(pointer), ir.IntType(1))
    return pointer


def _store(builder: Any, pointer: Any, c_type: Any, value: Any) -> None:
    if c_type is ctypes.c_int64:
        builder.store(value, builder.bitcast(pointer, WORD.as_pointer()))
    elif c_type is ctypes.c_bool:
        builder.store(builder.zext(value, BYTE), pointer)
    else:
        cgutils.raw_memmove(builder, pointer, value, WORD(ctypes.sizeof(c_type)), 1)


def _field(builder: Any, record: RecordType, pointer: Any, name: str) -> Any:
    return builder.gep(pointer, [WORD(getattr(record.c_type, name).offset)], inbounds=True)


@lower_getattr_generic(RecordType)
def _get_field(context: Any, builder: Any, record: RecordType, pointer: Any, name: str) -> Any:
    return _load(builder, _field(builder, record, pointer, name), record.fields[name])


@lower_setattr_generic(RecordType)
def _set_field(context: Any, builder: Any, signature: Any, values: Any, name: str) -> None:
    record, given = signature.args
    value = context.cast(builder, values[1], given, numba_type_of(record.fields[name]))
    _store(builder, _field(builder, record, values[0], name), record.fields[name], value)


class _Array:
    """Writes the instructions for one row or table."""

    def __init__(self, context: Any, builder: Any, array: ArrayType, pointer: Any) -> None:
        self.context, self.builder, self.array, self.pointer = context, builder, array, pointer

    def _check_below(self, index: Any, limit: Any) -> None:
        if checks_bounds():
            with cgutils.if_unlikely(self.builder, self.builder.icmp_unsigned(">=", index, limit)):
                self.context.call_conv.return_user_exc(self.builder, IndexError, ())

    def slot(self, index: Any) -> Any:
        offset = self.builder.mul(index, WORD(ctypes.sizeof(self.array.item_c_type)), flags=["nsw"])
        start = self.builder.gep(self.pointer, [WORD(8 if self.array.is_row else 0)], inbounds=True)
        return self.builder.gep(start, [offset], inbounds=True)

    def length(self) -> Any:
        if self.array.is_row:
            return _load(self.builder, self.pointer, ctypes.c_int64)
        return WORD(self.array.capacity)

    def get(self, index: Any) -> Any:
        self._check_below(index, self.length())
        return _load(self.builder, self.slot(index), self.array.item_c_type)

    def set(self, index: Any, item: Any) -> None:
        self._check_below(index, self.length())
        _store(self.builder, self.slot(index), self.array.item_c_type, item)

    def resize(self, count: Any) -> None:
        self._check_below(count, WORD(self.array.capacity + 1))
        _store(self.builder, self.pointer, ctypes.c_int64, count)

    def clear(self) -> None:
        self.resize(WORD(0))

    def _lengthen(self) -> Any:
        index = self.length()
        self.resize(self.builder.add(index, WORD(1)))
        return index

    def append(self, item: Any) -> None:
        self.set(self._lengthen(), item)

    def grow(self) -> Any:
        return self.get(self._lengthen())

    def pop(self) -> Any:
        last = self.builder.sub(self.length(), WORD(1))
        item = self.get(last)
        self.resize(last)
        return item

    def copy_from(self, pointer: Any) -> None:
        other = _Array(self.context, self.builder, self.array, pointer)
        self.resize(other.length())
        with cgutils.for_range(self.builder, other.length()) as loop:
            self.set(loop.index, other.get(loop.index))

    def contains(self, item: Any) -> Any:
        found = cgutils.alloca_once_value(self.builder, cgutils.false_bit)
        with cgutils.for_range(self.builder, self.length()) as loop:
            same = self.builder.icmp_signed("==", self.get(loop.index), item)
            self.builder.store(self.builder.or_(self.builder.load(found), same), found)
        return self.builder.load(found)

    def iterate(self) -> Any:
        return _cursor(
            self.context, self.builder, CursorType(self.array), self.pointer, WORD(0), self.length()
        )


def _lower_array_operation(operation: Any, method: Any) -> None:
    @lower_builtin(operation, ArrayType, types.VarArg(types.Any))
    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        result = method(_Array(context, builder, signature.args[0], values[0]), *values[1:])
        return context.get_dummy_value() if result is None else result


for _name in ("append", "grow", "pop", "resize", "clear", "copy_from"):
    _lower_array_operation(f"row.{_name}", getattr(_Array, _name))
_lower_array_operation(len, _Array.length)
_lower_array_operation(operator.getitem, _Array.get)
_lower_array_operation(operator.setitem, _Array.set)
_lower_array_operation(operator.contains, _Array.contains)
_lower_array_operation("getiter", _Array.iterate)


def _cursor(context: Any, builder: Any, cursor_type: CursorType, over: Any, state: Any, stop: Any) -> Any:
    cursor = context.make_helper(builder, cursor_type)
    cursor.over, cursor.state, cursor.stop = over, cgutils.alloca_once_value(builder, state), stop
    return cursor._getvalue()


@lower_builtin("iternext", CursorType)
@iternext_impl(RefType.UNTRACKED)
def _advance(context: Any, builder: Any, signature: Any, values: Any, result: Any) -> None:
    """An array's cursor counts up to its length. A mask's drops its lowest bit until none is left."""
    over = signature.args[0].over
    cursor = context.make_helper(builder, signature.args[0], values[0])
    state = builder.load(cursor.state)
    more = builder.icmp_signed("!=", state, cursor.stop)
    result.set_valid(more)
    with builder.if_then(more):
        if isinstance(over, ArrayType):
            result.yield_(_Array(context, builder, over, cursor.over).get(state))
            builder.store(builder.add(state, WORD(1)), cursor.state)
        else:
            result.yield_(builder.cttz(state, cgutils.true_bit))
            builder.store(builder.and_(state, builder.sub(state, WORD(1))), cursor.state)


@lower_builtin(bits_in, INT)
def _bits_in(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    return _cursor(context, builder, signature.return_type, values[0], values[0], WORD(0))


@lower_builtin(count_bits, INT)
def _count_bits(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    return builder.ctpop(values[0])


@lower_builtin(lowest_bit, INT)
def _lowest_bit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    return builder.cttz(values[0], cgutils.false_bit)


@lower_builtin(bit_length, INT)
def _bit_length(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    return builder.sub(WORD(64), builder.ctlz(values[0], cgutils.false_bit))


def _call(context: Any, builder: Any, callee: Any, signature: Any, values: Any) -> Any:
    status, result = context.call_conv.call_function(
        builder, callee, signature.return_type, signature.args, values
    )
    if checks_bounds():  # Nothing else in a kernel raises.
        with cgutils.if_unlikely(builder, status.is_error):
            context.call_conv.return_status_propagate(builder, status)
    return result


@lower_builtin(call_at, INT, RecordType, INT)
def _call_at(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    called = types.none(*signature.args[1:])
    function_type = context.call_conv.get_function_type(called.return_type, called.args)
    return _call(
        context, builder, builder.inttoptr(values[0], function_type.as_pointer()), called, values[1:]
    )


def signature_of(function: Kernel) -> Any:
    *arguments, returned = (numba_type_of(c_type_of(it)) for it in function.__annotations__.values())
    return returned(*arguments)


def declare(function: Kernel) -> None:
    """Let other kernels call this one by name, knowing only its annotations."""
    signature = signature_of(function)

    def typer(*arguments: Any) -> Any:
        return signature

    typer.pysig = inspect.signature(function)  # type: ignore[attr-defined]
    type_callable(function)(lambda _: typer)

    @lower_builtin(function, types.VarArg(types.Any))
    def lower(context: Any, builder: Any, _: Any, values: Any) -> Any:
        function_type = context.call_conv.get_function_type(signature.return_type, signature.args)
        callee = cgutils.get_or_insert_function(builder.module, function_type, name_of(function))
        if (context.fndesc.modname, context.fndesc.qualname) == (function.__module__, function.__name__):
            callee = builder.function  # It calls itself, and has not been given its plain name yet.
        return _call(context, builder, callee, signature, values)

    # numba insists on loading what it has translated. That copy never runs, so any address will do.
    llvm.add_symbol(name_of(function), 1)
