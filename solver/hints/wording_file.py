"""A reworded or translated table of sentences, as a JSON file."""

from levels.errors import InputError
from levels.files.decoding import MEGABYTE, read_text, source_name
from levels.files.saving import PathName
from solver.hints.wording import check_wording


def read_wording(path: PathName) -> dict[str, str]:
    """Any part of the tables that `templates()` gives, for `Solver(wording=...)`."""
    from levels.files.structuring import (  # cattrs loads slowly.
        parse_json,
        strict_converter,
        structure,
        wrong_type,
    )

    text = read_text(path, 4 * MEGABYTE)
    try:
        if not text.strip():
            raise InputError("it is empty; `levelsmith templates` prints a table to start from")
        table = parse_json(text)
        if not isinstance(table, dict):
            raise wrong_type("an object of sentences, as `levelsmith templates` prints it", table)
        converter, wording = strict_converter(), {}
        for key, sentence in table.items():
            try:
                wording[key.strip()] = structure(sentence, str, converter)
            except InputError as error:
                raise InputError(f"{key!r:.60}: {error}") from None
        check_wording(wording)
    except InputError as error:
        raise InputError(f"{source_name(path)}: {error}") from None
    return wording
