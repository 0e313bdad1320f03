"""Testing many states against all the chains at once.

A vector here has a lane for each chain. A state's values are a vector for the goal robot's place
plus one for the helpers' places. Far fewer sets of helpers occur than states, so both are looked
up, and a test is one subtraction and one AND.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from operator import sub

from engine.ricochet.solver.chains import GOAL_ROLE, Chains
from engine.ricochet.solver.dominance import undominated
from engine.ricochet.solver.lanes import Lanes, Vector, vector
from engine.ricochet.solver.states import PackedSquare, StateBatch, StateSpace
from engine.ricochet.solver.terrain import ByteRow

LARGEST_BUDGET = 127  # This is more than any chain's value.
FEW_CHAINS = 300  # With no more chains than this, leaving some out does not repay the work.
CACHE_BYTES = 55_000_000
ENTRY_BYTES = 130  # a dictionary entry, its key and its value's header


class _Distances(dict[PackedSquare, Vector]):
    """One role's distances from its duties, filled on demand."""

    def __init__(self, space: StateSpace, rows: Sequence[ByteRow]) -> None:
        self._table, self._row_size, self._mask = b"".join(rows), len(rows[0]), space.square_mask

    def __missing__(self, place: PackedSquare) -> Vector:
        value = self[place] = vector(self._table[place & self._mask :: self._row_size])
        return value


class _Slack(dict[PackedSquare, Vector]):
    """What the goal robot leaves of an allowance, filled on demand."""

    def __init__(self, allowance: Vector, distances: _Distances) -> None:
        self._allowance, self._distances = allowance, distances

    def __missing__(self, place: PackedSquare) -> Vector:
        value = self[place] = self._allowance - self._distances[place]
        return value


class _BestCasting(dict[int, Vector]):
    """For each team, the least that it needs, however it shares one role and the `later` ones.

    Filled on demand. This is the search's hottest code, so `Lanes.excess` is written out in it.
    """

    __slots__ = ("_parts",)

    def __init__(
        self, lanes: Lanes, bits: int, size: int, role: _Distances, later: Mapping[int, Vector]
    ) -> None:
        splits = [(at, at + bits, (1 << at) - 1) for at in range(bits, bits * size, bits)]
        self._parts = role, later, bits, (1 << bits) - 1, splits, lanes.top_bits

    def __missing__(self, team: int) -> Vector:
        role, later, bits, mask, splits, top_bits = self._parts
        best = role[team & mask] + later[team >> bits]
        for at, above, below in splits:
            needed = role[team >> at & mask] + later[team >> above << at | team & below]
            difference = (best | top_bits) - needed
            is_above = difference & top_bits
            best -= difference & is_above - (is_above >> 7)
        self[team] = best
        return best


class Sieve:
    def __init__(self, space: StateSpace, chains: Chains) -> None:
        self._space = space
        kept = undominated(chains) if len(chains) > FEW_CHAINS else list(chains)
        # Chains with more roles come first, so that the later roles' vectors are short.
        kept.sort(key=lambda chain: -len(chain.ending.duties))
        self._lanes = Lanes(len(kept))
        self._costs = vector(bytes(chain.cost for chain in kept))
        by_role = chains.rows_by_role(kept)
        self._table_bytes = len(by_role) * len(kept) * len(by_role[GOAL_ROLE][0])
        self._goal = _Distances(space, by_role[GOAL_ROLE])
        self._slack: dict[int, _Slack] = {}  # by budget
        self._castings: list[_BestCasting] = []  # The last of these is for all the helpers.
        for role in reversed(range(GOAL_ROLE + 1, len(by_role))):
            later = self._castings[-1] if self._castings else defaultdict(int)
            helpers, distances = len(space.slots) - role, _Distances(space, by_role[role])
            lanes = Lanes(sum(role < len(chain.ending.duties) for chain in kept))
            self._castings.append(_BestCasting(lanes, space.place_bits, helpers, distances, later))

    @property
    def memory(self) -> int:
        entries = sum(map(len, (*self._castings, *self._slack.values())))
        return self._table_bytes + entries * (self._lanes.count + ENTRY_BYTES)

    def passes(self, batch: StateBatch, budget: int) -> bytes:
        """For each state, 1 if the bound allows a solution within `budget` moves, else 0."""
        space, lanes = self._space, self._space.lanes(batch)
        if budget >= LARGEST_BUDGET:
            return b"\x01" * lanes.count
        for table in reversed(self._castings):
            if self.memory > CACHE_BYTES:
                table.clear()
        if self.memory > CACHE_BYTES:
            self._slack.clear()
        columns, verdicts = space.columns(batch), 0
        for slot in space.scoring_slots:
            scorers, teams = space.numbers(columns[slot], lanes), space.teams(columns, slot, lanes)
            verdicts |= vector(self._passes_as_cast(scorers, teams, budget))
        return verdicts.to_bytes(lanes.count, "little")

    def _passes_as_cast(
        self, scorers: Sequence[PackedSquare], teams: Sequence[int], budget: int
    ) -> bytes:
        top_bits = self._lanes.top_bits
        if budget not in self._slack:
            # Each lane starts at 128 + budget, and keeps its top bit unless it is overspent.
            allowance = top_bits + self._lanes.all(budget) - self._costs
            self._slack[budget] = _Slack(allowance, self._goal)
        slack = map(self._slack[budget].__getitem__, scorers)
        if self._castings:
            slack = map(sub, slack, map(self._castings[-1].__getitem__, teams))
        return bytes([1 if left & top_bits else 0 for left in slack])
