"""How numba sees records, rows and tables: each is a bare pointer, with no reference count or shape."""

import ctypes
import operator
from typing import Any

from numba import types
from numba.core.typing.templates import AbstractTemplate, AttributeTemplate, infer_getattr, infer_global
from numba.extending import models, register_model, type_callable

from solver.machine.kernels import bit_length, bits_in, call_at, count_bits, lowest_bit
from solver.machine.records import Row

INT = types.int64


class RecordType(types.Type):
    def __init__(self, c_type: Any) -> None:
        self.c_type = c_type
        self.fields = dict(c_type._fields_)
        super().__init__(f"{c_type.__module__}.{c_type.__name__}")


class CursorType(types.SimpleIteratorType):
    """Where a loop over a row, a table or a mask has got to."""

    def __init__(self, over: Any) -> None:
        self.over = over
        super().__init__(f"cursor({over})", over.item if isinstance(over, ArrayType) else INT)


class ArrayType(types.IterableType):
    """A Row, which starts with its count, or a Table, which is all items."""

    def __init__(self, c_type: Any) -> None:
        self.c_type = c_type
        self.is_row = issubclass(c_type, Row)
        items = dict(c_type._fields_)["items"] if self.is_row else c_type
        self.capacity, self.item_c_type = items._length_, items._type_
        self.item = numba_type_of(self.item_c_type)
        super().__init__(f"{'Row' if self.is_row else 'Table'}[{self.item}, {self.capacity}]")

    @property
    def iterator_type(self) -> CursorType:
        return CursorType(self)


def numba_type_of(c_type: Any) -> Any:
    scalars = {None: types.none, ctypes.c_int64: INT, ctypes.c_bool: types.boolean}
    if c_type in scalars:
        return scalars[c_type]
    return ArrayType(c_type) if issubclass(c_type, Row | ctypes.Array) else RecordType(c_type)


register_model(RecordType)(models.OpaqueModel)
register_model(ArrayType)(models.OpaqueModel)


@register_model(CursorType)
class _CursorModel(models.StructModel):
    def __init__(self, manager: Any, cursor: CursorType) -> None:
        members = [("over", cursor.over), ("state", types.EphemeralPointer(INT)), ("stop", INT)]
        super().__init__(manager, cursor, members)


@infer_getattr
class _Fields(AttributeTemplate):
    key = RecordType

    def generic_resolve(self, record: RecordType, name: str) -> Any:
        return numba_type_of(record.fields[name]) if name in record.fields else None


@infer_getattr
class _RowMethods(AttributeTemplate):
    key = ArrayType

    def generic_resolve(self, row: ArrayType, name: str) -> Any:
        signatures = {
            "append": types.none(row.item),
            "grow": row.item(),
            "pop": row.item(),
            "resize": types.none(INT),
            "clear": types.none(),
        }
        if not row.is_row or name not in (*signatures, "copy_from"):
            return None

        class Method(AbstractTemplate):
            key = f"row.{name}"

            def generic(self, arguments: Any, _: Any) -> Any:
                if name in signatures:
                    return signatures[name].replace(recvr=row)
                (other,) = arguments
                return types.none(other).replace(recvr=row) if other.item == row.item else None

        return types.BoundFunction(Method, row)


def _type_array_operation(operation: Any, signature: Any) -> None:
    @infer_global(operation)
    class Operation(AbstractTemplate):
        def generic(self, arguments: Any, _: Any) -> Any:
            return signature(arguments[0]) if isinstance(arguments[0], ArrayType) else None


_type_array_operation(len, lambda array: INT(array))
_type_array_operation(operator.getitem, lambda array: array.item(array, INT))
_type_array_operation(operator.setitem, lambda array: types.none(array, INT, array.item))
_type_array_operation(operator.contains, lambda array: types.boolean(array, INT))

type_callable(count_bits)(lambda _: lambda mask: INT(INT))
type_callable(lowest_bit)(lambda _: lambda mask: INT(INT))
type_callable(bit_length)(lambda _: lambda number: INT(INT))
type_callable(bits_in)(lambda _: lambda mask: CursorType(INT)(INT))
type_callable(call_at)(lambda _: lambda address, state, argument: types.none(INT, state, INT))
