"""A table of the fewest slides that red would need if it could stop anywhere."""

from itertools import pairwise

from engine.grid import Square
from engine.lab.course.attempt import Attempt
from engine.lab.course.checks import fresh, shown
from engine.lab.course.model import Case, Expected, Fault, Stage
from engine.lab.course.step import CourseStep, Mistake
from engine.lab.course.steps.ricochet import boards, survey
from engine.lab.course.steps.ricochet.one_slide import AHEAD
from engine.lab.course.values import as_code
from engine.messages import msg
from engine.seeded_random import SeededRandom

TEXT = msg("""
A* needs a guess at the moves that are left, and the guess must never be too high. Such a guess is a
lower bound.

Suppose that red had brakes, and could stop on any square that it passes. With a helper in just the
right place, it can. So the real red never needs fewer moves than this one.

The goal needs 0 slides. Every square in a straight line from it, with no wall between, needs 1.
Every new square in line with one of those needs 2, and so on. That is breadth-first search,
outward from the goal.

Write `lower_bounds`. It returns a dictionary that gives each square its fewest slides to
`board.goal`. From each square in the queue, walk to the wall in each direction, and number the new
squares on the way. Ignore the robots.
""")

BEGINNING = f"""\
from collections import deque

DIRECTIONS = ["up", "right", "down", "left"]


{AHEAD}

"""

STARTER = f"""\
{BEGINNING}\
def lower_bounds(board):
    slides = {{board.goal: 0}}
    queue = deque([board.goal])
    # From each square in the queue, walk to the wall in
    # each direction. Number the new squares on the way.
    return slides
"""

LOWER_BOUNDS = """\
def lower_bounds(board):
    slides = {board.goal: 0}
    queue = deque([board.goal])
    while queue:
        start = queue.popleft()
        for direction in DIRECTIONS:
            square = start
            while not board.has_wall(square, direction):
                square = ahead(square, direction)
                if square not in slides:
                    slides[square] = slides[start] + 1
                    queue.append(square)
    return slides
"""

ANSWER = BEGINNING + LOWER_BOUNDS

OPEN = """
nobrakes puzzle 1
size 5 4
robot 3 0
goal 1 3 1
end
"""

WALLS = "r1-ayfaeueiccafaslodaaesbct"


def case(layout: str) -> Case:
    return Case(Stage.BOARD, layout, "lower_bounds(board)", seconds=0.15)


def fresh_case(random: SeededRandom, side: int) -> Case:
    return case(boards.random_layout(random, side, robots=3))


def right_table(attempt: Attempt) -> dict[Square, int]:
    return survey.lower_bounds(attempt.board.grid, attempt.board.puzzle.goal.square)


def given_table(attempt: Attempt) -> dict[Square, object]:
    grid, given = attempt.board.grid, attempt.value if isinstance(attempt.value, dict) else {}
    return {s: given[grid.row_column(s)] for s in grid.squares if grid.row_column(s) in given}


def judge(attempt: Attempt) -> Fault | None:
    if not isinstance(attempt.value, dict):
        returned = as_code(attempt.value)
        return Fault(
            msg("`lower_bounds` must return a dictionary, but it returned {value}.", value=returned)
        )
    right, given = right_table(attempt), given_table(attempt)
    for square, slides in right.items():
        if given.get(square) != slides:
            name = attempt.board.place_name(square)
            if square in given:
                message = msg(
                    "The bound for {square} is {bound}, but you gave {given}.",
                    square=name,
                    bound=slides,
                    given=as_code(given[square]),
                )
            else:
                message = msg(
                    "The bound for {square} is {bound}, but you gave none.",
                    square=name,
                    bound=slides,
                )
            return Fault(message, Expected(squares=(square,), numbers=tuple(right.items())))
    return None


def counts_squares(attempt: Attempt) -> bool:
    return given_table(attempt) == attempt.board.grid.distances([attempt.board.puzzle.goal.square])


def has_no_brakes(attempt: Attempt) -> bool:
    """It has only the squares where a slide from the goal, or from another of them, would end."""
    grid, goal = attempt.board.grid, attempt.board.puzzle.goal.square
    stops = {red for layer in survey.layers(grid, (goal,), survey.exact) for (red,) in layer}
    return len(stops) > 1 and given_table(attempt).keys() == stops != right_table(attempt).keys()


def stops_after_one_slide(attempt: Attempt) -> bool:
    in_line = {square: slides for square, slides in right_table(attempt).items() if slides <= 1}
    return given_table(attempt) == in_line


def turns_corners(attempt: Attempt) -> bool:
    """It first asked about a second direction at the end of its first line, not at the goal."""
    asked, goal = (
        attempt.board.asked,
        attempt.board.grid.row_column(attempt.board.puzzle.goal.square),
    )
    turns = [(last, each) for last, each in pairwise(asked) if last.direction != each.direction]
    return bool(turns) and turns[0][0].square == turns[0][1].square != goal == asked[0].square


def is_too_high(attempt: Attempt) -> bool:
    given = given_table(attempt)
    pairs = [(given.get(square), slides) for square, slides in right_table(attempt).items()]
    excesses = [number - slides for number, slides in pairs if isinstance(number, int)]
    return len(excesses) == len(pairs) and min(excesses) == 0 < max(excesses)


STEP = CourseStep(
    name="lower-bound",
    title=msg("A lower bound"),
    text=TEXT,
    example=case(WALLS),
    starter=STARTER,
    gives_away=["one-slide"],
    checks=[
        shown(msg("An open board"), judge, case(OPEN)),
        shown(msg("Walls"), judge, case(WALLS)),
        fresh(msg("New boards"), judge, fresh_case, sizes=[4, 5, 7]),
    ],
    hints=[
        msg("You need three loops: over the queue, over the directions, and along one line."),
        msg(
            "The innermost loop is your first `slide`. Every square that it passes is a neighbour."
        ),
        msg(
            "A new square gets `slides[start] + 1` and joins the queue, where `start` came from "
            "the queue. Walk on past any square that has a number already."
        ),
    ],
    answer=ANSWER,
    mistakes=[
        Mistake(
            msg(
                "You counted squares, so your bound is too high. One slide may cross many squares."
            ),
            counts_squares,
            example=[("queue.append(square)\n", "queue.append(square)\n                break\n")],
        ),
        Mistake(
            msg(
                "You numbered only the squares where a slide ends. This robot may stop on the way."
            ),
            has_no_brakes,
            example=[
                (
                    "if square not in slides:",
                    "if square not in slides and board.has_wall(square, direction):",
                )
            ],
        ),
        Mistake(
            msg(
                "You numbered only the squares in line with the goal. Each new square must join "
                "the queue, and have its own lines followed."
            ),
            stops_after_one_slide,
            example=[("                    queue.append(square)\n", "")],
        ),
        Mistake(
            msg(
                "Each of your lines begins where the last one ended. Go back to the square from "
                "the queue before you try the next direction."
            ),
            turns_corners,
            example=[
                ("            square = start\n", ""),
                ("start = queue", "start = square = queue"),
            ],
        ),
        Mistake(
            msg(
                "Some of your bounds are too high, so a shorter way was missed. Take the oldest "
                "square from the queue, and follow each line right to its wall, even past "
                "numbered squares."
            ),
            is_too_high,
            example=[
                (
                    "if square not in slides:",
                    "if square in slides:\n                    break\n                else:",
                )
            ],
        ),
    ],
)
