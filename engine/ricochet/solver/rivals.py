"""Leaving out the chains that are never the only cheapest, which is about half of them.

Suppose that wherever the robots stand on a chain's duties, one *rival* chain is worth no more.
Each step away from a duty adds 1 to the chain, and at most 1 to a rival that counts in rook moves.
So the rival is worth no more anywhere, and the bound is the same without the chain.

A vector here has a lane for each chain, as a possible rival.
"""

from collections.abc import Iterable
from functools import cache
from itertools import permutations

from engine.ricochet.solver.chains import GOAL_ROLE, Chain, Chains
from engine.ricochet.solver.lanes import Lanes, Vector, vector
from engine.ricochet.solver.terrain import CELLS, Cells

_TOP_BIT = 128


def unbeaten(chains: Chains) -> list[Chain]:
    lanes = Lanes(len(chains))
    costs = vector(bytes(chain.cost for chain in chains))
    rows = [b"".join(role) for role in chains.rows_by_role(chains)]

    @cache
    def farthest(role: int, duty: Cells) -> Vector:
        """The most that each rival asks of the robot in `role`, anywhere on `duty`."""
        if len(duty) == 1:
            return vector(rows[role][duty[0] :: len(CELLS)])
        return lanes.most(farthest(role, duty[:1]), farthest(role, duty[1:]))

    @cache
    def with_roles_up_to(count: int) -> Vector:
        return _top_bits(len(rival.ending.duties) <= count for rival in chains)

    def is_beaten(chain: Chain, rivals: Vector) -> bool:
        duties = chain.ending.duties
        rivals &= with_roles_up_to(len(duties))  # a robot with no duty could be anywhere
        slack = lanes.top_bits + chain.cost * lanes.ones - costs
        slack -= farthest(GOAL_ROLE, duties[GOAL_ROLE])
        helpers = range(GOAL_ROLE + 1, len(duties))
        return any(
            rivals & slack - sum(map(farthest, helpers, casting))
            for casting in permutations(duties[GOAL_ROLE + 1 :])
        )

    kept, rivals = [], _top_bits(chain.depth == 0 for chain in chains)
    for lane, chain in enumerate(chains):
        others = rivals & ~(_TOP_BIT << 8 * lane)
        if is_beaten(chain, others):
            rivals = others  # or two equal chains would each remove the other
        else:
            kept.append(chain)
    return kept


def _top_bits(flags: Iterable[bool]) -> Vector:
    return vector(bytes(flags)) * _TOP_BIT
