"""A position is a value: a move makes a new one, and leaves the old one alone."""

from typing import TypeAlias

from engine.lab.course.attempt import Attempt
from engine.lab.course.checks import fresh, shown
from engine.lab.course.model import Case, Expected, Fault, Stage
from engine.lab.course.step import CourseStep, Mistake
from engine.lab.course.steps.ricochet import boards, other_robots, slides
from engine.lab.course.steps.ricochet.notation import RowColumn, move_in, written
from engine.lab.course.values import as_code, pair_in
from engine.messages import msg
from engine.ricochet import Move
from engine.seeded_random import SeededRandom

TEXT = msg("""
A solver tries many moves from one position, so a move must not change it. It makes a new position
instead. To change one part of a tuple, go through a list:

    squares = list(position)
    squares[1] = (4, 2)
    after = tuple(squares)

A move is a robot and a direction, such as `(1, "down")`.

Write `moves`. It returns a list with a pair for each move: the move, and the position after it, as
a tuple. Here is one pair:

    ((1, "down"), ((0, 0), (4, 2)))

Any order will do. A slide that goes nowhere is not a move, so leave it out.
""")

BEGINNING = f"""\
DIRECTIONS = ["up", "right", "down", "left"]


{other_robots.ANSWER}

def moves(board, position):
    found = []
    for robot in range(len(position)):
"""

STARTER = f"""\
{BEGINNING}\
        # Try each direction. If the robot gets anywhere,
        # add the move and the new position to found.
        pass
    return found
"""

ANSWER = f"""\
{BEGINNING}\
        for direction in DIRECTIONS:
            stop = slide(board, position, robot, direction)
            if stop != position[robot]:
                squares = list(position)
                squares[robot] = stop
                move = (robot, direction)
                found.append((move, tuple(squares)))
    return found
"""

OPEN = """
nobrakes puzzle 1
size 6 5
robot 3 1
robot 1 2
goal 0 4 1
wall 3 3 E
end
"""

Position: TypeAlias = tuple[RowColumn, ...]


def case(layout: str) -> Case:
    return Case(Stage.BOARD, layout, "moves(board, board.start)", seconds=slides.SECONDS)


def fresh_case(random: SeededRandom, side: int) -> Case:
    return case(boards.random_layout(random, side, robots=min(side - 2, 4)))


def option_in(value: object) -> tuple[Move, Position] | None:
    match value:
        case (first, tuple(squares)) if move := move_in(first):
            if all(isinstance(square, tuple) and pair_in(square) for square in squares):
                return move, squares
    return None


def pairs_given(attempt: Attempt) -> list[tuple[Move, Position]]:
    parts = attempt.value if isinstance(attempt.value, list | tuple | set) else []
    return [pair for part in parts if (pair := option_in(part))]


def shape_fault(value: object) -> Fault | None:
    if not isinstance(value, list | tuple | set):
        return Fault(
            msg("`moves` must return a list, but it returned {value}.", value=as_code(value))
        )
    for part in value:
        if not option_in(part):
            return Fault(
                msg(
                    'Each item must be a move, such as `(1, "down")`, and then a position, '
                    "which is a tuple of tuples. Your list has {item}.",
                    item=as_code(part),
                )
            )
    return None


def judge(attempt: Attempt) -> Fault | None:
    puzzle, grid, given = attempt.board.puzzle, attempt.board.grid, pairs_given(attempt)
    if attempt.board.expanded:
        return slides.USES_MOVES
    if fault := shape_fault(attempt.value):
        return fault
    options = dict(puzzle.options(puzzle.start))
    for move, after in options.items():
        right = tuple(map(grid.row_column, after.robots))
        stop = after.robots[move.robot]
        expected = Expected(route=(puzzle.robots[move.robot], stop), squares=(stop,))
        code = written(move)
        match [position for each, position in given if each == move]:
            case []:
                message = msg(
                    "The move `{move}` leads to `{right}`, but it is not in your list.",
                    move=code,
                    right=right,
                )
            case [position] if position != right:
                message = msg(
                    "The move `{move}` leads to `{right}`, but you gave {given}.",
                    move=code,
                    right=right,
                    given=as_code(position),
                )
            case [_, _, *_]:
                message = msg("Your list has the move `{move}` more than once.", move=code)
            case _:
                continue
        return Fault(message, expected)
    for move, _ in given:
        if move not in options:
            return Fault(
                msg("Your list has `{move}`, but that move cannot be made.", move=written(move))
            )
    return None


def robots_moved(attempt: Attempt) -> list[int]:
    """How many robots are not where they began, in each position that was given."""
    start = [attempt.board.grid.row_column(square) for square in attempt.board.puzzle.robots]
    return [
        sum(before != after for before, after in zip(start, position, strict=False))
        for _, position in pairs_given(attempt)
    ]


def lets_moves_pile_up(attempt: Attempt) -> bool:
    return any(count > 1 for count in robots_moved(attempt))


def counts_a_move_to_nowhere(attempt: Attempt) -> bool:
    puzzle = attempt.board.puzzle
    options = dict(puzzle.options(puzzle.start))
    pairs = zip(pairs_given(attempt), robots_moved(attempt), strict=True)
    return any(move not in options and count == 0 for (move, _), count in pairs)


def second_parts(attempt: Attempt) -> list[object]:
    """What each pair has in the place of its position."""
    parts = attempt.value if isinstance(attempt.value, list | tuple | set) else []
    return [part[1] for part in parts if isinstance(part, list | tuple) and len(part) == 2]


def leaves_a_list(attempt: Attempt) -> bool:
    return any(isinstance(part, list) and not pair_in(part) for part in second_parts(attempt))


def gives_one_square(attempt: Attempt) -> bool:
    return any(map(pair_in, second_parts(attempt)))


STEP = CourseStep(
    name="every-move",
    title=msg("Every move"),
    text=TEXT,
    example=case(OPEN),
    starter=STARTER,
    gives_away=["one-slide", "other-robots"],
    checks=[
        shown(msg("Two robots"), judge, case(OPEN)),
        shown(msg("A crowd"), judge, case(other_robots.CROWD)),
        fresh(msg("New boards"), judge, fresh_case, sizes=[4, 5, 7]),
    ],
    hints=[
        msg("Inside the loop over robots, loop over `DIRECTIONS` and call `slide`."),
        msg("The robot went nowhere if `slide` returns `position[robot]`."),
        msg(
            "Make a new list from `position` for each move. Then add the pair with "
            "`found.append(((robot, direction), tuple(squares)))`."
        ),
    ],
    answer=ANSWER,
    mistakes=[
        Mistake(
            msg(
                "Two robots have moved in one of your positions. An earlier move was left in it: "
                "start each move from a new copy of the position."
            ),
            lets_moves_pile_up,
            example=[
                ("                squares = list(position)\n", ""),
                ("    found = []\n", "    found = []\n    squares = list(position)\n"),
            ],
        ),
        Mistake(
            msg("One of your moves leaves every robot where it was. Did the robot get anywhere?"),
            counts_a_move_to_nowhere,
            example=[("stop != position[robot]", "stop != position")],
        ),
        Mistake(
            msg(
                "Your position is still a list, as its square brackets show. `tuple` turns it back."
            ),
            leaves_a_list,
            example=[("tuple(squares)", "squares")],
        ),
        Mistake(
            msg("You gave only one square. A position has a square for every robot, moved or not."),
            gives_one_square,
            example=[("tuple(squares)", "stop")],
        ),
    ],
)
