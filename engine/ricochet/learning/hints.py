"""The solver's answer in words: hints that give away a step at a time."""

from collections.abc import Sequence
from enum import Enum, IntEnum, auto
from types import MappingProxyType
from typing import NamedTuple

from engine.grid import Square
from engine.messages import msg, plural, sentences
from engine.ricochet.board import Robot
from engine.ricochet.learning import ideas
from engine.ricochet.learning.ideas import Idea, Ideas
from engine.ricochet.rules import Move, Position, RicochetGame, slides_along
from engine.ricochet.solver import Outcome, SearchLimits, Solver, Verdict

# After searching this long, a hint names the ideas of the one route that is known.
SECONDS_FOR_IDEAS = 3


class Hint(IntEnum):
    NONE = 0
    IDEA = 1
    SQUARE = 2
    NEXT_MOVE = 3
    ROUTE = 4

    @property
    def following(self) -> "Hint":
        return Hint(min(self + 1, Hint.ROUTE))


class Need(Enum):
    BLOCKER = auto()
    ROOM = auto()
    STANDING = auto()  # A robot that already stands on the square is the blocker.
    LAST_SLIDE = auto()


class KeySquare(NamedTuple):
    square: Square
    need: Need
    robot: Robot  # the one that is stopped there, must leave it, or starts from it


_ADVICE = MappingProxyType(
    {
        Idea.ALONE: msg("Go alone: no other robot is needed."),
        Idea.STANDING: msg("Use a robot that already stands right, as a blocker."),
        Idea.BLOCKER: msg("Place a blocker: move another robot to where it stops yours."),
        Idea.CLEARING: msg("Clear the way: a robot has to step aside."),
        Idea.GOAL_BLOCKS: msg("Let the goal robot be a blocker first."),
        Idea.SECOND_BLOCKER: msg("The blocker needs a blocker of its own."),
        Idea.LEAPFROG: msg("Leapfrog: two robots take turns to stop each other along a line."),
        Idea.BARRIER: msg("A barrier plays a part."),
    }
)


def ideas_to_hint(
    solver: Solver, position: Position, route: Sequence[Move], limits: SearchLimits
) -> Ideas:
    """Returns the ideas that every shortest route needs or, if none is known, those of this one."""
    demanded = ideas.demanded(solver.survey(position, limits), limits)
    return demanded or ideas.of_route(solver.puzzle, route, position)


def key_square(game: RicochetGame, route: Sequence[Move]) -> KeySquare:
    """Finds where the route's first blocker goes, or else the square that matters most."""
    slides = list(slides_along(game.puzzle, game.position, route))
    goal_robot, robots, found = route[-1].robot, list(game.position.robots), []
    moved: set[Robot] = set()
    for made in slides:
        mover = made.move.robot
        if made.blocker is not None:
            need = Need.BLOCKER if made.blocker in moved else Need.STANDING
            found.append(KeySquare(robots[made.blocker], need, mover))
        elif mover != goal_robot:
            found.append(KeySquare(made.start, Need.ROOM, mover))
        robots[mover] = made.stop
        moved.add(mover)
    found.append(KeySquare(slides[-1].start, Need.LAST_SLIDE, goal_robot))
    return min(found, key=lambda key: (key.need.value, key.robot != goal_robot))


def hint_text(
    game: RicochetGame, outcome: Outcome, hint: Hint, hinted: Ideas, *, tells_length: bool = True
) -> str:
    if outcome.verdict is Verdict.IMPOSSIBLE:
        return msg("There is no solution from here.")
    if outcome.verdict is Verdict.STOPPED:
        return plural(
            "It takes at least {count} more move. The search stopped before it found them.",
            "It takes at least {count} more moves. The search stopped before it found them.",
            outcome.at_least,
        )
    if hint is Hint.IDEA:
        told = dict.fromkeys((ideas.main(hinted), *{Idea.BARRIER} & {*hinted}))
        length = plural(
            "It can be done in {count} more move.",
            "It can be done in {count} more moves.",
            outcome.at_least,
        )
        return sentences(*(_ADVICE[idea] for idea in told), length if tells_length else "")
    if hint is Hint.SQUARE:
        key = key_square(game, outcome.moves)
        return key_square_text(key, game.puzzle.board.grid.name(key.square))
    if hint is Hint.NEXT_MOVE:
        robot, direction = outcome.moves[0]
        return msg(
            "Next, move robot {robot} {direction}.", robot=robot + 1, direction=direction.word
        )
    return msg("A best route from here: {route}.", route=route_text(outcome.moves))


def key_square_text(key: KeySquare, place: str) -> str:
    robot = key.robot + 1
    if key.need is Need.BLOCKER:
        return msg(
            "A blocker is wanted on {place}, to stop robot {robot}.", place=place, robot=robot
        )
    if key.need is Need.ROOM:
        return msg(
            "No blocker need be placed, but robot {robot} is in the way on {place}.",
            place=place,
            robot=robot,
        )
    if key.need is Need.STANDING:
        return msg(
            "The robot on {place} is the blocker that stops robot {robot}.",
            place=place,
            robot=robot,
        )
    return msg("No blocker is wanted. The last slide starts from {place}.", place=place)


def move_text(move: Move) -> str:
    return msg("robot {robot} {direction}", robot=move.robot + 1, direction=move.direction.word)


def route_text(moves: Sequence[Move]) -> str:
    """The moves as they are typed, which is the same in every language."""
    return " ".join(map(str, moves))
