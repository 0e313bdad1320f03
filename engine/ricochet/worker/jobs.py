"""What the page asks of the solver's worker, and what it hears. Puzzles go as share codes."""

from typing import NamedTuple, Self, TypeAlias

from engine import wire
from engine.ricochet.formats import link
from engine.ricochet.learning import review
from engine.ricochet.learning.choosing import Wish
from engine.ricochet.learning.difficulty import Assessment
from engine.ricochet.learning.ideas import Ideas
from engine.ricochet.rules import Move, Position, Puzzle, RicochetGame
from engine.ricochet.solver import Outcome, Routes


class Solve(NamedTuple):
    puzzle: str
    position: Position
    lists_all: bool = False

    @classmethod
    def of(cls, puzzle: Puzzle, position: Position | None = None) -> Self:
        return cls(link.identity(puzzle).text, position or puzzle.start)


class Study(NamedTuple):
    """Find the ideas to hint at, given a shortest route from a position."""

    puzzle: str
    position: Position
    route: tuple[Move, ...]

    @classmethod
    def of(cls, game: RicochetGame, route: tuple[Move, ...]) -> Self:
        return cls(link.identity(game.puzzle).text, game.position, route)


class Judge(NamedTuple):
    """Review a win that took more than the fewest moves."""

    puzzle: str
    moves: tuple[Move, ...]
    fewest: int

    @classmethod
    def of(cls, game: RicochetGame, fewest: int) -> Self:
        return cls(link.identity(game.puzzle).text, game.moves, fewest)


class Deal(NamedTuple):
    wish: Wish
    seed: int


class Started(NamedTuple):
    """Python has started, and has the job."""


class Bound(NamedTuple):
    """The search has ruled out every shorter route."""

    at_least: int


class Solved(NamedTuple):
    outcome: Outcome


class Listed(NamedTuple):
    routes: Routes


class Studied(NamedTuple):
    ideas: Ideas


class Reviewed(NamedTuple):
    found: review.Review | None


class NewPuzzle(NamedTuple):
    found: tuple[str, Assessment] | None


SolverJob: TypeAlias = Solve | Study | Judge | Deal
SolverAnswer: TypeAlias = Solved | Listed | Studied | Reviewed | NewPuzzle
SolverReply: TypeAlias = Started | Bound | SolverAnswer | wire.Crashed


def read_job(text: str) -> SolverJob:
    job: SolverJob = wire.decode(text, SolverJob)
    return job


def read_reply(text: str) -> SolverReply | None:
    reply: SolverReply | None = wire.decode(text, SolverReply)
    return reply
