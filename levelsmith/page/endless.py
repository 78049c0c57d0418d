"""What the page's endless play asks of the generator, so that its levels are like the pack's."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from levels import Level
from levels.kinds import KINDS
from levels.rules import GroupKind

SIZES = {"square": [4, 5, 6, 7, 8, 9], "kakuro": [6, 7, 8, 10, 12, 15]}
SIZES_WITH_BOXES = [4, 6, 8, 9]
SAMPLE = 200  # Levels that are looked at.
RARITY = 4  # A kind is left out if the commonest is in this many times as many levels.


def rules_in_use(levels: Sequence[Level], rules: Sequence[GroupKind]) -> list[GroupKind]:
    carried = {kind.name for level in levels for kind in level.kinds}
    return [kind for kind in rules if kind.name in carried]


def endless_styles(levels: Sequence[Level], rules: Sequence[GroupKind]) -> dict[str, dict[str, Any]]:
    """For each game, its sizes and its other settings. The game of the pack's first level comes first."""
    squares = [level for level in levels[:: len(levels) // SAMPLE + 1] if level.game == "square"]
    settings = _like(squares, rules)
    sizes = SIZES_WITH_BOXES if "boxes" in settings else SIZES["square"]
    styles: dict[str, dict[str, Any]] = {
        "square": {"sizes": sizes, "settings": settings},
        "kakuro": {"sizes": SIZES["kakuro"], "settings": {}},
    }
    return {game: styles[game] for game in (*(level.game for level in levels[:1]), *styles)}


def _like(squares: Sequence[Level], rules: Sequence[GroupKind]) -> dict[str, Any]:
    offered = {kind.name for kind in (*KINDS.values(), *rules) if kind.offered}
    levels_with = Counter(kind for level in squares for kind in {it.kind for it in level.groups} & offered)
    if not levels_with:
        return {}
    # One chapter's novelty is not what the pack is like.
    kinds = {kind for kind, count in levels_with.items() if count * RARITY > max(levels_with.values())}
    groups = [group for level in squares for group in level.groups if group.kind in kinds]
    sizes = {len(group.cells) for group in groups}
    settings: dict[str, Any] = {"kinds": sorted(kinds), "group_size": (min(sizes), max(sizes))}
    # Groups of one size cannot cover every board.
    if len(sizes) > 1 and all(_is_covered(level, kinds) for level in squares):
        settings |= {"cover": True, "max_equals": 0}
    if all(any(level.kind_of(group).complete for group in level.groups) for level in squares):
        settings["boxes"] = True
    return settings


def _is_covered(level: Level, kinds: set[str]) -> bool:
    tiles = (group for group in level.groups if group.kind in kinds and not level.kind_of(group).overlaps)
    return sum(len(group.cells) for group in tiles) == level.rows * level.columns
