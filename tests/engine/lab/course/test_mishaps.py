"""Every way of not finishing a case is told in plain words, at its line."""

import pytest

from engine.lab.course.contents import STEPS
from tests.course_support import marked

SEARCH_FOR_EVER = "def distances(maze):\n    while True:\n        maze.neighbours(maze.start)"


def failure(step, code):
    return marked(step, code).first_failure


@pytest.mark.parametrize(
    ("step", "code", "words", "line"),
    [
        ("first-move", "import API\nif True\n    pass", "SyntaxError: This line needs a colon", 2),
        ("first-move", "\nAPI.moveForward()", "NameError: Python does not know the name `API`", 2),
        ("first-move", "import API\nAPI.moveforward()", "Did you mean `moveForward`?", 2),
        ("first-move", "raise OSError('no luck')", "OSError: no luck.", 1),
        ("first-move", "import API\nAPI.moveForward(9)", "in cell (0, 3), facing north", 2),
        ("first-move", "import API\nAPI.turnLeft()\nAPI.moveForward()", "(0, 0), facing west", 3),
        ("first-move", "import API\nAPI.moveForward(0)", "a whole number of cells", 2),
        ("first-move", "import API\nwhile True:\n    API.turnLeft()", "same cell, (0, 0)", 3),
        ("first-move", "import API\nwhile True: API.wallLeft()", "without moving the mouse", 2),
        ("first-move", "import API\ninput()", "nothing is typed in this step", 2),
        ("climb-stairs", "input()\ninput()", "after the last line, `3`", 2),
        ("own-function", "x = 1", "uses `dash(3)`, but your program does not define `dash`.", None),
        ("own-function", "\ndef Dash(most):\n    pass", "Is `Dash` misspelt?", 2),
        ("own-function", "def f():\n    def dash(n): pass", "must not be indented", 2),
        ("own-function", "\ndef dash():\n    pass", "`dash(3)`, but you define `dash()`", 2),
        ("own-function", "def dash(a, b):\n    pass", "but you define `dash(a, b)`", 1),
        ("own-function", "def dash(most):\n    dash(most)", "RecursionError: A function went", 2),
        ("breadth-first", SEARCH_FOR_EVER, "It is going round in circles.", 3),
    ],
)
def test_a_mishap_has_its_words_and_its_line(step, code, words, line):
    fault = failure(step, code).fault
    assert words in fault.message
    assert fault.place == (line and (STEPS[step].file_name, line))


def test_an_endless_loop_is_not_blamed_where_the_goal_would_have_ended_it():
    message = failure("winding-corridor", STEPS["winding-corridor"].starter).fault.message
    assert message == (
        "The mouse had not found the goal after 400 steps: it went round the same cells, 3 of them."
    )


def test_missing_brackets_are_named_rather_than_the_mistake_that_they_look_like():
    code = STEPS["winding-corridor"].answer.replace("wallLeft()", "wallLeft")
    result = failure("winding-corridor", code)
    assert result.fault.message.startswith("Line 6: `API.wallLeft` is not called here.")
    assert (result.fault.place, result.advice) == (("winding_corridor.py", 6), "")


def test_a_function_that_the_student_wrote_but_never_called_is_named():
    result = failure(
        "wall-follower", STEPS["wall-follower"].answer.replace("    step()", "    pass")
    )
    assert result.fault.message.startswith("Line 4: `step` is defined but never called.")


def test_a_function_that_was_given_or_that_the_checks_call_is_not_named():
    only_given = STEPS["new-cells"].starter.split("walls = set()")[0]
    for step, code in (
        ("own-function", "def dash(most):\n    return 7"),
        ("new-cells", only_given),
    ):
        assert "never called" not in failure(step, code).fault.message


def test_no_line_is_blamed_while_the_mouse_drives_round_and_round():
    assert failure("island-maze", STEPS["island-maze"].starter).fault.place is None


def test_a_program_that_has_no_mouse_to_move_is_not_told_of_one():
    fault = failure("flood-map", "def flood(*given):\n    while True: pass").fault
    assert fault.message.startswith("The program ran out of time.")


def test_a_sum_that_is_not_stored_is_named_at_its_line():
    fault = failure("own-function", STEPS["own-function"].answer.replace("= moved +", "+")).fault
    assert fault.message.startswith("Line 9: This sum is worked out and then lost.")


def test_an_error_in_a_given_function_is_put_down_to_its_values_unless_it_was_changed():
    code = STEPS["where-am-i"].answer
    assert "for you" not in failure("where-am-i", code.replace("[heading]", "[cell]")).fault.message
    code = STEPS["new-cells"].answer.replace("beside(cell, side) not", "beside(side, cell) not")
    assert "`beside` was written for you" in failure("new-cells", code).fault.message
