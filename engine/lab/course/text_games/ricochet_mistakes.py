"""Recognising the usual mistakes in a Ricochet game, from the last board that it drew."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from engine.errors import InputError
from engine.grid import Direction, Grid, Square, Wall
from engine.lab.course.attempt import Attempt
from engine.lab.course.text_games.board_reader import DrawnBoard, boards_in
from engine.lab.course.text_games.boards import GRID
from engine.lab.course.text_games.player import screens_of, sight_of
from engine.lab.course.text_games.ricochet_player import robots_on
from engine.lab.course.worlds import RicochetGameWorld
from engine.ricochet.formats.board_txt import FLAG_ORDER
from engine.ricochet.rules import Move, RicochetGame, parse_move

Predicate: TypeAlias = Callable[[Attempt], bool]


class _Evidence(NamedTuple):
    layout: str
    board: DrawnBoard  # the last that was drawn
    before: RicochetGame  # as it should have been before the last line
    after: RicochetGame
    move: Move | None  # the last line, if that was a move

    @property
    def grid(self) -> Grid:
        return self.after.puzzle.board.grid

    def has_slid(self, is_stopped: Callable[[Square, Direction], bool]) -> bool:
        """Whether the robot is in the wrong place, which is where that rule would have put it."""
        if self.move is None or self.before.solved:
            return False
        robot, direction = self.move
        square = self.before.position.robots[robot]
        while not (GRID.is_walled(square, direction) or is_stopped(square, direction)):
            square += GRID.stride(direction)
        is_wrong = square != self.after.position.robots[robot]
        return is_wrong and robots_on(self.board)[robot] == [square]

    def has_robot_ahead(self, square: Square, direction: Direction) -> bool:
        return GRID.beside(square, direction) in self.before.position.robots


def _from_evidence(is_made: Callable[[_Evidence], bool]) -> Predicate:
    def predicate(attempt: Attempt) -> bool:
        assert isinstance(attempt.world, RicochetGameWorld)
        games, drawn = (
            attempt.world.games,
            sight_of(boards_in, "\n".join(screens_of(attempt))).drawing,
        )
        try:
            move = parse_move(attempt.case.typed[-1]) if attempt.case.typed else None
        except InputError:
            move = None
        before, after = games[max(len(games) - 2, 0)], games[-1]
        return drawn is not None and is_made(
            _Evidence(attempt.case.layout, drawn, before, after, move)
        )

    return predicate


@_from_evidence
def records_one_side(seen: _Evidence) -> bool:
    listed = _listed_walls(seen.layout)
    if seen.move:
        return seen.has_slid(lambda *wall: wall in listed or seen.has_robot_ahead(*wall))
    walls = set(seen.grid.walls())
    far_only = walls - listed
    return seen.board.walls != walls and seen.board.walls in (walls & listed, far_only)


@_from_evidence
def exchanges_rows_and_columns(seen: _Evidence) -> bool:
    robots = seen.after.position.robots
    exchanged = [[GRID.square(*reversed(GRID.row_column(square)))] for square in robots]
    return robots_on(seen.board) == exchanged != [[square] for square in robots]


@_from_evidence
def passes_through_robots(seen: _Evidence) -> bool:
    return seen.has_slid(seen.grid.is_walled)


@_from_evidence
def takes_one_step(seen: _Evidence) -> bool:
    if seen.move is None:
        return False
    start = seen.before.position.robots[seen.move.robot]
    stop, stride = seen.after.position.robots[seen.move.robot], GRID.stride(seen.move.direction)
    if stop == start + 2 * stride:  # It may as well have stopped one square short.
        return False
    return seen.has_slid(lambda square, way: square != start or seen.grid.is_walled(square, way))


@_from_evidence
def rubs_out_m(seen: _Evidence) -> bool:
    goal = seen.after.puzzle.goal.square
    has_left = goal in seen.before.position.robots and goal not in seen.after.position.robots
    return has_left and not seen.board.marks[goal].isalnum()


def _listed_walls(layout: str) -> set[Wall]:
    """Returns only the faces that the records name, which a `Grid` does not keep apart."""
    records = [line.split() for line in layout.split("\n") if " " in line and line[0] != "#"]
    return {
        (int(square), side)
        for square, flags, *_ in records
        for side, flag in zip(FLAG_ORDER, flags, strict=True)
        if flag == "1"
    }
