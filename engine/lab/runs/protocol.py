"""What is asked of a mouse's worker, and what it says, in order. A `Report` with an end is last."""

from typing import NamedTuple, TypeAlias

from engine import wire
from engine.lab.runs.ideal import IdealRun
from engine.lab.runs.model import Report, Run


class Job(NamedTuple):
    run: Run
    api: bytes  # This is the API.py to use if the program brings none.
    wants_yardsticks: bool
    # If set, the worker reports after every step, so that none is lost if it is ended.
    reports_every_step: bool


class Accepted(NamedTuple):
    """Python has started, and has the job."""


class Begun(NamedTuple):
    ideal: IdealRun | None
    line_to_beat: float | None = None


Reply: TypeAlias = Accepted | Begun | Report | wire.Crashed


def read_job(text: str) -> Job:
    job: Job = wire.decode(text, Job)
    return job


def read_reply(text: str) -> Reply | None:
    reply: Reply | None = wire.decode(text, Reply)
    return reply
