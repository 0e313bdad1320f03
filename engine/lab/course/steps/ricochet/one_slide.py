"""A robot slides until it meets a wall."""

from engine.grid import DIRECTIONS
from engine.lab.course.attempt import Attempt
from engine.lab.course.checks import fresh, guard, shown
from engine.lab.course.model import Case
from engine.lab.course.step import CourseStep, Mistake
from engine.lab.course.steps.ricochet import boards, slides
from engine.lab.course.steps.ricochet.notation import RowColumn
from engine.lab.course.values import pair_in
from engine.lab.course.worlds.board import puzzle_from
from engine.maze.mouse.simulator import Ending
from engine.messages import msg
from engine.seeded_random import SeededRandom

TEXT = msg("""
A Ricochet robot has no brakes. Once it moves, it slides until something stops it.

Squares are not named as a maze's cells were. A square is `(row, column)`, and `(0, 0)` is the top
left. Going down adds 1 to the row, and going right adds 1 to the column.

A direction is `"up"`, `"right"`, `"down"` or `"left"`. This is `True` if square `(2, 3)` has a
wall, or the board's edge, on its right:

    board.has_wall((2, 3), "right")

Finish `ahead`, which returns the next square in a direction. Then write `slide`, which returns the
square where the robot stops. A robot that is already against the wall stays where it is.
""")

STARTER = """\
def ahead(square, direction):
    row, column = square
    if direction == "right":
        return (row, column + 1)
    # Add "left", "up" and "down".


def slide(board, square, direction):
    # Move the square on until a wall is in the way.
    return square
"""

AHEAD = """\
def ahead(square, direction):
    row, column = square
    if direction == "right":
        return (row, column + 1)
    if direction == "left":
        return (row, column - 1)
    if direction == "up":
        return (row - 1, column)
    return (row + 1, column)
"""

ANSWER = f"""\
{AHEAD}

def slide(board, square, direction):
    while not board.has_wall(square, direction):
        square = ahead(square, direction)
    return square
"""

ROOM = """
nobrakes puzzle 1
size 8 7
robot 4 1
goal 4 4 1
wall 4 4 E
wall 2 1 N
wall 1 5 S
end
"""

CORNER = ROOM.replace("robot 4 1", "robot 2 1")


def case(layout: str, direction: str) -> Case:
    puzzle = puzzle_from(layout)
    square = puzzle.board.grid.row_column(puzzle.robots[0])
    return slides.case(layout, f'slide(board, {square}, "{direction}")')


def fresh_case(random: SeededRandom, side: int) -> Case:
    grid, direction = boards.random_grid(random, side), DIRECTIONS[side % len(DIRECTIONS)]
    start, *_ = boards.random_slide(random, grid, direction)
    goal = random.choice([square for square in grid.squares if square != start])
    return case(boards.layout_of(grid, [start], goal), direction.word)


def start_and_stride(attempt: Attempt) -> tuple[RowColumn, RowColumn]:
    _, direction, start, _ = slides.asked_of(attempt)
    stride = ((-1, 0), (0, 1), (1, 0), (0, -1))[direction]
    return attempt.board.grid.row_column(start), stride


def squares_asked(attempt: Attempt) -> list[RowColumn]:
    """The squares that were asked for a wall in the slide's direction."""
    direction = slides.asked_of(attempt).direction
    return [each.square for each in attempt.board.asked if each.direction is direction]


def exchanges_row_and_column(attempt: Attempt) -> bool:
    (row, column), (down, right) = start_and_stride(attempt)
    stop = attempt.board.grid.row_column(slides.asked_of(attempt).stop)
    asked = squares_asked(attempt)
    asks_so = row != column and asked[:1] == [(column, row)]
    wrong_seconds = [
        (row + right, column + down),  # The wrong one of the two was changed.
        (row + right, column - down),  # The square was moved like a maze's cell.
        (column + down, row + right),  # It was unpacked in the wrong order.
        (column + right, row + down),  # It was packed in the wrong order.
    ]
    moves_so = len(asked) > 1 and asked[1] in set(wrong_seconds) - {(row + down, column + right)}
    returns_so = bool(asked) and stop[0] != stop[1] and pair_in(attempt.value) == stop[::-1]
    return asks_so or moves_so or returns_so


def counts_rows_upward(attempt: Attempt) -> bool:
    (row, column), (down, _) = start_and_stride(attempt)
    return down != 0 and squares_asked(attempt)[:2] == [(row, column), (row - down, column)]


def asks_the_square_ahead(attempt: Attempt) -> bool:
    (row, column), (down, right) = start_and_stride(attempt)
    return squares_asked(attempt)[:1] == [(row + down, column + right)]


def stops_after_one_square(attempt: Attempt) -> bool:
    (row, column), (down, right) = start_and_stride(attempt)
    is_blocked = slides.asked_of(attempt).start == slides.asked_of(attempt).stop
    return not is_blocked and pair_in(attempt.value) == (row + down, column + right)


def never_leaves_the_start(attempt: Attempt) -> bool:
    start, _ = start_and_stride(attempt)
    return attempt.end.ending is Ending.TIME_LIMIT and squares_asked(attempt) == [start]


STEP = CourseStep(
    name="one-slide",
    title=msg("One slide"),
    text=TEXT,
    example=case(ROOM, "right"),
    starter=STARTER,
    checks=[
        shown(msg("To a wall"), slides.judge, case(ROOM, "right"), case(ROOM, "up")),
        shown(msg("To the edge"), slides.judge, case(ROOM, "left"), case(ROOM, "down")),
        guard(shown(msg("Against a wall"), slides.judge, case(CORNER, "up"))),
        fresh(msg("New boards"), slides.judge, fresh_case, sizes=[4, 5, 6, 7]),
    ],
    hints=[
        msg("Row 0 is at the top, so going up takes 1 from the row."),
        msg("You do not know how far the robot will go, so use `while`."),
        msg("While there is no wall on that side of `square`, set `square` to the square ahead."),
    ],
    answer=ANSWER,
    mistakes=[
        Mistake(
            msg(
                "Rows and columns have changed places. The row comes first, and up and down "
                "change it."
            ),
            exchanges_row_and_column,
            example=[("(row, column + 1)", "(row + 1, column)")],
        ),
        Mistake(
            msg(
                "Up and down have changed places. In a maze y grew upward, but here row 0 is the "
                "top."
            ),
            counts_rows_upward,
            example=[("(row - 1, column)", "(row + 1, column)")],
        ),
        Mistake(
            msg(
                "You ask about the far wall of the next square. Which square's wall is in the way?"
            ),
            asks_the_square_ahead,
            example=[("has_wall(square,", "has_wall(ahead(square, direction),")],
        ),
        Mistake(
            msg("Your robot moved only one square. It needs a loop, with `return` after the loop."),
            stops_after_one_square,
            example=[("while not", "if not")],
        ),
        Mistake(
            msg(
                "Your loop asks about the same square for ever. `ahead` only returns the next "
                "square, so you must store it."
            ),
            never_leaves_the_start,
            example=[("square = ahead(", "ahead(")],
        ),
    ],
)
