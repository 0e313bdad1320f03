"""Cases of one slide, and their judge."""

import re
from typing import NamedTuple

from engine.errors import IllegalMoveError
from engine.grid import Direction, Square
from engine.lab.course.attempt import Attempt
from engine.lab.course.model import Case, Expected, Fault, Stage
from engine.lab.course.values import as_code, pair_in
from engine.lab.course.worlds.board import BY_WORD
from engine.messages import msg, sentences
from engine.ricochet import Move, Puzzle
from engine.ricochet.rules import slide

SECONDS = 0.1
USES_MOVES = Fault(msg("Work this out with `board.has_wall`. `board.moves` is for later steps."))


class Asked(NamedTuple):
    """The slide that a case asks for."""

    robot: int
    direction: Direction
    start: Square
    stop: Square


def case(layout: str, call: str) -> Case:
    """The call ends with the direction. The robot is red unless its number comes before that."""
    return Case(Stage.BOARD, layout, call, seconds=SECONDS)


def asked_of(attempt: Attempt) -> Asked:
    found = re.search(r'(?:, (\d))?, "(\w+)"\)$', attempt.case.call)
    assert found
    puzzle, move = attempt.board.puzzle, Move(int(found[1] or 0), BY_WORD[found[2]])
    return Asked(*move, puzzle.robots[move.robot], stop_of(puzzle, move))


def stop_of(puzzle: Puzzle, move: Move) -> Square:
    try:
        return slide(puzzle.board, puzzle.robots, move).stop
    except IllegalMoveError:
        return puzzle.robots[move.robot]


def gives(attempt: Attempt, square: Square) -> bool:
    return pair_in(attempt.value) == attempt.board.grid.row_column(square)


def judge(attempt: Attempt) -> Fault | None:
    robot, direction, start, stop = asked_of(attempt)
    if attempt.board.expanded:
        return USES_MOVES
    if gives(attempt, stop):
        return None
    name, way = attempt.board.place_name, direction.word
    if start == stop:
        fact = msg(
            "Robot {robot} cannot move {way}, so it stays on {square}.",
            robot=robot,
            way=way,
            square=name(stop),
        )
    else:
        fact = msg(
            "Robot {robot} slides {way} from {start} to {stop}.",
            robot=robot,
            way=way,
            start=name(start),
            stop=name(stop),
        )
    given = msg("Your `slide` returned {value}.", value=as_code(attempt.value))
    return Fault(sentences(fact, given), Expected(route=(start, stop), squares=(stop,)))
