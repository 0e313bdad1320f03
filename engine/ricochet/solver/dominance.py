"""Leaving out the chains that are never the only cheapest, which is about half of them.

Suppose that wherever the robots stand on a chain's duties, some other chain is worth no more.
Each step away from a duty adds 1 to the chain, and at most 1 to another that counts in rook moves.
So the other is worth no more anywhere. It *dominates* the chain, which the bound can do without.

A vector here has a lane for each chain that might dominate.
"""

from collections.abc import Iterable
from functools import cache
from itertools import permutations

from engine.ricochet.solver.chains import GOAL_ROLE, Chain, Chains
from engine.ricochet.solver.lanes import Lanes, Vector, vector
from engine.ricochet.solver.terrain import SquareList

_TOP_BIT = 128


def undominated(chains: Chains) -> list[Chain]:
    lanes = Lanes(len(chains))
    costs = vector(bytes(chain.cost for chain in chains))
    tables = [b"".join(role) for role in chains.rows_by_role(chains)]
    row_size = len(tables[GOAL_ROLE]) // len(chains)

    @cache
    def farthest(role: int, duty: SquareList) -> Vector:
        """The most that each chain asks of the robot in `role`, anywhere on `duty`."""
        if len(duty) == 1:
            return vector(tables[role][duty[0] :: row_size])
        rest = farthest(role, duty[1:])
        return rest + lanes.excess(farthest(role, duty[:1]), rest)

    @cache
    def with_roles_up_to(count: int) -> Vector:
        return _top_bits(len(other.ending.duties) <= count for other in chains)

    def is_dominated(chain: Chain, candidates: Vector) -> bool:
        duties = chain.ending.duties
        # A robot with no duty could be anywhere, so a chain with more roles cannot dominate.
        candidates &= with_roles_up_to(len(duties))
        slack = lanes.top_bits + lanes.all(chain.cost) - costs
        slack -= farthest(GOAL_ROLE, duties[GOAL_ROLE])
        helpers = range(GOAL_ROLE + 1, len(duties))
        return any(
            candidates & slack - sum(map(farthest, helpers, casting))
            for casting in permutations(duties[GOAL_ROLE + 1 :])
        )

    kept, candidates = [], _top_bits(chain.depth == 0 for chain in chains)
    for lane, chain in enumerate(chains):
        others = candidates & ~(_TOP_BIT << 8 * lane)
        if is_dominated(chain, others):
            # A dominated chain is no longer a candidate, or two equal chains would each remove the
            # other.
            candidates = others
        else:
            kept.append(chain)
    return kept


def _top_bits(flags: Iterable[bool]) -> Vector:
    return vector(bytes(flags)) * _TOP_BIT
