"""Joins a page's sources, its data and the core into one HTML file that needs no server."""

import gzip
import json
import re
from base64 import b64encode
from collections.abc import Iterable, Mapping
from hashlib import sha256
from pathlib import Path
from string import Template
from typing import Any

import attrs

from levels.kinds import KINDS
from solver import templates
from solver.machine.core import CORE

FOLDER = Path(__file__).parent
IMPORT = re.compile(r'^import \{([^}]*)\} from "(\.[\w./-]+)";$', re.MULTILINE)
PART = re.compile(r'<template id="(\w+)">\s*(.*?)\s*</template>', re.DOTALL)
EXPORT = re.compile(r"^export (?=(?:async )?(?:function\*?|class|const) (\w+))", re.MULTILINE)


def assemble(
    body: Path,
    entry: Path,
    styles: Iterable[Path],
    data: str,
    options: Mapping[str, Any],
    framed: Iterable[Path] = (),
) -> str:
    """A page with this `body`, in which $name stands for one of parts.html.

    The script finds the JSON text `data` as `pageData` in kit.mjs, and its core is loaded with `options`.
    `framed` are the entries of any pages that this one shows in a frame, since they inherit its policy.
    """
    script = bundle(entry)
    hashes = " ".join(map(_hash_source, [script, *map(bundle, framed)]))
    kit = {
        "core": b64encode(gzip.compress(CORE.read_bytes(), 6, mtime=0)).decode(),
        "options": options,
        "kinds": {name: attrs.asdict(kind) for name, kind in KINDS.items()},
        "techniques": _techniques(options.get("wording", {})),
        "worker": bundle(FOLDER / "worker.mjs"),
    }
    return Template(_read(FOLDER / "shell.html")).substitute(
        body=Template(_read(body)).substitute(dict(PART.findall(_read(FOLDER / "parts.html")))),
        policy="default-src 'none'; img-src data:; style-src 'unsafe-inline'; worker-src blob:; "
        f"script-src 'wasm-unsafe-eval' {hashes}",
        styles="\n" + "\n".join(map(_read, styles)),
        scripts=_data_block("data", data)
        + _data_block("kit", json.dumps(kit, separators=(",", ":")))
        + f'<script type="module">{script}</script>',
    )


def bundle(entry: Path) -> str:
    """A module after all that it imports, each in a scope of its own. Only the entry may await."""
    names: dict[Path, str] = {}
    parts: list[str] = []

    def linked(path: Path) -> str:
        def link(found: re.Match[str]) -> str:
            imported = (path.parent / found[2]).resolve()
            if imported not in names:
                body = linked(imported)
                names[imported] = f"module{len(names)}"
                exports = ", ".join(EXPORT.findall(body))
                body = f"{EXPORT.sub('', body)}return {{ {exports} }};"
                parts.append(f"const {names[imported]} = (() => {{\n{body}\n}})();")
            return f"const {{{found[1].replace(' as ', ': ')}}} = {names[imported]};"

        # A worker made from a local file cannot be a module, and so has no import.meta.
        return IMPORT.sub(link, _read(path).replace("import.meta.url", "location.href"))

    main = linked(entry)
    return "\n".join(['"use strict";', *parts, main])


def _techniques(wording: Mapping[str, str]) -> dict[str, dict[str, str]]:
    lines = {key: line.partition("|") for key, line in {**templates(brief=True), **wording}.items()}
    return {
        key.removeprefix("technique."): {"name": name.strip(), "meaning": meaning.strip()}
        for key, (name, _, meaning) in lines.items()
        if key.startswith("technique.")
    }


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def _hash_source(script: str) -> str:
    return f"'sha256-{b64encode(sha256(script.encode()).digest()).decode()}'"


def _data_block(name: str, text: str) -> str:
    escaped = text.replace("<", r"\u003c")  # So that no text in a pack can end its <script>.
    return f'<script id="{name}" type="application/json">{escaped}</script>\n'
