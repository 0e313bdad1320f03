"""What Roboyard levels and ASP facts share: robots and targets that are known by colour alone."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.errors import InputError, quoted
from engine.formats.reading import TARGET_FLAG, Guess, Reading
from engine.game import Game
from engine.grid import Grid, Square
from engine.messages import msg
from engine.ricochet.board import COLOUR_NAMES, COLOURS, Board, Symbol, Target
from engine.ricochet.puzzles.goals import goal_for
from engine.ricochet.rules import Puzzle, RicochetGame


class Piece(NamedTuple):
    colour: str | None  # None for a target that any robot may take
    square: Square


def reading(grid: Grid, robots: Sequence[Piece], targets: Sequence[Piece]) -> Reading[RicochetGame]:
    """Makes a puzzle of the pieces.

    Our robots take their colours in a fixed order, so a robot may have to change its own.
    """
    order = (*COLOURS, *(robot.colour for robot in robots))
    robots = sorted(robots, key=lambda robot: order.index(robot.colour))
    colours = [robot.colour for robot in robots]
    if None in colours or len(set(colours)) < len(colours):
        raise InputError(msg("each robot needs a colour of its own"))
    if not targets:
        raise InputError(msg("it has no target; it may be cut short"))
    marks = [_target(target, colours) for target in dict.fromkeys(targets)]
    squares = tuple(robot.square for robot in robots)
    puzzle = Puzzle(Board(grid, tuple(marks)), squares, goal_for(marks[0], len(robots)))
    guesses = [
        Guess(msg("the {theirs} robot is our {ours} one", theirs=_named(theirs), ours=_named(ours)))
        for theirs, ours in zip(colours, COLOURS, strict=False)
        if theirs != ours
    ]
    if len(marks) > 1:
        guesses.append(
            Guess(
                msg(
                    "of {number} targets, the goal is {target}",
                    number=len(marks),
                    target=marks[0].name,
                ),
                TARGET_FLAG,
            )
        )
    return Reading(Game.begin(puzzle), tuple(guesses))


def _target(target: Piece, colours: Sequence[str | None]) -> Target:
    if target.colour is None:
        return Target(target.square, symbol=Symbol.VORTEX)
    if target.colour not in colours:
        raise InputError(msg("the target is {found}, but no robot is", found=quoted(target.colour)))
    return Target(target.square, symbol=Symbol.CIRCLE, robot=colours.index(target.colour))


def _named(colour: str | None) -> str:
    """A colour that we do not have is left as the file spells it."""
    return COLOUR_NAMES[COLOURS.index(colour)] if colour in COLOURS else str(colour)
