"""Python's operators and a few of its functions, on 64-bit words that wrap round."""

import ast
from collections.abc import Callable
from functools import partial, reduce
from typing import Any

from solver.machine.kernels import bit_length, count_bits, lowest_bit
from solver.machine.translator.code import Code, Refused

_PLAIN = {
    ast.Add: "add",
    ast.Sub: "sub",
    ast.Mult: "mul",
    ast.BitAnd: "and",
    ast.BitOr: "or",
    ast.BitXor: "xor",
}
_SHIFTS = {ast.LShift: "shl", ast.RShift: "ashr"}
COMPARISONS = {ast.Eq: "eq", ast.NotEq: "ne", ast.Lt: "slt", ast.LtE: "sle", ast.Gt: "sgt", ast.GtE: "sge"}


def operate(code: Code, operator: type[Any], left: str, right: str) -> str:
    if operator in _PLAIN:
        return code.get(f"{_PLAIN[operator]} i64 {left}, {right}")
    if operator in _SHIFTS:  # Every processor masks the count so. Saying it leaves LLVM no other choice.
        return code.get(f"{_SHIFTS[operator]} i64 {left}, {code.get(f'and i64 {right}, 63')}")
    if operator in (ast.FloorDiv, ast.Mod):
        quotient = _floor_divide(code, left, right)
        if operator is ast.FloorDiv:
            return quotient
        return code.get(f"sub i64 {left}, {code.get(f'mul i64 {quotient}, {right}')}")
    raise Refused("a kernel's arithmetic is + - * // % and the operations on bits")


def _floor_divide(code: Code, left: str, right: str) -> str:
    if right.isdigit() and int(right).bit_count() == 1:
        return code.get(f"ashr i64 {left}, {int(right).bit_length() - 1}")
    code.check(f"icmp eq i64 {right}, 0", "division by zero")
    towards_zero = code.get(f"sdiv i64 {left}, {right}")
    inexact = code.get(f"icmp ne i64 {code.get(f'mul i64 {towards_zero}, {right}')}, {left}")
    negative = code.get(f"icmp slt i64 {code.get(f'xor i64 {left}, {right}')}, 0")
    return code.get(f"sub i64 {towards_zero}, {code.number(code.get(f'and i1 {inexact}, {negative}'))}")


def _extreme(name: str, code: Code, first: str, second: str, *rest: str) -> str:
    return reduce(
        lambda a, b: code.get(f"call i64 @llvm.{name}.i64(i64 {a}, i64 {b})"), (first, second, *rest)
    )


def _counted(name: str, code: Code, number: str) -> str:
    return code.get(f"call i64 @llvm.{name}.i64(i64 {number}, i1 false)")


FUNCTIONS: dict[object, Callable[..., str]] = {
    min: partial(_extreme, "smin"),
    max: partial(_extreme, "smax"),
    abs: partial(_counted, "abs"),
    int: lambda code, number: number,
    count_bits: lambda code, mask: code.get(f"call i64 @llvm.ctpop.i64(i64 {mask})"),
    lowest_bit: partial(_counted, "cttz"),
    bit_length: lambda code, number: code.get(f"sub i64 64, {_counted('ctlz', code, number)}"),
}

DECLARATIONS = """
declare i64 @llvm.smin.i64(i64, i64)
declare i64 @llvm.smax.i64(i64, i64)
declare i64 @llvm.abs.i64(i64, i1)
declare i64 @llvm.ctpop.i64(i64)
declare i64 @llvm.cttz.i64(i64, i1)
declare i64 @llvm.ctlz.i64(i64, i1)
"""
