"""The Ricochet chapter: other right answers, junk, the ladder, and how a search is drawn."""

import pytest

from engine.lab.course.contents import STEPS
from engine.lab.course.model import Expected
from engine.lab.course.records import TrialPlayback
from engine.lab.course.steps import ricochet
from engine.lab.course.steps.ricochet import (
    boards,
    every_move,
    first_solver,
    guided_solver,
    helpers_alike,
    one_slide,
    rungs,
    survey,
    the_ladder,
)
from engine.picture import Label, centre_of
from engine.ricochet import read_puzzle, solve
from engine.seeded_random import SeededRandom
from tests.course_support import marked, tried
from tests.support import ROOT

RECURSIVE_SLIDE = """
STEPS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
def slide(board, square, direction):
    if board.has_wall(square, direction):
        return square
    return slide(board, [a + b for a, b in zip(square, STEPS[direction])], direction)
"""

# It marks late but skips repeats, expands the whole last layer, and names the moves afterwards.
LAZY_SOLVER = """
def solve(board):
    parents, layer = {}, [(board.start, None)]
    while True:
        following, won = [], None
        for position, parent in reversed(layer):
            if KEY not in parents:
                parents[KEY] = parent
                following += [(after, position) for _, after in board.moves(position)]
                won = position if position[0] == board.goal else won
        if won:
            break
        layer = following
    route, position = (), won
    while parent := parents[KEY]:
        route = ([list(m) for m, after in board.moves(parent) if after == position][0], *route)
        position = parent
    return route
"""

# A* that breaks ties in the dearest way.
FIRST_COME = guided_solver.ANSWER.replace("(0, [],", "(0, 0, [],").replace(
    "total, route,", "total, _, route,"
)
FIRST_COME = FIRST_COME.replace("(total, longer,", "(total, len(longer), longer,")

OTHER_ANSWERS = [
    ("one-slide", RECURSIVE_SLIDE),
    ("every-move", every_move.ANSWER.replace("return found", "return set(found)")),
    ("first-solver", LAZY_SOLVER.replace("KEY", "position")),
    ("helpers-alike", LAZY_SOLVER.replace("KEY", "(position[0], frozenset(position[1:]))")),
    ("guided-solver", FIRST_COME),
]
JUNK = ["None", "[(9, 'up')]", "[((0, 'up'), ((0,), 'x'))]", "{board.goal: 'x', 1: []}", "(-1, 99)"]


@pytest.mark.parametrize(("name", "code"), OTHER_ANSWERS, ids=[name for name, _ in OTHER_ANSWERS])
def test_another_right_answer_passes(name, code):
    assert marked(name, code).first_failure is None


@pytest.mark.parametrize("name", [step.name for step in ricochet.STEPS])
def test_junk_fails_and_is_blamed_for_no_mistake(name):
    for junk in JUNK:
        code = f"slide = moves = solve = lower_bounds = lambda board, *_: {junk}"
        failure = marked(name, code).first_failure
        assert failure.fault.message
        assert not failure.advice


def test_the_board_may_not_list_the_moves_for_the_step_that_asks_for_them():
    marking = marked("every-move", "def moves(board, position): return board.moves(position)")
    assert marking.points == 0
    assert "`board.moves` is for later" in marking.first_failure.fault.message


@pytest.mark.parametrize(
    ("name", "code"),
    [("helpers-alike", first_solver.ANSWER), ("guided-solver", helpers_alike.ANSWER)],
    ids=["helpers-alike", "guided-solver"],
)
def test_the_solver_before_fails_every_check_for_what_it_expands(name, code):
    for check in marked(name, code).checks:
        assert check.fault.message.startswith("Your route is right, but you expanded")


@pytest.mark.parametrize("seed", range(20))
def test_the_survey_makes_the_moves_that_the_rules_do(seed):
    puzzle = read_puzzle(boards.random_layout(SeededRandom(seed), 4, robots=4))
    by_the_rules = [after.robots for _, after in puzzle.options(puzzle.start)]
    assert survey.positions_after(puzzle.board.grid, puzzle.robots) == by_the_rules


def test_the_rungs_are_those_of_the_ladder():
    _, *lines = (ROOT / "boards/ladder.txt").read_text().splitlines()
    assert [f"{game_id} {fewest}" for game_id, fewest in rungs.RUNGS] == lines


def test_a_rung_is_as_hard_for_red_however_it_is_turned():
    for seed, rung in enumerate(rungs.RUNGS[:24]):
        puzzle = read_puzzle(rungs.layout_of(rung, seed))
        assert (puzzle.goal.robot, len(solve(puzzle).moves)) == (0, rung.fewest)
    assert len({rungs.layout_of(rungs.RUNGS[0], seed) for seed in range(10)}) > 5


def test_a_wrong_route_ends_the_climb_and_the_note_says_how_high_it_got():
    code = the_ladder.ANSWER.replace("return route", "return route[:3]")
    last = marked("the-ladder", code).checks[-1]
    assert last.note == "Your solver reached rung 5 of 42, which takes 3 moves."
    assert last.fault.message.startswith("Your route leaves red on")


def last_scene(name, code):
    playback = TrialPlayback(tried(name, code))
    playback.seek(playback.length)
    return playback, playback.scene(Expected())


def test_a_trial_slides_the_robot_to_the_square_returned():
    playback, scene = last_scene("one-slide", one_slide.ANSWER)
    world = playback.recording.world
    assert scene.sprites[0].at == centre_of(world.grid, world.puzzle.goal.square)


def test_a_trial_numbers_reds_squares_and_plays_the_route_with_robots_from_0():
    playback, scene = last_scene("first-solver", STEPS["first-solver"].answer)
    world = playback.recording.world
    start, goal = world.puzzle.robots[0], world.puzzle.goal.square
    assert (playback.text_on(start), playback.text_on(goal)) == ("0", "4")
    assert scene.sprites[0].at == centre_of(world.grid, goal)
    labels = [part.text for each in scene.sprites for part in each.picture if type(part) is Label]
    assert labels == ["0", "1"]


def test_a_solvers_own_table_is_drawn_instead_of_the_boards_count():
    playback, _ = last_scene("guided-solver", guided_solver.ANSWER)
    world = playback.recording.world
    bounds = survey.lower_bounds(world.grid, world.puzzle.goal.square)
    assert {square: int(playback.text_on(square)) for square in bounds} == bounds
