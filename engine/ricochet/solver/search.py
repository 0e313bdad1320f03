"""A* in batches.

Round N finds a solution of N moves or proves that there is none. It sweeps the depths upward. A
state at depth d is expanded if the bound allows a solution in the N - d moves left, and otherwise
waits for a later round. No state is expanded twice.
"""

import math
from collections.abc import Iterable, Iterator
from itertools import compress, filterfalse, islice

from engine.ricochet.rules import Move, Position, Puzzle
from engine.ricochet.solver.chains import Chains
from engine.ricochet.solver.moves import parent_of, successors
from engine.ricochet.solver.plain import Checkpoint
from engine.ricochet.solver.sharpen import Sample, sharpen
from engine.ricochet.solver.sieve import LARGEST_BUDGET, Sieve
from engine.ricochet.solver.states import Key, StateSpace
from engine.ricochet.solver.terrain import Terrain

STATES_AT_ONCE = 2048
BYTES_IN_A_SET = 100  # a key and its share of the table, with room for the table to grow

# These only trade one cost against another. They were set with tests/benchmarks/solver.py.
FIRST_SHARPENING = 300  # waiting states
GROWTH_BETWEEN_SHARPENINGS = 5
CHAINS_PER_ROOT_OF_STATES = 3
MOST_CHAINS = 1500
SAMPLE_SIZE = 100
SHORTCUTS = (4, 6, 8)  # moves left

_NOT = b"\x01".ljust(256, b"\x00")


class Search:
    def __init__(self, puzzle: Puzzle, start: Position, checkpoint: Checkpoint) -> None:
        self._puzzle, self._start, self._checkpoint = puzzle, start, checkpoint
        self._space = space = StateSpace(puzzle, start)
        self._terrain = Terrain(puzzle.board.grid)
        self._chains = Chains(self._terrain, space.target, len(space.slots))
        self._sieve = Sieve(space, self._chains)
        self._next_sharpening = FIRST_SHARPENING
        self._round = 0
        self._closed: set[Key] = set()
        self._in_flight = 0  # keys arriving at one depth
        # Batches of states, by depth:
        self._expanded = [bytearray()]
        self._waiting = [bytearray(space.batch([space.key(start)]))]
        self._deferred = [bytearray()]  # turned away in this round

    def run(self) -> list[Move] | None:
        while waiting := sum(map(len, self._waiting)) // self._space.key_size:
            if waiting >= self._next_sharpening and len(self._chains) < MOST_CHAINS:
                self._sharpen(waiting)
            # The deepest states are the likeliest to win, and a win spares the rest of the round.
            shortcuts = SHORTCUTS if waiting >= FIRST_SHARPENING else ()
            for first_depth in (*(self._round - n for n in shortcuts if n < self._round), 0):
                if (won := self._sweep(first_depth)) is not None:
                    return self._route_to(won)
            self._round += 1
            self._waiting, self._deferred = self._deferred, self._waiting
            for by_depth in (self._expanded, self._waiting, self._deferred):
                by_depth.append(bytearray())
        return None

    def _sweep(self, first_depth: int) -> Key | None:
        space = self._space
        arrivals: set[Key] = set()
        for depth in range(first_depth, self._round + 1):
            arrivals.update(space.keys(bytes(self._waiting[depth])))
            self._waiting[depth].clear()
            if not arrivals:
                continue
            self._in_flight = len(arrivals)
            promising = self._sift(filterfalse(self._closed.__contains__, arrivals), depth)
            arrivals.clear()  # before the next depth's take up memory
            if depth == self._round:
                self._deferred[depth] += space.batch(promising)
                return next(filter(space.is_won, promising), None)
            arrivals = self._expand(promising, depth)
        return None

    def _sift(self, states: Iterable[Key], depth: int) -> list[Key]:
        """The states that the bound lets through. The rest are deferred."""
        space = self._space
        promising: list[Key] = []
        for keys in self._in_parts(states):
            verdicts = self._sieve.passes(space.columns(space.batch(keys)), self._round - depth)
            promising += compress(keys, verdicts)
            self._deferred[depth] += space.batch(list(compress(keys, verdicts.translate(_NOT))))
        return promising

    def _expand(self, states: list[Key], depth: int) -> set[Key]:
        space = self._space
        arrivals: set[Key] = set()
        self._closed.update(states)
        for keys in self._in_parts(states):
            batch = space.batch(keys)
            self._expanded[depth] += batch
            for after in successors(space, self._terrain, batch):
                arrivals.update(space.keys(after))
            self._in_flight = len(arrivals)
        return arrivals

    def _in_parts(self, states: Iterable[Key]) -> Iterator[list[Key]]:
        """Parts small enough to stay in the processor's cache, with a chance to stop between."""
        remaining = iter(states)
        while keys := list(islice(remaining, STATES_AT_ONCE)):
            in_batches = sum(map(len, (*self._expanded, *self._waiting, *self._deferred)))
            in_sets = (len(self._closed) + self._in_flight) * BYTES_IN_A_SET
            self._checkpoint(self._round, in_sets + in_batches + self._sieve.memory)
            yield keys

    def _sharpen(self, waiting: int) -> None:
        """Buy a better bound, now that there are enough states for it to pay."""
        space, every = self._space, max(waiting // SAMPLE_SIZE, 1)
        keys: list[Key] = []
        budgets = bytearray()
        for depth, batch in enumerate(self._waiting):
            keys += (chosen := space.keys(bytes(batch))[every // 2 :: every])
            next_round_budget = min(self._round + 1 - depth, LARGEST_BUDGET)
            budgets += bytes([next_round_budget]) * len(chosen)
        sample = Sample(space, space.columns(space.batch(keys)), bytes(budgets))
        affordable = min(CHAINS_PER_ROOT_OF_STATES * math.isqrt(waiting), MOST_CHAINS)
        sharpen(self._chains, sample, affordable)
        self._sieve = Sieve(space, self._chains)
        self._next_sharpening = waiting * GROWTH_BETWEEN_SHARPENINGS

    def _route_to(self, won: Key) -> list[Move]:
        """Trace the states back to the start, then let the rules name the moves between them."""
        keys = [won]
        for depth in reversed(range(1, self._round)):
            keys.append(
                parent_of(self._space, self._terrain, keys[-1], bytes(self._expanded[depth]))
            )
        position, route = self._start, []
        for key in reversed(keys):
            options = self._puzzle.options(position)
            move, position = next(way for way in options if self._space.key(way[1]) == key)
            route.append(move)
        return route
