"""Why a program did not get to the end of a case, in plain words."""

from engine.lab.course.attempt import Attempt
from engine.lab.course.model import Fault
from engine.maze.mouse.simulator import Ending


def mishap(attempt: Attempt) -> Fault | None:
    ending, cause, place = attempt.end
    if ending in (Ending.FINISHED, Ending.GOAL):
        return None
    return Fault(cause or f"It was ended by: {ending}.", place=place)
