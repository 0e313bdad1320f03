"""Choosing which chains to refine.

Each chain makes testing a state dearer. So the search hands over a sample of the states that it is
about to try, and the refinements that stop the most of them, for the fewest new chains, go first.
"""

import heapq
from collections.abc import Callable, Sequence
from itertools import permutations
from operator import itemgetter

from engine.ricochet.solver.chains import DEEPEST, GOAL_ROLE, Chain, Chains
from engine.ricochet.solver.lanes import Lanes, Vector, vector
from engine.ricochet.solver.states import StateBatch, StateSpace
from engine.ricochet.solver.terrain import SHORTEST_ROW, ByteRow

OVERHEAD = 6  # a refinement's own cost, counted in chains
# A leak is a state that a chain lets through. This is the worth of one that only further refinement
# could stop.
PROMISE = 0.15


class Sample:
    """Some states and the moves that each has left, with a lane for each casting of the roles."""

    def __init__(self, space: StateSpace, batch: StateBatch, budgets: bytes) -> None:
        castings = [c for c in permutations(space.slots) if c[GOAL_ROLE] in space.scoring_slots]
        squares = [[place & space.square_mask for place in each] for each in space.places(batch)]
        self._readers = [
            _reader([square for casting in castings for square in squares[casting[role]]])
            for role in space.slots
        ]
        self._distances: list[dict[ByteRow, Vector]] = [{} for _ in space.slots]
        self._lanes = Lanes(len(budgets) * len(castings))
        self._budgets = vector(budgets * len(castings)) | self._lanes.top_bits

    def let_through(self, cost: int, rows: Sequence[ByteRow]) -> int:
        """Counts the lanes in which a chain's value is within the budget."""
        slack = self._budgets - self._lanes.all(cost)
        for row, read, distances in zip(rows, self._readers, self._distances, strict=False):
            if row not in distances:
                distances[row] = vector(read(row))
            slack -= distances[row]
        return (slack & self._lanes.top_bits).bit_count()


def _reader(squares: Sequence[int]) -> Callable[[ByteRow], bytes]:
    """Returns a function that picks out a row's value for each of these squares."""
    if max(squares, default=0) < SHORTEST_ROW:
        small = bytes(squares)
        return lambda row: small.translate(row[:SHORTEST_ROW])
    pick = itemgetter(*squares, 0)  # The extra 0 makes sure that `itemgetter` always gives a tuple.
    return lambda row: bytes(pick(row))[:-1]


def sharpen(chains: Chains, sample: Sample, most_chains: int) -> None:
    queue: list[tuple[float, Chain]] = []

    def leaks(chain: Chain) -> int:
        return sample.let_through(chain.cost, chains.rows(chain))

    def consider(chain: Chain) -> None:
        if (now := leaks(chain)) and chain.cost + chain.depth < DEEPEST:
            gain = now - (1 - PROMISE) * leaks(chain.deepened())
            heapq.heappush(queue, (-gain / (chains.branching(chain) + OVERHEAD), chain))

    for chain in chains:
        consider(chain)
    while queue and len(chains) < most_chains:
        _, best = heapq.heappop(queue)
        if best in chains:
            for case in chains.refine(best):
                consider(case)
