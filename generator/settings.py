"""What can be asked of the generator. Each field is the flag of the same name."""

from typing import Any

import attrs

from generator.request.faults import OFFERED, find_fault
from generator.request.message import Message, text_of
from generator.request.request import (
    BOARDS,
    LARGEST,
    SYMMETRIES,
    TECHNIQUES,
    USUAL_LARGEST,
    USUAL_SIDE,
    USUAL_SMALLEST,
    Request,
    ask_the_usual,
    ceiling_of,
    only,
    techniques_in,
)
from generator.shaped.layouts import Layouts, LayoutSource, as_layouts, kinds_in
from generator.spelling import (
    OwnName,
    as_group_size,
    as_names,
    as_size,
    as_symmetry,
    as_truth,
    as_word,
    fault,
    flag,
)
from levels.errors import InputError
from levels.kinds import FIRST_OWN, KIND_CODES, KINDS
from levels.model import GAMES, GRADES
from levels.rules import GroupKind, as_rules, distinct_kinds
from levels.whole import whole
from solver.effort.weights import EffortModel
from solver.ladder import technique_named
from solver.state.board import NONE

__all__ = ["LARGEST", "OBJECTS", "SQUARE_ONLY", "Settings", "flag"]

SQUARE_ONLY = ("max_equals", "group_size", "kinds", "cover", "boards", "boxes", "symmetry")
OBJECTS = ("model", "rules")  # The fields that no flag's text can spell.
_CHOICES = {"game": GAMES, "grade": ("", *GRADES), "boards": BOARDS, "symmetry": SYMMETRIES}
_INSTEAD = {"equals": "--max-equals governs those", "box": "--boxes adds those", "strip": "use --game kakuro"}
_NEEDS_RULES = "a studio's own kind needs its --rules"
_LIMITS = ("min_moves", "max_moves", "min_effort", "max_effort", "max_equals")


def _as_layouts(source: LayoutSource, settings: Any) -> Layouts:
    return as_layouts(source, settings.rules)


@attrs.frozen(kw_only=True)
class Settings:
    """What the levels must be. Settings that make no sense raise an InputError."""

    # Where the names of a studio's kinds are looked up. Only those that are named are kept.
    rules: tuple[GroupKind, ...] = attrs.field(default=(), converter=as_rules)
    # A file, a level or several, whose groups the new levels take in turn. It decides the game and size.
    layout: Layouts = attrs.field(
        default=Layouts(),
        converter=attrs.Converter(_as_layouts, takes_self=True),  # type: ignore[misc]  # mypy lacks Converter.
    )
    game: str = attrs.field(converter=as_word)
    size: int | tuple[int, int] = attrs.field(converter=as_size)  # A Kakuro may be (rows, columns).

    min_moves: int | None = attrs.field(default=None, converter=whole)
    max_moves: int | None = attrs.field(default=None, converter=whole)
    spread: bool = attrs.field(default=False, converter=as_truth)
    min_effort: int | None = attrs.field(default=None, converter=whole)
    max_effort: int | None = attrs.field(default=None, converter=whole)
    grade: str = attrs.field(default="", converter=as_word)  # Empty for easy or medium.
    require: tuple[str, ...] = attrs.field(default=(), converter=as_names)
    without: tuple[str, ...] = attrs.field(default=(), converter=as_names)
    teach: str = attrs.field(default="", converter=as_word)  # The hardest technique, and needed early.
    best_of: int = attrs.field(default=1, converter=whole)
    model: EffortModel = attrs.field(factory=EffortModel)

    max_equals: int | None = attrs.field(default=None, converter=whole)  # None: a seventh of the cells.
    group_size: tuple[int, int] = attrs.field(
        default=(USUAL_SMALLEST, USUAL_LARGEST), converter=as_group_size
    )
    kinds: tuple[str, ...] = attrs.field(default=("sum",), converter=as_names)
    cover: bool = attrs.field(default=False, converter=as_truth)
    boards: str = attrs.field(default="uniform", converter=as_word)
    boxes: bool = attrs.field(default=False, converter=as_truth)
    symmetry: str = attrs.field(default="", converter=as_symmetry)

    @game.default
    def _usual_game(self) -> str:
        return self.layout[0].game if self.layout else "square"

    @size.default
    def _usual_size(self) -> int | tuple[int, int]:
        return self.layout.size if self.layout else USUAL_SIDE[self.game == "kakuro"]

    @property
    def rows(self) -> int:
        return self.size if isinstance(self.size, int) else self.size[0]

    @property
    def columns(self) -> int:
        return self.size if isinstance(self.size, int) else self.size[1]

    @property
    def ceiling(self) -> int:
        """The highest tier that a level may need."""
        return ceiling_of(self.request())

    def changed(self) -> dict[str, Any]:
        """The fields that are not at their defaults."""
        usual = {field.name: field.default for field in attrs.fields(Settings)} | {"game": "square"}
        return {n: getattr(self, n) for n in usual if n not in OBJECTS and getattr(self, n) != usual[n]}

    def in_turn(self, slot: int) -> "Settings":
        """With only the layout whose turn it is."""
        if len(self.layout) < 2:
            return self
        layout = Layouts([self.layout[slot % len(self.layout)]])
        return attrs.evolve(self, layout=layout, size=layout.size)

    def _kind_code(self, name: str) -> int:
        """The code of the kind that `require` or `teach` means by a name, or NONE for a technique."""
        for code, kind in enumerate(self.rules, FIRST_OWN):
            if kind.name == name:
                return code
        return NONE if name in TECHNIQUES else KIND_CODES.get(name, NONE)

    def request(self) -> Request:
        """The settings as kernels take them."""
        request = Request()
        ask_the_usual(request, GAMES.index(self.game))
        request.rows, request.columns = self.rows, self.columns
        for field in _LIMITS:
            setattr(request, field, NONE if getattr(self, field) is None else getattr(self, field))
        request.spread, request.cover, request.boards = self.spread, self.cover, BOARDS.index(self.boards)
        request.grade = GRADES.index(self.grade) if self.grade else NONE
        request.require = techniques_in(*(name for name in self.require if self._kind_code(name) == NONE))
        request.require_kinds = sum(only(self._kind_code(name)) for name in self.require)
        request.without, request.teach_kind = techniques_in(*self.without), self._kind_code(self.teach)
        request.teach = TECHNIQUES.index(self.teach) if self.teach and request.teach_kind == NONE else NONE
        request.weights.copy_from(attrs.astuple(self.model))
        request.smallest, request.largest = self.group_size
        request.kinds = sum(only(self._kind_code(name)) for name in self.kinds)
        request.boxes, request.symmetry = self.boxes, SYMMETRIES.index(self.symmetry)
        request.laid_out = bool(self.layout)
        return request

    def __attrs_post_init__(self) -> None:
        self._check_types()
        self._check_layout()
        known = [kind.name for kind in self.rules]
        self._gather_rules()
        self._check_names(known)
        message = Message()
        if find_fault(self.request(), message):  # As plain Python, so that settings load no machine code.
            raise InputError(text_of(message))

    def _check_types(self) -> None:
        for field, choices in _CHOICES.items():
            if getattr(self, field) not in choices:
                raise fault(field, "one of " + ", ".join(filter(None, choices)), getattr(self, field))
        for field in ("spread", "cover", "boxes"):
            if type(getattr(self, field)) is not bool:
                raise fault(field, "true or false", getattr(self, field))
        for field in _LIMITS:
            value = getattr(self, field)
            if value is not None and (type(value) is not int or not 0 <= value <= LARGEST):
                raise fault(field, f"a whole number from 0 to {LARGEST}", value)
        if type(self.best_of) is not int or not 1 <= self.best_of <= 1000:
            raise fault("best_of", "a whole number from 1 to 1000", self.best_of)
        if not isinstance(self.model, EffortModel):
            raise fault("model", "an EffortModel", self.model)
        if not isinstance(self.teach, str):
            raise fault("teach", "the name of a technique or a kind", self.teach)

    def _check_layout(self) -> None:
        if self.layout and self.game != self.layout[0].game:
            raise InputError(f"--game: the layout is a {self.layout[0].game} level; drop it")
        if self.layout and (self.rows, self.columns) != self.layout.size:
            raise InputError("--size: the layout is {}×{}; drop it".format(*self.layout.size))

    def _gather_rules(self) -> None:
        """Put the kinds that were given in `rules`, and spell their names as the studio does."""
        names = [*self.kinds, *self.require, self.teach, *map(str.lower, kinds_in(self.layout))]
        given = [name.kind for name in names if isinstance(name, OwnName)]
        rules = distinct_kinds([*given, *(kind for kind in self.rules if kind.name.lower() in names)])
        spelt = {kind.name.lower(): kind.name for kind in rules}
        for field in ("kinds", "require"):
            object.__setattr__(self, field, tuple(sorted(spelt.get(it, it) for it in getattr(self, field))))
        object.__setattr__(self, "teach", spelt.get(self.teach, self.teach))
        object.__setattr__(self, "rules", rules)

    def _check_names(self, own: list[str]) -> None:
        taught, offered = (self.teach,) if self.teach else (), ", ".join([OFFERED, *own])
        for field, names in (("require", self.require), ("without", self.without), ("teach", taught)):
            for name in names:
                try:
                    if field == "without" or self._kind_code(name) == NONE:
                        technique_named(name, self.game)
                except InputError as error:
                    kinds = f", or a kind of group: {offered}{'' if own else f' ({_NEEDS_RULES})'}"
                    takes_kinds = field != "without" and self.game == "square"
                    raise InputError(f"{flag(field)}: {error}{kinds * takes_kinds}") from None
        for name in self.kinds:
            if self._kind_code(name) < FIRST_OWN and not (name in KINDS and KINDS[name].offered):
                advice = _INSTEAD.get(name, "the rules define no such kind" if own else _NEEDS_RULES)
                raise InputError(f"--kinds: choose from {offered}, not {name!r:.40} ({advice})")
