"""What the page asks of a mouse's worker, and what it hears, in order."""

from typing import NamedTuple, TypeAlias

from engine.maze.mouse.ideal import IdealRun
from engine.maze.mouse.runs import Report, Run
from web.protocol import wire


class Job(NamedTuple):
    run: Run
    api: str  # the API.py to use if the program brings none


class Accepted(NamedTuple):
    """Python has started, and has the job."""


class Begun(NamedTuple):
    ideal: IdealRun | None
    line_to_beat: float | None = None


class Idle(NamedTuple):
    """The program has unwound, so the worker could take another job."""


Reply: TypeAlias = Accepted | Begun | Report | Idle | wire.Crashed


def read_job(text: str) -> Job:
    job: Job = wire.decode(text, Job)
    return job


def read_reply(text: str) -> Reply | None:
    reply: Reply | None = wire.decode(text, Reply)
    return reply
