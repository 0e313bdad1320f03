"""Recognising the usual mistakes in a maze game, from the last screen that it showed."""

from collections.abc import Callable
from typing import NamedTuple

from engine.grid import BY_LETTER, Direction, Grid, Square
from engine.lab.course.attempt import Attempt
from engine.lab.course.text_games.maze_reader import (
    ROBOT,
    has_narrow_letter,
    mazes_in,
    names_position,
)
from engine.lab.course.text_games.player import screens_of, sight_of
from engine.lab.course.worlds import MazeGameWorld


class _Evidence(NamedTuple):
    grid: Grid
    way: Direction  # of the last line
    before: Square  # where the robot should have been before that line
    after: Square
    shown: list[Square]
    screen: str


def _from_evidence(is_made: Callable[[_Evidence], bool]) -> Callable[[Attempt], bool]:
    def predicate(attempt: Attempt) -> bool:
        world, sight = attempt.world, sight_of(mazes_in, screens_of(attempt)[-1])
        assert isinstance(world, MazeGameWorld)
        if not world.steps or world.games[-2].solved or not sight.drawing:
            return False
        way = BY_LETTER.get(attempt.case.typed[world.steps - 1].upper())
        before, after = (game.position for game in world.games[-2:])
        shown, screen = sight.drawing.squares_of(ROBOT), sight.words
        return way is not None and is_made(_Evidence(world.grid, way, before, after, shown, screen))

    return predicate


def draws_a_narrow_letter(attempt: Attempt) -> bool:
    return has_narrow_letter(sight_of(mazes_in, screens_of(attempt)[-1]).lines)


@_from_evidence
def walks_into_solid(seen: _Evidence) -> bool:
    return seen.before == seen.after and seen.shown == [seen.grid.beside(seen.before, seen.way)]


@_from_evidence
def leaves_a_trail(seen: _Evidence) -> bool:
    return seen.before != seen.after and {seen.before, seen.after} <= set(seen.shown)


@_from_evidence
def exchanges_row_and_column(seen: _Evidence) -> bool:
    row, column = seen.grid.row_column(seen.after)
    return row != column and names_position(seen.screen, column, row)
