"""All that a search works out about a puzzle, which a search from another position can use too."""

from collections.abc import Sequence

from engine.ricochet.board import Robot
from engine.ricochet.rules import Position, Puzzle
from engine.ricochet.solver.chains import Chains
from engine.ricochet.solver.moves import Mover
from engine.ricochet.solver.sharpen import Sample, sharpen
from engine.ricochet.solver.sieve import LARGEST_BUDGET, Sieve
from engine.ricochet.solver.states import StateKey, StateSpace
from engine.ricochet.solver.terrain import Terrain
from engine.ricochet.solver.tracks import tracks_by_robot

# These only trade one cost against another. They were set with tests/benchmarks/solver.py.
FIRST_SHARPENING = 100  # The bound is first sharpened when this many states are waiting.
GROWTH_BETWEEN_SHARPENINGS = 4
CHAINS_EXPONENT = 0.61  # The number of chains grows as this power of the states waiting.
MOST_CHAINS = 1500
SAMPLE_SIZE = 60


class Tables:
    def __init__(self, puzzle: Puzzle, start: Position, in_play: list[Robot]) -> None:
        self.tracks = tracks = tracks_by_robot(puzzle.board, in_play)
        self.space = StateSpace(puzzle, start, tracks)
        self.mover = Mover(self.space, tracks)
        scorers = [tracks[robot] for robot in in_play if puzzle.may_score(robot)]
        helpers = [tracks[robot] for robot in in_play if robot != puzzle.goal.robot]
        goal = Terrain(puzzle.board, scorers)
        is_same = set(map(id, scorers)) == set(map(id, helpers))
        helper = goal if is_same else Terrain(puzzle.board, helpers)
        self.chains = Chains([goal, *[helper] * (len(in_play) - 1)], puzzle.goal.square)
        self.sieve = Sieve(self.space, self.chains)
        self._next_sharpening = FIRST_SHARPENING

    @property
    def memory(self) -> int:
        return self.mover.memory + self.chains.memory + self.sieve.memory

    def sharpen_for(self, waiting: Sequence[bytearray], length: int) -> None:
        """Sharpens the bound, once enough states are waiting for that to pay.

        `waiting` has a batch for each depth, and `length` is that of the solution sought.
        """
        space = self.space
        count = sum(map(len, waiting)) // space.key_size
        if count < self._next_sharpening or len(self.chains) >= MOST_CHAINS:
            return
        every = max(count // SAMPLE_SIZE, 1)
        keys: list[StateKey] = []
        budgets = bytearray()
        for depth, batch in enumerate(waiting):
            keys += (chosen := space.keys(bytes(batch))[every // 2 :: every])
            budgets += bytes([min(length - depth, LARGEST_BUDGET)]) * len(chosen)
        affordable = min(int(count**CHAINS_EXPONENT), MOST_CHAINS)
        sharpen(self.chains, Sample(space, space.batch(keys), bytes(budgets)), affordable)
        self.sieve = Sieve(space, self.chains)
        self._next_sharpening = count * GROWTH_BETWEEN_SHARPENINGS
