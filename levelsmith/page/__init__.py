"""The playtest page: the sources in this folder, the core and some levels, as one HTML file."""

import json
from collections.abc import Iterable, Mapping, Sequence
from hashlib import sha256

import attrs

from levels import Level, level_id
from levels.colors import colored
from levels.files.formats.json_writer import level_json
from levels.rules import GroupKind
from levelsmith.page.assembly import FOLDER, assemble
from levelsmith.page.endless import endless_styles, rules_in_use
from levelsmith.sdk import core_options
from solver.hints.wording import brief_part

ENTRY = FOLDER / "main.mjs"
STYLES = tuple(FOLDER / f"{name}.css" for name in ("theme", "level-list", "play", "board", "dialogs"))


def render_page(
    levels: Iterable[Level],
    title: str,
    wording: Mapping[str, str] | None = None,
    rules: Sequence[GroupKind] = (),
) -> str:
    """The page. With their `rules`, endless play makes a studio's kinds too."""
    levels = list(levels)
    rules = rules_in_use(levels, rules)
    head = json.dumps({"title": title, "endless": endless_styles(levels, rules)}, separators=(",", ":"))
    data = f'{head[:-1]},"levels":[{",".join(map(_for_page, levels))}]}}'
    return page_around(data, core_options(rules, brief_part(wording or {}), None))


def page_around(data: str, options: Mapping[str, object]) -> str:
    """The page for this JSON text. With `"trial": N` it opens its one level as level N, and keeps nothing."""
    return assemble(FOLDER / "index.html", ENTRY, STYLES, data, options)


def _for_page(level: Level) -> str:
    """The level as a pack has it, less what the core works out, and with the key of its saves."""
    level = attrs.evolve(
        colored(level), id=level.id or level_id(level), solution=(), walkthrough=(), extra={}
    )
    if any(group.extra for group in level.groups):
        level = attrs.evolve(level, groups=[attrs.evolve(group, extra={}) for group in level.groups])
    # A turned or mirrored copy has the same id, but the same entries would not fit it.
    layout = sorted(
        (list(group.cells) if level.kind_of(group).ordered else sorted(group.cells), group.kind, group.value)
        for group in level.groups
    )
    save = f"{level.id}:{sha256(repr((level.columns, layout)).encode()).hexdigest()[:8]}"
    return f'{level_json(level)[:-1]},"save":{json.dumps(save)}}}'
