"""Where a square level is built."""

from typing import Annotated

from generator.loop.workshop import Workshop
from solver.machine import Record, Row, Table, record
from solver.state.board import Clue, Group

MOST_CELLS = 81
LONGEST_SWAP = 3  # In pairs. Some clue nearly always minds a longer one.
MOST_SWAPS = 72 * 4 + 1  # Four for every two parallel lines, and one being traced.
REMEMBERED = 64
ByCell = Annotated[Table[int], MOST_CELLS]
SomeCells = Annotated[Row[int], MOST_CELLS]


@record
class KindRule(Record):
    code: int
    fewest_cells: int
    most_cells: int


@record
class Swap(Record):
    cells: Annotated[Row[int], 2 * LONGEST_SWAP]  # In pairs.


@record
class Site(Record):
    size: int
    mixed: bool  # Whether any Latin square can come up, or only a shuffled cyclic one.
    most_equals: int
    most_blank: int  # The largest connected area with no clue.
    fewest_cells: int
    most_cells: int
    kinds: Annotated[Row[KindRule], 16]
    neighbours: Annotated[Table[Annotated[Row[int], 4]], MOST_CELLS]

    # How far the attempt has got. It can pause after any trial.
    stage: int
    idle: int  # Trials since the last that gained anything.
    drawn: bool  # Whether the layout being repaired has no blank area that is too large.
    fewest_open: int  # The cells that the best layout so far left open.
    miss: int  # Of the best layout that the solver finished.
    spare: int  # The clue that pruning has come down to.
    givens_first: bool  # Whether it is still at the givens.

    solution: ByCell
    swaps: Annotated[Row[Swap], MOST_SWAPS]
    owners: ByCell  # The clue that each cell is in, or NONE.
    equals_count: int
    lean: int  # -1 to favour groups that give a lot away, 1 to favour those that give little.
    pruned: bool  # Whether it has not changed since spare groups were last taken away.
    kept: Annotated[Row[Clue], MOST_CELLS]  # The best layout so far.
    moves: int  # Its score.
    tried: Annotated[Row[int], REMEMBERED]  # The fingerprints of the latest layouts.

    # Room for working.
    draft: Clue
    chosen: Clue
    probe: Group
    cells: SomeCells
    stuck: SomeCells
    trouble: SomeCells  # Where the best layout so far was stuck.
    edge: Annotated[Row[int], 4 * MOST_CELLS]
    marks: ByCell
    digits_at: ByCell
    columns_of: ByCell
    rows_of: ByCell

    shop: Workshop
