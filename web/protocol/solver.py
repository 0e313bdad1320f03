"""What the page asks of the solver's worker, and what it hears. Puzzles go as share codes."""

from typing import NamedTuple, TypeAlias

from engine import wire
from engine.ricochet import review
from engine.ricochet.choosing import Wish
from engine.ricochet.difficulty import Assessment
from engine.ricochet.ideas import Ideas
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


class Review(NamedTuple):
    puzzle: str
    moves: tuple[Move, ...]
    fewest: int


class Deal(NamedTuple):
    wish: Wish
    seed: int


class Begun(NamedTuple):
    pass


class Progress(NamedTuple):
    at_least: int


class Solved(NamedTuple):
    outcome: Outcome


class Listed(NamedTuple):
    routes: Routes


class Studied(NamedTuple):
    ideas: Ideas


class Reviewed(NamedTuple):
    found: review.Review | None


class Dealt(NamedTuple):
    found: tuple[str, Assessment] | None


Job: TypeAlias = Solve | Study | Review | Deal
Answer: TypeAlias = Solved | Listed | Studied | Reviewed | Dealt
Reply: TypeAlias = Begun | Progress | Answer | wire.Crashed


def read_job(text: str) -> Job:
    job: Job = wire.decode(text, Job)
    return job


def read_reply(text: str) -> Reply | None:
    reply: Reply | None = wire.decode(text, Reply)
    return reply
