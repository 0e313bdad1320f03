"""A* in batches.

Round N finds a solution of N moves or proves that there is none. It sweeps the depths upward. A
state at depth d is expanded if the bound allows a solution in the N - d moves left, and otherwise
waits for a later round. No state is expanded twice.
"""

from collections.abc import Iterable, Iterator
from itertools import compress, filterfalse, islice

from engine.ricochet.rules import Position, Puzzle
from engine.ricochet.solver.plain import Checkpoint
from engine.ricochet.solver.reach import could_stop_on_target
from engine.ricochet.solver.states import StateKey
from engine.ricochet.solver.tables import Tables

STATES_AT_ONCE = 2048
BYTES_IN_A_SET = 100  # a key and its share of the table, with room for the table to grow
# A round first tries only the states with this many moves left, for each of these in turn.
SHORTCUTS = (2, 3, 4, 5, 6, 8)
STATES_FOR_SHORTCUTS = 300
# After this many states, asking whether there can be a solution at all is cheap by comparison.
STATES_FOR_DOUBT = 30_000

_NOT = b"\x01".ljust(256, b"\x00")


class RouteSearch:
    def __init__(
        self, puzzle: Puzzle, start: Position, tables: Tables, checkpoint: Checkpoint
    ) -> None:
        self._puzzle, self._start, self._checkpoint = puzzle, start, checkpoint
        self._tables, self._space = tables, tables.space
        self._round = 0
        self._closed: set[StateKey] = set()
        self._won: list[StateKey] = []
        self._in_flight = 0  # keys arriving at one depth
        # Each of these lists has a batch of states for each depth.
        self._expanded = [bytearray()]
        self._waiting = [bytearray(self._space.batch([self._space.key(start)]))]
        self._deferred = [bytearray()]  # the states that the bound turned away in this round

    def one_route(self) -> list[set[StateKey]] | None:
        """Returns, for each move, states that lead on to one shortest route.

        Returns None if there is no solution.
        """
        has_doubted = False
        while waiting := sum(map(len, self._waiting)) // self._space.key_size:
            if len(self._closed) > STATES_FOR_DOUBT and not has_doubted:
                if not could_stop_on_target(self._puzzle, self._start, self._tables.tracks):
                    return None
                has_doubted = True
            self._tables.sharpen_for(self._waiting, self._round + 1)
            # The deepest states are the likeliest to win, and a win spares the rest of the round.
            shortcuts = SHORTCUTS if waiting >= STATES_FOR_SHORTCUTS else ()
            for first_depth in (*(self._round - n for n in shortcuts if n < self._round), 0):
                self._won = self._sweep(first_depth)
                if self._won:
                    return self._traced_back(self._won, finds_all=False)
            self._round += 1
            self._waiting, self._deferred = self._deferred, self._waiting
            for by_depth in (self._expanded, self._waiting, self._deferred):
                by_depth.append(bytearray())
        return None

    def every_route(self) -> list[set[StateKey]]:
        """Finishes the round that `one_route` won, to find the states on every shortest route."""
        return self._traced_back([*self._won, *self._sweep(0)], finds_all=True)

    def _sweep(self, first_depth: int) -> list[StateKey]:
        """Expands this round's states from `first_depth` down, and returns those that win."""
        space = self._space
        arrivals: set[StateKey] = set()
        for depth in range(first_depth, self._round + 1):
            arrivals.update(space.keys(bytes(self._waiting[depth])))
            self._waiting[depth].clear()
            if not arrivals:
                continue
            self._in_flight = len(arrivals)
            promising = self._sift(filterfalse(self._closed.__contains__, arrivals), depth)
            arrivals.clear()  # This frees their memory before the next depth's states arrive.
            if depth == self._round:
                self._deferred[depth] += space.batch(promising)
                return space.winners(promising)
            arrivals = self._expand(promising, depth)
        return []

    def _sift(self, states: Iterable[StateKey], depth: int) -> list[StateKey]:
        """The states that the bound lets through. The rest are deferred."""
        space = self._space
        promising: list[StateKey] = []
        for keys in self._in_parts(states):
            verdicts = self._tables.sieve.passes(space.batch(keys), self._round - depth)
            promising += compress(keys, verdicts)
            self._deferred[depth] += space.batch(list(compress(keys, verdicts.translate(_NOT))))
        return promising

    def _expand(self, states: list[StateKey], depth: int) -> set[StateKey]:
        space = self._space
        arrivals: set[StateKey] = set()
        self._closed.update(states)
        for keys in self._in_parts(states):
            batch = space.batch(keys)
            self._expanded[depth] += batch
            for after in self._tables.mover.successors(batch):
                arrivals.update(space.keys(after))
            self._in_flight = len(arrivals)
        return arrivals

    def _traced_back(self, won: list[StateKey], *, finds_all: bool) -> list[set[StateKey]]:
        space, mover = self._space, self._tables.mover
        on_course = [set(won if finds_all else won[:1])]
        for depth in reversed(range(1, self._round)):
            parents: set[StateKey] = set()
            for keys in self._in_parts(space.keys(bytes(self._expanded[depth]))):
                parents |= mover.parents(on_course[-1], space.batch(keys))
                if parents and not finds_all:
                    break
            on_course.append(parents)
        return on_course[::-1]

    def _in_parts(self, states: Iterable[StateKey]) -> Iterator[list[StateKey]]:
        """Splits states into parts that fit the processor's cache, with a checkpoint for each."""
        remaining = iter(states)
        while keys := list(islice(remaining, STATES_AT_ONCE)):
            in_batches = sum(map(len, (*self._expanded, *self._waiting, *self._deferred)))
            in_sets = (len(self._closed) + self._in_flight) * BYTES_IN_A_SET
            self._checkpoint(self._round, in_sets + in_batches + self._tables.memory)
            yield keys
