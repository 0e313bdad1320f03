"""What the command is asked to run, and what it learns from a run, in the sandbox or out of it."""

from typing import NamedTuple

from engine.maze.mouse.results import Result
from engine.maze.mouse.runs import Report, Rules
from engine.maze.mouse.simulator import LONGEST_LINE
from engine.maze.mouse.timing.contests import Sheet

LOG_LINES = 40


class Terms(NamedTuple):
    rules: Rules
    seed: int | None
    is_recorded: bool


class Outcome(NamedTuple):
    result: Result
    problems: list[str]
    log: list[str]
    report: Report | None = None  # if it was recorded
    sheet: Sheet | None = None  # if it was timed


def last_lines(log: str) -> list[str]:
    return [line[:LONGEST_LINE].rstrip().expandtabs() for line in log.splitlines()[-LOG_LINES:]]
