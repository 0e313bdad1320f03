"""Testing many states against all the chains at once.

A vector here has a lane for each chain. A state's values are a vector for the goal robot's cell
plus one for the helpers' cells. Far fewer sets of helpers occur than states, so both are looked
up, and a test is one subtraction and one AND.
"""

from collections.abc import Sequence
from operator import sub

from engine.ricochet.solver.chains import GOAL_ROLE, Chains
from engine.ricochet.solver.dominance import undominated
from engine.ricochet.solver.lanes import Lanes, Vector, vector
from engine.ricochet.solver.states import Column, StateSpace
from engine.ricochet.solver.terrain import CELLS, Cell, Row

LARGEST_BUDGET = 127  # more than any chain's value
CACHE_BYTES = 55_000_000
ENTRY_BYTES = 130  # a dictionary entry, its key and its value's header


class _ByCell(dict[Cell, Vector]):
    """One role's distances, filled on demand. Given an allowance, what they leave of it."""

    def __init__(self, rows: Sequence[Row], allowance: Vector = 0) -> None:
        self._rows, self._allowance = b"".join(rows), allowance

    def __missing__(self, cell: Cell) -> Vector:
        distances = vector(self._rows[cell :: len(CELLS)])
        value = self[cell] = self._allowance - distances if self._allowance else distances
        return value


class _BestCasting(dict[int, Vector]):
    """The least that some helpers need, however they share one role and the `later` ones.

    A key is the helpers' cells, a byte each. Filled on demand.
    """

    def __init__(
        self, lanes: Lanes, helpers: int, role: _ByCell, later: "_BestCasting | None"
    ) -> None:
        self._least, self._role, self._later = lanes.least, role, later
        self._splits = [(8 * place, (1 << 8 * place) - 1) for place in range(helpers)]

    def __missing__(self, cells: int) -> Vector:
        best, later = 0, self._later
        for shift, lower_bytes in self._splits:
            needed = self._role[cells >> shift & 255]
            if later is not None:
                needed += later[cells >> 8 >> shift << shift | cells & lower_bytes]
            best = self._least(best, needed) if shift else needed
        self[cells] = best
        return best


class Sieve:
    def __init__(self, space: StateSpace, chains: Chains) -> None:
        self._space = space
        kept = undominated(chains)
        self._lanes = Lanes(len(kept))
        self._costs = vector(bytes(chain.cost for chain in kept))
        by_role = chains.rows_by_role(kept)
        self._goal_rows = by_role[GOAL_ROLE]
        self._slack: dict[int, _ByCell] = {}
        self._castings: list[_BestCasting] = []  # the last is for all the helpers
        for role in reversed(range(GOAL_ROLE + 1, len(by_role))):
            later = self._castings[-1] if self._castings else None
            helpers = len(space.slots) - role
            self._castings.append(_BestCasting(self._lanes, helpers, _ByCell(by_role[role]), later))

    @property
    def memory(self) -> int:
        return sum(map(len, self._castings)) * (self._lanes.count + ENTRY_BYTES)

    def passes(self, columns: Sequence[Column], budget: int) -> bytes:
        """For each state, 1 if the bound allows a solution within `budget` moves, else 0."""
        if budget >= LARGEST_BUDGET:
            return b"\x01" * len(columns[0])
        for table in reversed(self._castings):
            if self.memory > CACHE_BYTES:
                table.clear()
        verdicts = 0
        for slot in self._space.scoring_slots:
            helpers = [columns[other] for other in self._space.slots if other != slot]
            verdicts |= vector(self._passes_as_cast(columns[slot], helpers, budget))
        return verdicts.to_bytes(len(columns[0]), "little")

    def _passes_as_cast(self, scorers: Column, helpers: Sequence[Column], budget: int) -> bytes:
        lanes = self._lanes
        if not self._castings:  # only the first chain so far
            return scorers.translate(bytes(map(budget.__ge__, self._goal_rows[0])))
        if budget not in self._slack:
            # Each lane starts at 128 + budget, and keeps its top bit unless it is overspent.
            allowance = lanes.top_bits + budget * lanes.ones - self._costs
            self._slack[budget] = _ByCell(self._goal_rows, allowance)
        slack = map(self._slack[budget].__getitem__, scorers)
        needed = map(self._castings[-1].__getitem__, _side_by_side(helpers))
        top_bits = lanes.top_bits
        return bytes([1 if left & top_bits else 0 for left in map(sub, slack, needed)])


def _side_by_side(columns: Sequence[Column]) -> Sequence[int]:
    keys = bytearray(4 * len(columns[0]))
    for place, column in enumerate(columns):
        keys[place::4] = column
    return memoryview(keys).cast("I")
