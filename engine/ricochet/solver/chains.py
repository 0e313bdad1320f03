"""The lower bound: no solution is shorter than the cheapest chain of blockers.

A chain describes how a solution might end. Its value in a position is its cost plus each robot's
distance from its duty, and the bound is the least value of any chain.

The first chain is "the goal robot reaches the target", measured in rook moves. A rook stops where
it likes; a robot needs a wall or a blocker. *Refining* a chain splits it on that question, for
one more move of its *focus* robot: either a wall ended that move too, which lengthens the
distance, or another robot did, which makes a new chain with that robot in focus.

docs/reference/solver.md has a picture, and proves that any refinements give a true bound.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import filterfalse, zip_longest
from typing import NamedTuple

from engine.grid import Square
from engine.ricochet.solver.terrain import ByteRow, SquareList, Terrain

GOAL_ROLE = 0
DEEPEST = 30  # This limit on a chain's cost plus its depth keeps every value within a lane.


class ChainEnding(NamedTuple):
    """The duty of each role in a chain.

    Role 0 is the goal robot. The rest are helpers, in the order that the chain needs them.
    """

    duties: tuple[SquareList, ...]
    focus: int  # the role whose duty is one square, and who is the next to be questioned


class Chain(NamedTuple):
    ending: ChainEnding
    cost: int
    depth: int  # walls end the focus robot's last `depth` moves

    def deepened(self) -> "Chain":
        return Chain(self.ending, self.cost, self.depth + 1)


class _BlockedSlide(NamedTuple):
    origins: SquareList
    blocker: Square


class _Question(NamedTuple):
    """What ended the slide that leaves a robot `depth` wall-ended moves from its duty?"""

    terrain: Terrain
    duty: Square
    depth: int


class Chains:
    """A set of chains that between them cover every solution."""

    def __init__(self, terrains: Sequence[Terrain], target: Square) -> None:
        """Begins with the one chain "the goal robot reaches the target".

        Each role has a terrain.
        """
        self._terrains = terrains
        self._slides: dict[_Question, list[_BlockedSlide]] = {}
        self._wall_rows: dict[_Question, ByteRow] = {}
        first = ChainEnding(((target,),), GOAL_ROLE)
        self._by_ending = {first: Chain(first, cost=0, depth=0)}

    def __len__(self) -> int:
        return len(self._by_ending)

    def __iter__(self) -> Iterator[Chain]:
        return iter(self._by_ending.values())

    def __contains__(self, chain: Chain) -> bool:
        return self._by_ending.get(chain.ending) == chain

    @property
    def memory(self) -> int:
        wall_rows = len(self._wall_rows) * len(self._terrains[GOAL_ROLE].zero_row)
        return wall_rows + sum(terrain.memory for terrain in set(self._terrains))

    def rows(self, chain: Chain) -> list[ByteRow]:
        """Returns a row for each role, with every square's distance from that role's duty."""
        rows = list(map(Terrain.rook_row, self._terrains, chain.ending.duties))
        if chain.depth:
            question = self._question(chain)
            if question not in self._wall_rows:
                self._wall_rows[question] = Terrain.wall_row(*question)
            rows[chain.ending.focus] = self._wall_rows[question]
        return rows

    def rows_by_role(self, chains: Iterable[Chain]) -> list[tuple[ByteRow, ...]]:
        """For each role, a row for each of these chains."""
        no_duty = self._terrains[GOAL_ROLE].zero_row
        return list(zip_longest(*map(self.rows, chains), fillvalue=no_duty))

    def branching(self, chain: Chain) -> int:
        """How many chains refining this one would add, at most."""
        return len(self._blocked_slides(chain)) * (self._role_count(chain) - 1)

    def refine(self, chain: Chain) -> list[Chain]:
        """Replace a chain with its cases, and return those that are new."""
        duties, focus = chain.ending
        cases = [chain.deepened()]
        for role, terrain in enumerate(self._terrains[: self._role_count(chain)]):
            if role == focus:
                continue
            # Having blocked, a robot that already has a duty must still go on to it.
            onward = terrain.rook_row(duties[role]) if role < len(duties) else terrain.zero_row
            for origins, blocker in self._blocked_slides(chain):
                new_duties = [*duties[:role], (blocker,), *duties[role + 1 :]]
                new_duties[focus] = origins
                ending = ChainEnding(tuple(new_duties), role)
                cost = chain.cost + chain.depth + 1 + onward[blocker]
                if ending not in self._by_ending or cost < self._by_ending[ending].cost:
                    self._by_ending[ending] = case = Chain(ending, cost, 0)
                    cases.append(case)
        # The old chain is replaced last, so that Ctrl-C leaves a true bound.
        self._by_ending[chain.ending] = cases[0]
        return cases

    def _role_count(self, chain: Chain) -> int:
        """Counts the roles that could block: the chain's own, and one more if any is left."""
        return min(len(chain.ending.duties) + 1, len(self._terrains))

    def _question(self, chain: Chain) -> _Question:
        duties, focus = chain.ending
        return _Question(self._terrains[focus], duties[focus][0], chain.depth)

    def _blocked_slides(self, chain: Chain) -> list[_BlockedSlide]:
        question = self._question(chain)
        if question not in self._slides:
            self._slides[question] = list(_blocked_slides(*question))
        return self._slides[question]


def _blocked_slides(terrain: Terrain, duty: Square, depth: int) -> Iterator[_BlockedSlide]:
    rings = terrain.wall_rings(duty, depth + 1)
    no_gain = set().union(*rings)  # from these squares, walls alone do as well
    for stop in rings[depth]:
        for origins, blocker in terrain.blocked_slides(stop):
            if gaining := tuple(filterfalse(no_gain.__contains__, origins)):
                yield _BlockedSlide(gaining, blocker)
