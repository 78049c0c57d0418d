"""The playtest page: the sources in this folder and some levels, as one HTML file."""

import json
import re
from base64 import b64encode
from collections.abc import Iterable
from hashlib import sha256
from importlib.resources import files
from string import Template
from typing import Any

import attrs

from levels import Level, level_id
from levels.colors import colored
from levels.files.formats.json_writer import level_json
from levels.geometry import strips_across

STYLES = ("theme.css", "level-list.css", "play.css", "board.css", "dialogs.css")
IMPORT = re.compile(r'^import \{[^}]*\} from "\./([\w.-]+)";\n', re.MULTILINE)
EXPORT = re.compile(r"^export ", re.MULTILINE)


def render_page(levels: Iterable[Level], title: str) -> str:
    """The page. Its hints need each level to have its solution and walkthrough."""
    script = "\n" + "\n".join(_modules("main.mjs", set()))
    pack = json.dumps({"title": title, "levels": list(map(_for_page, levels))}, separators=(",", ":"))
    return Template(_source("index.html")).substitute(
        styles="\n" + "\n".join(map(_source, STYLES)),
        script=script,
        script_hash="sha256-" + b64encode(sha256(script.encode()).digest()).decode(),
        pack=pack.replace("<", r"\u003c"),  # So that no text in a pack can end its <script>.
    )


def _source(name: str) -> str:
    return files(__name__).joinpath(name).read_text(encoding="utf-8")


def _modules(name: str, seen: set[str]) -> Iterable[str]:
    """A module's text after that of all it imports. They share one scope, so top-level names must differ."""
    seen.add(name)
    source = _source(name)
    for imported in IMPORT.findall(source):
        if imported not in seen:
            yield from _modules(imported, seen)
    yield EXPORT.sub("", IMPORT.sub("", source))


def _for_page(level: Level) -> dict[str, Any]:
    """The level as a pack has it, and what the page would otherwise have to work out."""
    level = attrs.evolve(colored(level), id=level.id or level_id(level))
    data: dict[str, Any] = json.loads(level_json(level))
    data.setdefault("solution", [])
    # A turned or mirrored copy has the same id, but the same entries would not fit it.
    layout = sorted((sorted(group.cells), group.kind, group.value) for group in level.groups)
    data["save"] = f"{level.id}:{sha256(repr((level.columns, layout)).encode()).hexdigest()[:8]}"
    directions = strips_across(level) if level.game == "kakuro" else [False] * len(level.groups)
    for written, group, across in zip(data["groups"], level.groups, directions, strict=True):
        written.update(label=group.label, across=across)
    for move in data.get("walkthrough", ()):
        for part in (move, *move.get("steps", ())):
            del part["template"], part["args"]  # The page is in English.
    return data
