"""Breadth-first search straight on the rules: slow, but plainly right, and for any board."""

from collections.abc import Callable
from typing import TypeAlias

from engine.ricochet.rules import Move, Position, Puzzle

# A checkpoint is told the lower bound so far and the bytes in use. It raises to stop the search.
Checkpoint: TypeAlias = Callable[[int, int], None]

BYTES_A_POSITION = 450


def plain_search(puzzle: Puzzle, start: Position, checkpoint: Checkpoint) -> list[Move] | None:
    came_from: dict[Position, tuple[Position, Move] | None] = {start: None}
    frontier, length = [start], 1
    while frontier:
        arrivals = []
        for position in frontier:
            checkpoint(length, len(came_from) * BYTES_A_POSITION)
            for move, after in puzzle.options(position):
                if after not in came_from:
                    came_from[after] = position, move
                    arrivals.append(after)
                    if puzzle.is_solved(after):
                        return _route_to(after, came_from)
        frontier, length = arrivals, length + 1
    return None


def _route_to(end: Position, came_from: dict[Position, tuple[Position, Move] | None]) -> list[Move]:
    route = []
    while step := came_from[end]:
        end, move = step
        route.append(move)
    return route[::-1]
