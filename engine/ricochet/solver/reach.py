"""Two quick proofs, which spare a search that could only end by running out of states."""

from collections import deque
from collections.abc import Mapping
from itertools import pairwise

from engine.grid import DIRECTIONS, Square
from engine.ricochet.board import Robot
from engine.ricochet.rules import Position, Puzzle
from engine.ricochet.solver.lanes import vector
from engine.ricochet.solver.tracks import Track, Tracks


def robots_in_play(puzzle: Puzzle, position: Position) -> list[Robot]:
    """Those that walls do not shut off from the target. No other can ever touch one of them."""
    grid = puzzle.board.grid
    walls, ones = vector(grid.sides), vector(b"\x01" * len(grid.sides))
    up, right, down, left = (ones & ~walls >> direction for direction in DIRECTIONS)
    row = 8 * grid.width
    region, before = 1 << 8 * puzzle.goal.square, 0  # a vector, with a lane for each square
    while region != before:
        before = region
        region |= (region & up) >> row | (region & down) << row
        region |= (region & left) >> 8 | (region & right) << 8
    return [robot for robot, square in enumerate(position.robots) if region >> 8 * square & 1]


def could_stop_on_target(
    puzzle: Puzzle, position: Position, tracks: Mapping[Robot, Tracks]
) -> bool:
    """Even if each robot could stand at once on every square that it can ever stop on."""
    stops = {robot: {position.robots[robot]} for robot in tracks}
    news = deque((robot, position.robots[robot]) for robot in tracks)
    while news:
        mover, square = news.popleft()
        if square == puzzle.goal.square and puzzle.may_score(mover):
            return True
        for robot, own in tracks.items():
            blockers = [stops[other] for other in tracks if other != robot]
            for direction in DIRECTIONS:
                if robot == mover:
                    found = _stops_along((None, *own.ahead(square, direction)), blockers)
                else:
                    stop, *behind = own.ahead(square, direction) or (None,)
                    found = [] if stop is None or stops[robot].isdisjoint(behind) else [stop]
                news += [(robot, stop) for stop in found if stop not in stops[robot]]
                stops[robot].update(found)
    return False


def _stops_along(track: Track, blockers: list[set[Square]]) -> list[Square]:
    blocked = [stop for stop, beyond in pairwise(track) if any(beyond in b for b in blockers)]
    return [stop for stop in (*blocked, track[-1]) if stop is not None]
