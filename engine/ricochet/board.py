"""A Ricochet board: walls, and the targets and diagonal barriers printed on it."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import IntEnum, StrEnum
from functools import cached_property
from itertools import product
from string import ascii_uppercase
from typing import NamedTuple, TypeAlias

from engine.errors import InputError, quoted
from engine.grid import DIRECTIONS, Direction, Grid, Square
from engine.messages import listed, msg, msg_in

Robot: TypeAlias = int  # Robots count from 0 here, and from 1 for players.

COLOURS = ("red", "green", "blue", "yellow", "silver")  # as files and style sheets have them
COLOUR_NAMES = (msg("red"), msg("green"), msg("blue"), msg("yellow"), msg("silver"))
MAX_ROBOTS = len(COLOURS)
SIDES = range(3, 101)
MAX_SQUARES = 4096


class Symbol(IntEnum):
    CIRCLE = 0
    TRIANGLE = 1
    SQUARE = 2
    HEXAGON = 3
    VORTEX = 4

    def label(self, robot: Robot | None) -> str:
        """The symbol's name, in a robot's colour or in none."""
        if robot is None:
            return _SYMBOL_NAMES[self]
        colour = COLOUR_NAMES[robot]
        return (
            msg("{colour} circle", colour=colour),
            msg("{colour} triangle", colour=colour),
            msg("{colour} square", colour=colour),
            msg("{colour} hexagon", colour=colour),
            msg("{colour} vortex", colour=colour),
        )[self]


_SYMBOL_NAMES = (
    msg("circle"),
    msg("triangle"),
    msg_in("symbol", "square"),
    msg("hexagon"),
    msg("vortex"),
)


@dataclass(frozen=True)
class Target:
    """A marked square: a letter, as in board.txt, or the boxed game's coloured symbol."""

    square: Square
    letter: str = ""
    symbol: Symbol | None = None
    robot: Robot | None = None  # the robot whose colour the symbol has

    @property
    def name(self) -> str:
        if self.symbol is None:
            return msg("square {letter}", letter=self.letter)
        # Translators: This names a square by its symbol. It must read well after any preposition.
        return msg("the {symbol}", symbol=self.label)

    @property
    def label(self) -> str:
        """The mark, for people to read."""
        return self.letter if self.symbol is None else self.symbol.label(self.robot)

    @property
    def mark(self) -> str:
        """The mark as files and commands have it, such as 'M', 'red circle' or 'vortex'."""
        if self.symbol is None:
            return self.letter
        colour = "" if self.robot is None else f"{COLOURS[self.robot]} "
        return colour + self.symbol.name.lower()


def every_target(square: Square) -> list[Target]:
    """Each target that could be on a square."""
    symbols = product((*range(MAX_ROBOTS), None), Symbol)
    return [
        *(Target(square, symbol=symbol, robot=robot) for robot, symbol in symbols),
        *(Target(square, letter) for letter in ascii_uppercase),
    ]


def target_marked(square: Square, mark: str) -> Target:
    for target in every_target(square):
        if target.mark.lower() == mark.lower():
            return target
    raise InputError(
        msg("expected a letter, or a mark such as red circle, found {found}", found=quoted(mark))
    )


class Slant(StrEnum):
    RISING = "/"  # from bottom left to top right
    FALLING = "\\"

    def turned(self, quarters: int) -> "Slant":
        slants = list(Slant)
        return slants[(slants.index(self) + quarters) % 2]


class Barrier(NamedTuple):
    """A diagonal across a square. It turns every robot but the one of its colour."""

    square: Square
    robot: Robot
    slant: Slant

    @property
    def name(self) -> str:
        return msg("{colour} barrier", colour=COLOUR_NAMES[self.robot])

    def onward(self, robot: Robot, heading: Direction) -> Direction:
        """The way that a robot leaves, having come in on `heading`."""
        if robot == self.robot:
            return heading
        return DIRECTIONS[heading ^ 1 if self.slant is Slant.RISING else 3 - heading]


@dataclass(frozen=True)
class Board:
    grid: Grid
    targets: tuple[Target, ...] = ()
    barriers: tuple[Barrier, ...] = ()

    def __post_init__(self) -> None:
        check_size(self.grid.width, self.grid.height)
        marked: set[Square] = set()
        for target in self.targets:
            self.check_square(target.square, msg("a target"))
            if target.square in marked:
                raise InputError(
                    msg("two targets are on {place}", place=self.grid.name(target.square))
                )
            marked.add(target.square)
        for barrier in self.barriers:
            self.check_square(barrier.square, msg("a barrier"))
            place = self.grid.name(barrier.square)
            if barrier.square in marked:
                raise InputError(msg("a target and a barrier are both on {place}", place=place))
            if self.barrier_on[barrier.square] != barrier:
                raise InputError(msg("two barriers are on {place}", place=place))
        # Reading order makes equal boards compare equal, whatever file they came from.
        in_order = tuple(sorted(self.targets, key=lambda target: target.square))
        object.__setattr__(self, "targets", in_order)
        object.__setattr__(self, "barriers", tuple(sorted(self.barrier_on.values())))

    @cached_property
    def barrier_on(self) -> Mapping[Square, Barrier]:
        return {barrier.square: barrier for barrier in self.barriers}

    def check_square(self, square: Square, occupant: str) -> None:
        if square not in self.grid.squares:
            last = self.grid.squares[-1]
            raise InputError(
                msg(
                    "{occupant} is on square {square}, off the board (0 to {last})",
                    occupant=occupant,
                    square=square,
                    last=last,
                )
            )

    def target_on(self, square: Square) -> Target | None:
        return next((target for target in self.targets if target.square == square), None)

    def target_named(self, name: str) -> Target:
        """The target called 'M', 'red circle' or 'vortex', in any case."""
        by_name = {target.mark: target for target in self.targets}
        wanted = name.replace("-", " ").strip().lower()
        for known, target in by_name.items():
            if known.lower() == wanted:
                return target
        if not by_name:
            raise InputError(
                msg("there is no target {name}; this board has no targets", name=quoted(name))
            )
        raise InputError(
            msg(
                "there is no target {name}; this board has {targets}",
                name=quoted(name),
                targets=listed(sorted(by_name)),
            )
        )

    def place_name(self, square: Square) -> str:
        target = self.target_on(square)
        return target.name if target else self.grid.name(square)


def check_size(width: int, height: int) -> None:
    if width not in SIDES or height not in SIDES or width * height > MAX_SQUARES:
        raise InputError(
            msg(
                "the board is {width} by {height}; sides run from {least} to {most}, "
                "with at most {squares:,} squares",
                width=width,
                height=height,
                least=SIDES[0],
                most=SIDES[-1],
                squares=MAX_SQUARES,
            )
        )
