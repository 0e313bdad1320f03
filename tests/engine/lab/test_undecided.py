"""C++ cannot catch an exception here, which must not count against a program that would."""

import pytest

from engine.lab.course import marking
from engine.lab.course.attempt import Attempt
from engine.lab.course.contents import STEPS
from engine.lab.course.model import StepCheck
from engine.lab.course.records import CheckRecord
from engine.lab.course.worlds import world_for
from engine.lab.grading.classes.columns import result_of
from engine.lab.grading.grades import Grade
from engine.lab.programs.bundle import Bundle
from engine.lab.runs.model import End, Run
from engine.lab.runs.options import USUAL_RULES
from engine.lab.runs.recording import Recording
from engine.lab.worker.causes import cause_of
from engine.maze.mouse.simulator import Ending
from tests.lab_cases import OPEN_4_CODE

CATCHES = b"int main() { try { stoi(line); } catch (...) {} }"
DOES_NOT = b"int main() { stoi(line); /* try { */ }"
STOI = "library", "invalid_argument was thrown in -fno-exceptions mode with message stoi"


def checked(program, end):
    record = CheckRecord(StepCheck(program, "ricochet-game", 1))
    record.marking = marking.mark(
        STEPS["ricochet-game"],
        1,
        lambda case: Attempt(program, case, world_for(case), end, None, "", 0),
    )
    return record


def driven(program, end):
    record = Recording(Run(program, OPEN_4_CODE, USUAL_RULES, 1))
    record.finish(end)
    return record


@pytest.mark.parametrize("made", [checked, driven])
@pytest.mark.parametrize(
    ("code", "reason", "points"),
    [(CATCHES, STOI, None), (DOES_NOT, STOI, 0), (CATCHES, ("null", ""), 0)],
)
def test_only_a_throw_that_might_have_been_caught_is_left_to_the_teacher(
    made, code, reason, points
):
    end = End(Ending.ERROR, cause_of(*reason), ("game.cpp", 1))
    grade = Grade("ada", [result_of(made(Bundle("game.cpp", {"game.cpp": code}), end))])
    assert (grade.points(None, 10), grade.as_it_stands().points(None, 10)) == (points, 0)
    if points is None:
        assert "invalid_argument" in grade.error
        assert "(game.cpp, line 1); its own try" in grade.error
