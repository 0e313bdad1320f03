"""Two quick proofs, which spare a search that could only end by running out of states."""

from collections import defaultdict, deque
from collections.abc import Mapping
from itertools import pairwise

from engine.grid import DIRECTIONS, Square
from engine.ricochet.board import Robot
from engine.ricochet.rules import Position, Puzzle
from engine.ricochet.solver.lanes import vector
from engine.ricochet.solver.tracks import Tracks


def robots_in_play(puzzle: Puzzle, position: Position) -> list[Robot]:
    """Returns the robots that walls do not shut off from the target.

    No other robot can ever touch one of them.
    """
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
    """Whether a robot could stop on the target, under rules that are kinder than the real ones.

    Each robot is taken to stand at once on every square that it can ever stop on.
    """
    stands_on: defaultdict[Square, set[Robot]] = defaultdict(set)
    if_blocked_on: defaultdict[Square, set[tuple[Robot, Square]]] = defaultdict(set)
    stops = deque((robot, position.robots[robot]) for robot in tracks)
    while stops:
        robot, square = stops.popleft()
        if square == puzzle.goal.square and puzzle.may_score(robot):
            return True
        if robot in stands_on[square]:
            continue
        stands_on[square].add(robot)
        stops += [stop for stop in if_blocked_on[square] if stop[0] != robot]
        for direction in DIRECTIONS:
            track = tracks[robot].ahead(square, direction)
            stops += [(robot, end) for end in track[-1:] if end is not None]
            for stop, beyond in pairwise(track):
                if stop is None or beyond is None:
                    continue
                if (robot, stop) in if_blocked_on[beyond]:
                    break  # It has been this way before.
                if_blocked_on[beyond].add((robot, stop))
                if stands_on[beyond] - {robot}:
                    stops.append((robot, stop))
    return False
