"""The rules of Ricochet Robots. The page, the terminal and the solver's checker all use these."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from engine.errors import IllegalMoveError, InputError, quoted
from engine.game import Game
from engine.grid import BY_LETTER, DIRECTIONS, Direction, Square
from engine.messages import msg, sentence
from engine.ricochet.board import MAX_ROBOTS, Board, Robot

BOTH_AXES = 0b11


class Move(NamedTuple):
    robot: Robot
    direction: Direction

    def __str__(self) -> str:
        return f"{self.robot + 1}{self.direction.letter}"


def parse_move(text: str) -> Move:
    """Reads a move as `str` writes it, in either case and with or without a space."""
    if move := re.fullmatch(r"([0-9])\s*([LURD])", text.strip().upper()):
        return Move(int(move[1]) - 1, BY_LETTER[move[2]])
    raise InputError(
        msg(
            "{text} is not a move. Type a robot and L, U, R or D, such as 2 r.",
            text=quoted(text.strip()),
        )
    )


class Goal(NamedTuple):
    robot: Robot | None  # None: any robot may take it
    square: Square

    @property
    def who(self) -> str:
        return msg("any robot") if self.robot is None else robot_name(self.robot)


class Position(NamedTuple):
    robots: tuple[Square, ...]
    axes: tuple[int, ...]  # under the turn rule, the axes that each robot has moved along


class Slide(NamedTuple):
    move: Move
    path: tuple[Square, ...]  # its start, each barrier that turned it, and its stop
    headings: tuple[Direction, ...]  # the heading from each square of the path to the next
    blocker: Robot | None  # None if a wall stopped it

    @property
    def start(self) -> Square:
        return self.path[0]

    @property
    def stop(self) -> Square:
        return self.path[-1]

    @property
    def bends(self) -> tuple[Square, ...]:
        return self.path[1:-1]

    @property
    def axes(self) -> int:
        return BOTH_AXES if self.bends else axis_bit(self.move.direction)


def axis_bit(direction: Direction) -> int:
    return 1 << direction % 2


def slide(board: Board, robots: Sequence[Square], move: Move) -> Slide:
    """Follows a robot to a wall, the rim or another robot. Raises if it may not make the move."""
    robot, heading = move
    start = at = robots[robot]
    grid, bends, headings, blocker = board.grid, [], [heading], None

    def refused(reason: str) -> IllegalMoveError:
        message = msg(
            "Robot {robot} cannot move {direction}: {reason}.",
            robot=robot + 1,
            direction=move.direction.word,
            reason=reason,
        )
        return IllegalMoveError(message, move)

    while not grid.is_walled(at, heading):
        ahead = at + grid.stride(heading)
        if ahead in robots and ahead != start:
            blocker = robots.index(ahead)
            break
        at = ahead
        # A slide can be retraced, so any loop must come back through its own start.
        if (at, heading) == (start, move.direction):
            raise refused(msg("the barriers would send it round for ever"))
        if (barrier := board.barrier_on.get(at)) and barrier.onward(robot, heading) != heading:
            bends.append(at)
            headings.append(heading := barrier.onward(robot, heading))
    if at == start and bends:
        raise refused(msg("the barriers would bring it back to where it is"))
    if at == start and blocker is not None:
        raise refused(msg("robot {robot} is in the way", robot=blocker + 1))
    if at == start:
        raise refused(msg("a wall is in the way"))
    if at in board.barrier_on:
        raise refused(
            msg(
                "it would stop on the {barrier} at {place}",
                barrier=board.barrier_on[at].name,
                place=grid.name(at),
            )
        )
    return Slide(move, (start, *bends, at), tuple(headings), blocker)


@dataclass(frozen=True)
class Puzzle:
    board: Board
    robots: tuple[Square, ...]
    goal: Goal
    turn_rule: bool = False
    title: str = field(default="", compare=False)

    def __post_init__(self) -> None:
        if not 1 <= len(self.robots) <= MAX_ROBOTS:
            raise InputError(
                msg(
                    "it has {robots} robots; 1 to {most} can play",
                    robots=len(self.robots),
                    most=MAX_ROBOTS,
                )
            )
        for robot, square in enumerate(self.robots):
            self._check_place(square, robot_name(robot))
            if (first := self.robots.index(square)) != robot:
                raise InputError(
                    msg(
                        "robots {first} and {second} are both on square {square}",
                        first=first + 1,
                        second=robot + 1,
                        square=square,
                    )
                )
        self._check_place(self.goal.square, msg("the goal"))
        if self.goal.robot is not None and self.goal.robot not in range(len(self.robots)):
            raise InputError(self._no_such_robot(self.goal.robot))

    @property
    def start(self) -> Position:
        return Position(self.robots, (0,) * len(self.robots))

    @property
    def task(self) -> str:
        place = self.board.place_name(self.goal.square)
        if self.goal.robot is None:
            return msg("Move any robot to {place}", place=place)
        return msg("Move robot {robot} to {place}", robot=self.goal.robot + 1, place=place)

    def may_score(self, robot: Robot) -> bool:
        return self.goal.robot in (None, robot)

    def is_solved(self, position: Position) -> bool:
        if self.goal.square not in position.robots:
            return False
        robot = position.robots.index(self.goal.square)
        return self.may_score(robot) and (not self.turn_rule or position.axes[robot] == BOTH_AXES)

    def after(self, position: Position, move: Move) -> Position:
        robot = move.robot
        if robot not in range(len(self.robots)):
            raise IllegalMoveError(sentence(self._no_such_robot(robot)))
        made = slide(self.board, position.robots, move)
        axes = position.axes
        if self.turn_rule and self.may_score(robot):
            axes = _replaced(axes, robot, axes[robot] | made.axes)
            if made.stop == self.goal.square and axes[robot] != BOTH_AXES:
                raise IllegalMoveError(
                    msg(
                        "Turn rule: robot {robot} must turn a corner "
                        "before it may stop on the target.",
                        robot=robot + 1,
                    ),
                    move,
                )
        return Position(_replaced(position.robots, robot, made.stop), axes)

    def options(self, position: Position) -> Iterator[tuple[Move, Position]]:
        """Every legal move, with the position that it leads to."""
        for robot in range(len(self.robots)):
            yield from self.options_of(position, robot)

    def options_of(self, position: Position, robot: Robot) -> Iterator[tuple[Move, Position]]:
        for direction in DIRECTIONS:
            move = Move(robot, direction)
            try:
                yield move, self.after(position, move)
            except IllegalMoveError:
                continue

    def slides(self, position: Position, robot: Robot) -> list[Slide]:
        """One robot's legal moves."""
        moves = (move for move, _ in self.options_of(position, robot))
        return [slide(self.board, position.robots, move) for move in moves]

    def _check_place(self, square: Square, occupant: str) -> None:
        self.board.check_square(square, occupant)
        if barrier := self.board.barrier_on.get(square):
            place = self.board.grid.name(square)
            raise InputError(
                msg(
                    "{occupant} cannot be on the {barrier} at {place}",
                    occupant=occupant,
                    barrier=barrier.name,
                    place=place,
                )
            )

    def _no_such_robot(self, robot: Robot) -> str:
        return msg(
            "there is no robot {robot}; the robots are 1 to {last}",
            robot=robot + 1,
            last=len(self.robots),
        )


RicochetGame: TypeAlias = Game[Puzzle, Position, Move]


def slide_of(game: RicochetGame, index: int) -> Slide:
    """What one of the moves played did. The first has index 0."""
    return slide(game.puzzle.board, game.positions[index].robots, game.moves[index])


def slides_along(puzzle: Puzzle, position: Position, route: Iterable[Move]) -> Iterator[Slide]:
    for move in route:
        yield slide(puzzle.board, position.robots, move)
        position = puzzle.after(position, move)


def robot_name(robot: Robot) -> str:
    return msg("robot {robot}", robot=robot + 1)


def _replaced(values: tuple[int, ...], index: int, value: int) -> tuple[int, ...]:
    return (*values[:index], value, *values[index + 1 :])
