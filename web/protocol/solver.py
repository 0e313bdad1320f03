"""What the page asks of the solver's worker, and what it hears. Puzzles go as share codes."""

from typing import NamedTuple, TypeAlias

from engine.ricochet.rules import Move, Position
from engine.ricochet.solver import Outcome, Routes
from web.protocol import wire


class Solve(NamedTuple):
    puzzle: str
    position: Position
    lists_all: bool = False


class Review(NamedTuple):
    puzzle: str
    moves: tuple[Move, ...]
    fewest: int


class Deal(NamedTuple):
    grade: int
    robot_count: int
    seed: int
    barriers: bool


class Begun(NamedTuple):
    pass


class Progress(NamedTuple):
    at_least: int


class Solved(NamedTuple):
    outcome: Outcome


class Listed(NamedTuple):
    routes: Routes


class Reviewed(NamedTuple):
    slip: int | None  # the move that left every shortest route


class Dealt(NamedTuple):
    puzzle: str
    fewest: int


Job: TypeAlias = Solve | Review | Deal
Answer: TypeAlias = Solved | Listed | Reviewed | Dealt
Reply: TypeAlias = Begun | Progress | Answer | wire.Crashed


def read_job(text: str) -> Job:
    job: Job = wire.decode(text, Job)
    return job


def read_reply(text: str) -> Reply | None:
    reply: Reply | None = wire.decode(text, Reply)
    return reply
