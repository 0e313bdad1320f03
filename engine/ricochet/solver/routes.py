"""Turning the states on shortest routes into moves, which only the rules can name."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import TypeAlias

from engine.grid import Square
from engine.ricochet.board import Robot
from engine.ricochet.rules import Move, Position, Puzzle
from engine.ricochet.solver.states import StateKey, StateSpace

Route: TypeAlias = tuple[Move, ...]
# Slides are kept sorted, so that the same slides in another order compare equal.
_Slides: TypeAlias = tuple[tuple[Move, Square, Square], ...]


class RouteGraph:
    """Every shortest route. It is made from the states that one can be in after each move."""

    def __init__(
        self, puzzle: Puzzle, start: Position, space: StateSpace, states: Sequence[set[StateKey]]
    ) -> None:
        self.puzzle, self.start, self.length = puzzle, start, len(states)
        self._space, self._states = space, states
        self._always_taken = list(map(space.squares_in_all, states))
        self._ways: dict[Position, list[tuple[Move, Position]]] = {}

    def onward(self, position: Position, played: int) -> list[tuple[Move, Position]]:
        """The moves that stay on a shortest route, and where each leads."""
        if position not in self._ways:
            self._ways[position] = list(self._onward(position, played))
        return self._ways[position]

    def first_route(self) -> Route:
        position, route = self.start, []
        for played in range(self.length):
            move, position = next(self._onward(position, played))
            route.append(move)
        if not self.puzzle.is_solved(position):
            raise AssertionError("the search's route does not solve the puzzle")
        return tuple(route)

    def routes(self, checkpoint: Callable[[], None]) -> Iterator[Route]:
        """Yields the routes, fewest robots first. The same slides in another order count once."""
        length, onward = self.length, self.onward
        seen: set[tuple[int, _Slides]] = set()

        @cache
        def movers(position: Position, played: int) -> set[frozenset[Robot]]:
            """Each set of robots that can make the rest of the moves."""
            checkpoint()
            if played == length:
                return {frozenset()}
            ways = onward(position, played)
            return {rest | {move.robot} for move, to in ways for rest in movers(to, played + 1)}

        def finished(count: int, route: Route, slides: _Slides, at: Position) -> Iterator[Route]:
            """The routes that begin with this one, and in which `count` robots move."""
            checkpoint()
            moved = {move.robot for move in route}
            counts = {len(moved | rest) for rest in movers(at, len(route))}
            if (count, slides) in seen or count not in counts:
                return
            seen.add((count, slides))
            if len(route) == length:
                yield route
                return
            for move, after in onward(at, len(route)):
                slide = move, at.robots[move.robot], after.robots[move.robot]
                yield from finished(count, (*route, move), tuple(sorted((*slides, slide))), after)

        for count in sorted(set(map(len, movers(self.start, 0)))):
            yield from finished(count, (), (), self.start)

    def _onward(self, position: Position, played: int) -> Iterator[tuple[Move, Position]]:
        for robot in sorted(self._space.robots):
            if position.robots[robot] not in self._always_taken[played]:
                for move, after in self.puzzle.options_of(position, robot):
                    if self._space.key(after) in self._states[played]:
                        yield move, after
