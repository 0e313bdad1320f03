"""The lower bound: no solution is shorter than the cheapest chain of blockers.

A *chain* describes how a solution might end. It gives some robots a *duty*, a set of cells to
reach, and knows the *cost* of the moves that follow. Its value in a position is that cost plus
each robot's distance from its duty, and the bound is the least value of any chain.

The first chain is "the goal robot reaches the target", measured in rook moves. A rook stops where
it likes; a robot needs a wall or a blocker. *Refining* a chain splits it on that question, for
one more move of its *focus* robot: either a wall ended that move too, which lengthens the
distance, or another robot did, which makes a new chain with that robot in focus.

docs/solver.md has a picture, and the proof that every sequence of refinements gives a true bound.
"""

from collections.abc import Iterable, Iterator
from itertools import zip_longest
from typing import NamedTuple

from engine.ricochet.solver.terrain import STRIDES, ZERO_ROW, Cell, Cells, Row, Terrain

GOAL_ROLE = 0
DEEPEST = 30  # cost plus depth; keeps every value within a lane


class Ending(NamedTuple):
    """Role 0 is the goal robot; the rest are helpers, in the order that the chain needs them."""

    duties: tuple[Cells, ...]
    focus: int  # the role whose duty is one cell, and who is the next to be questioned


class Chain(NamedTuple):
    ending: Ending
    cost: int
    depth: int  # walls end the focus robot's last `depth` moves

    def deepened(self) -> "Chain":
        return Chain(self.ending, self.cost, self.depth + 1)


class _BlockedSlide(NamedTuple):
    origins: Cells
    blocker: Cell


class Chains:
    """A set of chains that between them cover every solution."""

    def __init__(self, terrain: Terrain, target: Cell, robot_count: int) -> None:
        self._terrain = terrain
        self._robot_count = robot_count
        self._slides: dict[tuple[Cell, int], list[_BlockedSlide]] = {}
        self._wall_rows: dict[tuple[Cell, int], Row] = {}
        first = Ending(((target,),), GOAL_ROLE)
        self._by_ending = {first: Chain(first, cost=0, depth=0)}

    def __len__(self) -> int:
        return len(self._by_ending)

    def __iter__(self) -> Iterator[Chain]:
        return iter(self._by_ending.values())

    def __contains__(self, chain: Chain) -> bool:
        return self._by_ending.get(chain.ending) == chain

    def rows(self, chain: Chain) -> list[Row]:
        """For each role, its distance from its duty."""
        rows = list(map(self._terrain.rook_row, chain.ending.duties))
        if chain.depth:
            question = _question(chain)
            if question not in self._wall_rows:
                self._wall_rows[question] = self._terrain.wall_row(*question)
            rows[chain.ending.focus] = self._wall_rows[question]
        return rows

    def rows_by_role(self, chains: Iterable[Chain]) -> list[tuple[Row, ...]]:
        """For each role, a row for each of these chains."""
        return list(zip_longest(*map(self.rows, chains), fillvalue=ZERO_ROW))

    def branching(self, chain: Chain) -> int:
        """How many chains refining this one would add, at most."""
        return len(self._blocked_slides(chain)) * (self._role_count(chain) - 1)

    def refine(self, chain: Chain) -> list[Chain]:
        """Replace a chain with its cases, and return those that are new."""
        duties, focus = chain.ending
        cases = [chain.deepened()]
        self._by_ending[chain.ending] = cases[0]
        for role in range(self._role_count(chain)):
            if role == focus:
                continue
            # Having blocked, a robot that already has a duty must still go on to it.
            onward = self._terrain.rook_row(duties[role]) if role < len(duties) else ZERO_ROW
            for origins, blocker in self._blocked_slides(chain):
                new_duties = [*duties[:role], (blocker,), *duties[role + 1 :]]
                new_duties[focus] = origins
                ending = Ending(tuple(new_duties), role)
                cost = chain.cost + chain.depth + 1 + onward[blocker]
                if ending not in self._by_ending or cost < self._by_ending[ending].cost:
                    self._by_ending[ending] = case = Chain(ending, cost, 0)
                    cases.append(case)
        return cases

    def _role_count(self, chain: Chain) -> int:
        """A blocker is a robot that has a role, or one more if there is one."""
        return min(len(chain.ending.duties) + 1, self._robot_count)

    def _blocked_slides(self, chain: Chain) -> list[_BlockedSlide]:
        """Each way for a blocker to stop the focus robot `depth` wall-ended moves from its duty."""
        question = _question(chain)
        if question not in self._slides:
            self._slides[question] = list(self._find_blocked_slides(*question))
        return self._slides[question]

    def _find_blocked_slides(self, duty: Cell, depth: int) -> Iterator[_BlockedSlide]:
        rings = self._terrain.wall_rings(duty, depth + 1)
        no_gain = set().union(*rings)  # from these cells, walls alone do as well
        rays = self._terrain.rays
        for stop in rings[depth]:
            for direction, stride in enumerate(STRIDES):
                if rays[direction][stop]:
                    behind = rays[direction ^ 2][stop]
                    if origins := tuple(cell for cell in behind if cell not in no_gain):
                        yield _BlockedSlide(origins, stop + stride)


def _question(chain: Chain) -> tuple[Cell, int]:
    """The focus robot's duty, and how many of its moves there are settled."""
    (duty,) = chain.ending.duties[chain.ending.focus]
    return duty, chain.depth
