from itertools import chain, cycle

import pytest

from engine.lab.runs import diagnosis
from engine.lab.runs.model import End
from engine.lab.runs.results import RunResult
from engine.lab.worker import causes
from engine.maze import Options, Simulator, read_maze
from engine.maze.mouse.simulator import LIMITS, Ending
from tests.lab_cases import OPEN_4

DASH = ["moveForward", "turnRight", "moveForward"]
LAP = ["turnRight", "moveForward"]
TO_AND_FRO = ["moveForward 3", "turnLeft", "turnLeft"]
PLACE = ("lib/plan.py", 5)


def result_of(commands, end=None, steps=1000):
    simulator = Simulator(read_maze(OPEN_4.read_bytes()), Options(max_steps=steps))
    for command in commands:
        simulator.reply(command)
        if simulator.ended:
            break
    return RunResult.of(end or End(simulator.ended or Ending.FINISHED), simulator, None)


@pytest.mark.parametrize(
    ("commands", "why"),
    [
        (cycle(["moveForward"]), "it drove into the wall at cell (0, 3) 997 times"),
        (cycle(TO_AND_FRO), "it went round the same cells, 4 of them"),
        (cycle(["turnLeft"]), "it went round and round in the same cell, (0, 0)"),
        (chain(DASH, cycle(LAP)), "it is lapping"),
    ],
)
def test_a_cut_says_what_the_mouse_was_doing(commands, why):
    assert result_of(commands).fault == f"it was cut off at the step limit: {why}"


@pytest.mark.parametrize(
    ("commands", "end", "why"),
    [
        ([], End(Ending.TIME_LIMIT, diagnosis.COMPUTING, PLACE), "at line 5 of plan.py"),
        (["moveForward"], End(Ending.TIME_LIMIT, "", PLACE), "computing at line 5 of plan.py"),
        (DASH, End(Ending.TIME_LIMIT, diagnosis.NOT_FLUSHED), "never flushed its output"),
        (["turnLeft", "moveForward"], None, "it drove into the wall at cell (0, 0) 1 time"),
        (
            ["moveForward 9"],
            End(Ending.ERROR, "MouseCrashedError", PLACE),
            "it drove into the wall at cell (0, 3) (lib/plan.py, line 5)",
        ),
    ],
)
def test_other_failures_are_explained(commands, end, why):
    assert result_of(commands, end).fault.endswith(why)


@pytest.mark.parametrize(
    ("thrown", "why"),
    [
        ("17MouseCrashedError", "it drove into the wall at cell (0, 3)"),
        ("St12out_of_range", "An index or a key was out of range"),
    ],
)
def test_the_usual_exceptions_of_cpp_are_explained(thrown, why):
    end = End(Ending.ERROR, causes.cause_of("throw", thrown), PLACE)
    assert why in result_of(["moveForward 9"], end).fault


def test_a_crash_on_the_way_to_the_goal_is_no_failure():
    assert result_of(["turnLeft", "moveForward", "turnRight", *DASH]).fault == ""


@pytest.mark.parametrize("limit", LIMITS)
@pytest.mark.parametrize("laps", [0, 7, 100])
def test_a_run_that_is_cut_off_scores_as_it_stood_after_its_best_run(limit, laps):
    cut = result_of(DASH + LAP * laps, End(limit))
    assert (cut.stats, cut.score, cut.ended) == (result_of(DASH).stats, 5.5, limit)


def test_a_later_and_better_run_counts_with_all_that_came_before_it():
    dawdle = ["moveForward", *["turnRight"] * 5, "moveForward"]
    commands = chain(dawdle, LAP * 2, ["turnRight"], DASH, cycle(LAP))
    assert result_of(commands).score == pytest.approx(5 + (9 + 6 + 1 + 5) / 10)


def test_a_program_that_ends_by_itself_is_charged_for_every_move():
    assert result_of(DASH + LAP).score == 5.8
