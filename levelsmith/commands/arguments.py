"""Empty arguments, which an unset shell variable leaves, and which must not pass for none."""

from typing import Any

from typer.core import TyperCommand

from levels.errors import InputError
from levelsmith.commands.options import say

_FREE_TEXT = {"title", "entries", "marks"}
_MEANINGFUL = {"seed", "grade", "teach", "require", "without", "include", "exclude"}


class Command(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        given = self.make_parser(ctx).parse_args(list(args))[0]
        for parameter in self.params:
            value = given.get(parameter.name or "")
            values = value if isinstance(value, list | tuple) else [value]
            if parameter.name in _FREE_TEXT or not any(
                isinstance(it, str) and not it.strip() for it in values
            ):
                continue
            name = parameter.opts[0] if parameter.opts[0].startswith("-") else parameter.opts[0].upper()
            fault = f"{name} is empty; is a shell variable unset?"
            if parameter.name not in _MEANINGFUL:
                raise InputError(fault)
            say(f"warning: {fault}")
        return super().parse_args(ctx, args)
