"""A kind's properties as bits, for kernels. `levels.kinds.Kind` says what each means."""

from levels.kinds import KIND_TABLE, Kind

_PROPERTIES = (
    "joined", "ordered", "overlaps", "different", "complete", "alike", "rises", "adds_up", "given",
    "numbered", "own",
)  # fmt: skip
JOINED, ORDERED, OVERLAPS, DIFFERENT, COMPLETE, ALIKE, RISES, ADDS_UP, GIVEN, NUMBERED, OWN = (
    1 << bit for bit in range(len(_PROPERTIES))
)
# Levels of the first pack format keep their scores, so techniques added since look only at kinds with this.
RECENT = 1 << len(_PROPERTIES)
BARE = RECENT << 1  # Of one group and not its kind: a house whose sum is not given.


def traits_for(kind: Kind) -> int:
    bits = sum(getattr(kind, name) << bit for bit, name in enumerate(_PROPERTIES))
    return int(bits | RECENT * (kind.version > 1))


BUILT_IN_TRAITS = tuple(map(traits_for, KIND_TABLE))
