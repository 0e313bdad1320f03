"""Where one colour of robot slides on a board without robots."""

from typing import TypeAlias

from engine.grid import DIRECTIONS, Direction, Square
from engine.ricochet.board import Board, Robot

# A track is squares in the order that a slide passes them. None stands for a barrier's square,
# where no robot may stand.
Track: TypeAlias = tuple[Square | None, ...]


class Tracks(list[Track]):
    """One robot's tracks, each from wall to wall.

    A loop is laid out twice over, and ends on a barrier.
    """

    def __init__(self, board: Board, robot: Robot) -> None:
        self._board, self._robot = board, robot
        self._strides = list(map(board.grid.stride, DIRECTIONS))
        self._places: list[dict[Square, tuple[int, int]]] = [{} for _ in DIRECTIONS]
        for heading in DIRECTIONS:
            wall_behind = 1 << heading.opposite
            for square, walls in enumerate(board.grid.sides):
                if walls & wall_behind:
                    self._lay(square, heading.value)
        for barrier in board.barriers:  # All that is left is loops, and each has a barrier.
            for heading, square in board.grid.exits(barrier.square):
                if square not in self._places[heading] and square not in board.barrier_on:
                    self._lay(square, heading)

    def ahead(self, square: Square, direction: int) -> Track:
        """What is left of the track that leaves a square in that direction."""
        track, passed = self._places[direction][square]
        return self[track][passed:]

    def _lay(self, square: Square, heading: int) -> None:
        """Lays the track that leaves a square. The heading is a plain int, which indexes faster."""
        sides, barrier_on, places = self._board.grid.sides, self._board.barrier_on, self._places
        track: list[Square | None] = []
        number, strides = len(self), self._strides
        while square not in places[heading]:
            if square in barrier_on:
                track.append(None)
                heading = barrier_on[square].onward(self._robot, Direction(heading)).value
            else:
                track.append(square)
                places[heading][square] = number, len(track)
            if sides[square] >> heading & 1:
                self.append(tuple(track))
                return
            square += strides[heading]
        self.append((*track, *track))


def tracks_by_robot(board: Board, robots: list[Robot]) -> dict[Robot, Tracks]:
    """Returns each robot's tracks.

    Robots that no barrier lets through all slide alike, and so share theirs.
    """
    let_through = {barrier.robot for barrier in board.barriers}
    plain = [robot for robot in robots if robot not in let_through]
    shared = dict.fromkeys(plain, Tracks(board, plain[0])) if plain else {}
    return {robot: shared.get(robot) or Tracks(board, robot) for robot in robots}
