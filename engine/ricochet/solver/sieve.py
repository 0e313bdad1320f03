"""Testing many states against all the chains at once.

A vector here has a lane for each chain. A state's values are a vector for the goal robot's place
plus one for the helpers' places. Far fewer sets of helpers occur than states, so both are looked
up, and a test is one subtraction and one AND.
"""

from collections.abc import Iterable, Sequence
from functools import reduce

from engine.ricochet.solver.chains import GOAL_ROLE, Chains
from engine.ricochet.solver.dominance import undominated
from engine.ricochet.solver.lanes import Lanes, Vector, vector
from engine.ricochet.solver.states import Batch, Place, StateSpace
from engine.ricochet.solver.terrain import Row

LARGEST_BUDGET = 127  # more than any chain's value
CACHE_BYTES = 55_000_000
ENTRY_BYTES = 130  # a dictionary entry, its key and its value's header


class _Distances(dict[Place, Vector]):
    """One role's distances from its duties, filled on demand."""

    def __init__(self, space: StateSpace, rows: Sequence[Row]) -> None:
        self._table, self._row_size, self._mask = b"".join(rows), len(rows[0]), space.square_mask

    def __missing__(self, place: Place) -> Vector:
        value = self[place] = vector(self._table[place & self._mask :: self._row_size])
        return value


class _Slack(dict[Place, Vector]):
    """What the goal robot leaves of an allowance, filled on demand."""

    def __init__(self, allowance: Vector, distances: _Distances) -> None:
        self._allowance, self._distances = allowance, distances

    def __missing__(self, place: Place) -> Vector:
        value = self[place] = self._allowance - self._distances[place]
        return value


class _Castings:
    """The least that some helpers need, however they share one role and the `later` ones.

    A team is the helpers' places, side by side in one number.
    """

    def __init__(
        self, lanes: Lanes, bits: int, helpers: int, role: _Distances, later: "_Castings | None"
    ) -> None:
        self._lanes, self._bits, self._role, self._later = lanes, bits, role, later
        self._shifts = range(0, bits * helpers, bits)
        self.by_team: dict[int, Vector] = {}

    def covering(self, teams: Iterable[int]) -> dict[int, Vector]:
        """The table, once it has these teams."""
        if new := set(teams).difference(self.by_team):
            cases = (self._with_role_at(shift, new) for shift in self._shifts)
            self.by_team.update(zip(new, reduce(self._lanes.least_of_each, cases), strict=True))
        return self.by_team

    def _with_role_at(self, shift: int, teams: set[int]) -> list[Vector]:
        role, mask = self._role, (1 << self._bits) - 1
        if self._later is None:
            return [role[team >> shift & mask] for team in teams]
        above, lower = shift + self._bits, (1 << shift) - 1
        others = [team >> above << shift | team & lower for team in teams]
        later = self._later.covering(others)
        return [role[t >> shift & mask] + later[o] for t, o in zip(teams, others, strict=True)]


class Sieve:
    def __init__(self, space: StateSpace, chains: Chains) -> None:
        self._space = space
        kept = undominated(chains)
        self._lanes = lanes = Lanes(len(kept))
        self._costs = vector(bytes(chain.cost for chain in kept))
        by_role = chains.rows_by_role(kept)
        self._table_bytes = len(by_role) * len(kept) * len(by_role[GOAL_ROLE][0])
        self._goal = _Distances(space, by_role[GOAL_ROLE])
        self._slack: dict[int, _Slack] = {}  # by budget
        self._castings: list[_Castings] = []  # the last is for all the helpers
        for role in reversed(range(GOAL_ROLE + 1, len(by_role))):
            later = self._castings[-1] if self._castings else None
            helpers, distances = len(space.slots) - role, _Distances(space, by_role[role])
            self._castings.append(_Castings(lanes, space.place_bits, helpers, distances, later))

    @property
    def memory(self) -> int:
        entries = sum(map(len, (*(each.by_team for each in self._castings), *self._slack.values())))
        return self._table_bytes + entries * (self._lanes.count + ENTRY_BYTES)

    def passes(self, batch: Batch, budget: int) -> bytes:
        """For each state, 1 if the bound allows a solution within `budget` moves, else 0."""
        space, lanes = self._space, self._space.lanes(batch)
        if budget >= LARGEST_BUDGET:
            return b"\x01" * lanes.count
        for table in (*(each.by_team for each in reversed(self._castings)), self._slack):
            if self.memory > CACHE_BYTES:
                table.clear()
        places, bits, verdicts = space.unmixed(batch), space.place_bits, 0
        for slot in space.scoring_slots:
            lower = places & ((1 << slot * bits) - 1) * lanes.ones
            scorers = places & (space.place_mask << slot * bits) * lanes.ones
            helpers = space.numbers((places ^ scorers ^ lower) >> bits | lower, lanes)
            scorers >>= slot * bits
            verdicts |= vector(self._passes_as_cast(space.numbers(scorers, lanes), helpers, budget))
        return verdicts.to_bytes(lanes.count, "little")

    def _passes_as_cast(
        self, scorers: Sequence[Place], helpers: Sequence[int], budget: int
    ) -> bytes:
        top_bits = self._lanes.top_bits
        if budget not in self._slack:
            # Each lane starts at 128 + budget, and keeps its top bit unless it is overspent.
            allowance = top_bits + budget * self._lanes.ones - self._costs
            self._slack[budget] = _Slack(allowance, self._goal)
        slack = map(self._slack[budget].__getitem__, scorers)
        if not self._castings:
            return bytes([1 if left & top_bits else 0 for left in slack])
        teams = list(helpers)
        needs = self._castings[-1].covering(teams)
        return bytes([1 if left - needs[team] & top_bits else 0 for left, team in zip(slack, teams)])
