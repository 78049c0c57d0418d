"""The `levelsmith` and `generate-levels` commands."""

import sys
from importlib import import_module

import typer

from levels.errors import InputError, LevelsmithError

# Each is the function of that name in the module of that name under levelsmith.commands.
COMMANDS: tuple[str, ...] = (
    # one a line
    "play",
    "convert",
    "show",
)


def _app(names: tuple[str, ...]) -> typer.Typer:
    app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)
    for name in names:
        app.command(name)(getattr(import_module(f"levelsmith.commands.{name}"), name))
    return app


def _run(app: typer.Typer) -> None:
    try:
        app()
    except LevelsmithError as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(2 if isinstance(error, InputError) else 1)


def main() -> None:
    app = _app(COMMANDS)
    app.callback(no_args_is_help=True, help="Make, check, solve, draw and play number-puzzle levels.")(
        lambda: None
    )
    _run(app)


def generate_levels() -> None:
    _run(_app(("generate",)))
