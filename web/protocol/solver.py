"""What the page asks of the solver's worker, and what it hears. Puzzles go as share codes."""

from typing import NamedTuple, TypeAlias

from engine import wire
from engine.ricochet.learning import review
from engine.ricochet.learning.choosing import Wish
from engine.ricochet.learning.difficulty import Assessment
from engine.ricochet.learning.ideas import Ideas
from engine.ricochet.rules import Move, Position
from engine.ricochet.solver import Outcome, Routes


class Solve(NamedTuple):
    puzzle: str
    position: Position
    lists_all: bool = False


class Study(NamedTuple):
    puzzle: str
    position: Position
    route: tuple[Move, ...]


class Judge(NamedTuple):
    puzzle: str
    moves: tuple[Move, ...]
    fewest: int


class Deal(NamedTuple):
    wish: Wish
    seed: int


class Started(NamedTuple):
    pass


class Bound(NamedTuple):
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
