"""The chapters on searching and on Micromouse: other right programs, wrong ones, and the scores."""

import pytest

from engine.lab.course.contents import STEPS
from engine.lab.course.records import TrialPlayback
from engine.lab.course.steps import search
from engine.lab.course.steps.micromouse import flood_fill, trips
from engine.maze.library import FIRST_CONTEST
from nobrakes.files import resource
from tests.course_support import marked, tried
from tests.mouse_runs import run_built_in, run_files, source

ORDER_OF_TIES = "[0, 1, 3, 2]"
LAST_TIE_FIRST = [
    ("[(0, first)]", "[(0, 0, first)]"),
    (", state = heappop", ", _, state = heappop"),
    (", after))", ", -len(best), after))"),
]

OTHER_RIGHT_WAYS = [
    ("breadth-first", [("deque([maze.start])", "[maze.start]"), ("popleft()", "pop(0)")]),
    ("breadth-first", [("maze.neighbours(cell)", "reversed(maze.neighbours(cell))")]),
    ("route-back", [("route.append(end)", "route.append(list(end))")]),
    (
        "route-back",  # from the goal to the start
        [
            ("maze.start", "maze.goal"),
            ("== maze.goal", "== maze.start"),
            ("    route.reverse()\n", ""),
        ],
    ),
    ("cheapest-route", LAST_TIE_FIRST),
    ("cheapest-route", [("state not in done", "True")]),
    ("a-star", LAST_TIE_FIRST),
    ("a-star", [("return abs", "return 3 * (goal[0] != cell[0] and goal[1] != cell[1]) + abs")]),
    ("flood-fill", [(ORDER_OF_TIES, "[3, 2, 1, 0]")]),
    ("second-run", [(ORDER_OF_TIES, "[2, 1, 0, 3]")]),
    ("fast-run", [(ORDER_OF_TIES, "range(4)")]),
    ("fast-run", [("\nrace(", "\nrace(*explore(*explore(cell, heading, CENTRE), [START]))  # ")]),
]

WALL_FOLLOWER = """
import API
while True:
    API.turnLeft()
    while API.wallFront():
        API.turnRight()
    API.moveForward()
"""
RANDOM_WALK = """
import API, random
while True:
    random.choice([API.turnLeft, API.turnRight, API.wallFront])()
    if not API.wallFront():
        API.moveForward()
"""
DEPTH_FIRST = """
import API
seen = set()
def visit(x, y, dx, dy):
    seen.add((x, y))
    for _ in range(4):
        if not API.wallFront() and (x + dx, y + dy) not in seen:
            API.moveForward()
            visit(x + dx, y + dy, dx, dy)
            API.turnRight(); API.turnRight()
            API.moveForward()
            API.turnRight(); API.turnRight()
        API.turnRight()
        dx, dy = dy, -dx
visit(0, 0, 0, 1)
"""

FUNCTIONS = "near_cells = distances = shortest_route = costs = cheapest_route = estimate = flood"
JUNK = ["-7", "[[0, 0], [{}], (9, 9)]", "{(0, 0): [], (0, 1): 'a'}"]


def rewritten(name, changes):
    code = STEPS[name].answer
    for old, new in changes:
        assert old in code
        code = code.replace(old, new)
    return code


@pytest.mark.parametrize(("name", "changes"), OTHER_RIGHT_WAYS)
def test_another_right_program_passes(name, changes):
    assert marked(name, rewritten(name, changes)).first_failure is None


@pytest.mark.parametrize("name", [*(step.name for step in search.STEPS), "flood-map"])
def test_a_value_of_the_wrong_kind_is_a_fault_but_no_usual_mistake(name):
    for value in JUNK:
        failure = marked(name, f"{FUNCTIONS} = lambda *given: {value}").first_failure
        assert "should" in failure.fault.message
        assert not failure.advice


def test_a_cheapest_route_that_is_found_by_searching_everywhere_fails():
    changes = [
        ("    done = ", "    found = None\n    done = "),
        ("return route_to", "found = found or route_to"),
        ("return None", "return found"),
    ]
    code = rewritten("cheapest-route", changes)
    assert "would do" in marked("cheapest-route", code).checks[2].fault.message


def test_an_estimate_that_is_too_high_is_named_before_any_search():
    code = rewritten("a-star", [("return abs", "return 2 * abs")])
    failure = marked("a-star", code).first_failure
    assert failure.title == "The estimate"
    assert "more than the true cost" in failure.advice


@pytest.mark.parametrize("code", [WALL_FOLLOWER, RANDOM_WALK, DEPTH_FIRST])
def test_a_mouse_that_does_not_flood_fails_in_the_contest_maze(code):
    marking = marked("flood-fill", code)
    assert not marking.checks[1].is_passed
    assert not marking.first_failure.advice


def test_the_scores_that_the_texts_quote_are_true_and_fall_from_step_to_step():
    maze = FIRST_CONTEST.read(resource)
    assert maze == trips.LAB_MAZE
    assert run_built_in("starter", maze).card.score == trips.STARTER_SCORE

    names, scores = ("flood-fill", "second-run", "fast-run"), []
    for name in names:
        code = STEPS[name].answer
        files = {"main.py": code.encode(), "API.py": source("API.py")}
        scores.append(run_files(files, maze).card.score)
        assert f"your mouse scores {scores[-1]}." in marked(name, code).checks[2].note
    first, second, fast = scores
    assert f"can score {first}," in " ".join(flood_fill.TEXT.split())
    assert first > trips.STARTER_SCORE > second > fast
    assert fast < trips.STARTER_SCORE / 2


@pytest.mark.parametrize("name", ["flood-map", "flood-fill"])
def test_a_floods_numbers_are_drawn_with_no_drawing_code(name):
    recording = tried(name, STEPS[name].answer)
    playback = TrialPlayback(recording)
    playback.seek(playback.length)
    assert all(playback.text_on(square) for square in recording.grid.squares)
    assert {playback.text_on(goal) for goal in recording.world.maze.goals} == {"0"}
