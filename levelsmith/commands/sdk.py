"""`levelsmith sdk`: the files that put the generator and solver inside a game."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from levels.files.saving import atomic_write, check_writable, plain_errors
from levelsmith.commands.shared.options import ModelOption, RulesOption, rules_in, say
from levelsmith.sdk import core_options, sdk_files
from solver import read_model, read_wording


class Language(StrEnum):
    js = "js"
    c = "c"
    unity = "unity"
    dart = "dart"


_TO_TRY = {
    Language.js: "node example.mjs",
    Language.c: "cmake -B build && cmake --build build --config Release && build/example",
}


def sdk(
    language: Annotated[Language, typer.Argument(case_sensitive=False, show_default=False)],
    out: Annotated[Path, typer.Option("--out", metavar="DIR", readable=False, help="The folder to write.")],
    rules: RulesOption = None,
    wording: Annotated[
        Path | None,
        typer.Option(metavar="FILE", readable=False, help="Build in this table from `templates --brief`."),
    ] = None,
    model: ModelOption = None,
) -> None:
    """Write the core, a binding and an example, for a game to generate, solve, check and hint by itself.

    js is for a page or Node. c is for any engine, unity adds C# (for Godot .NET too), and dart is for
    Flutter: these three need wabt's wasm2c. Files of the same names in the folder are replaced.
    """
    options = core_options(
        rules_in(rules), read_wording(wording) if wording else {}, read_model(model) if model else None
    )
    kit = sdk_files(language, options)
    with plain_errors(out):
        if out.exists() and not out.is_dir():
            raise NotADirectoryError(0, "it is a file, and the SDK is a folder")
        out.mkdir(parents=True, exist_ok=True)
    for name in kit:
        check_writable(out / name)
    for name, content in kit.items():
        with atomic_write(out / name) as draft:
            draft.write(content)
    say(f"Wrote {', '.join(sorted(kit))} to {out}")
    say(
        f"There, try: {_TO_TRY[language]}" if language in _TO_TRY else "README.md there says what to do next."
    )
