"""Another robot stops a slide, as a wall does."""

from engine.grid import DIRECTIONS, Square
from engine.lab.course.attempt import Attempt
from engine.lab.course.checks import fresh, shown
from engine.lab.course.model import Case
from engine.lab.course.step import CourseStep, Mistake
from engine.lab.course.steps.ricochet import boards, slides
from engine.lab.course.steps.ricochet.one_slide import AHEAD
from engine.messages import msg
from engine.seeded_random import SeededRandom

TEXT = msg("""
Robots stop each other too. That is the whole game: you park one robot so that another can stop
where no wall is.

A position says where every robot is. It is a tuple of squares, and each robot wears its index in
that tuple. Robot 0 is the red one.

    position = ((2, 0), (2, 4))
    position[1]         # (2, 4)
    (2, 0) in position  # True

Write the new `slide`. It is given a position and a robot's number, and returns the square where
that robot stops: at a wall, or just before another robot. A robot that cannot move stays where it
is. Your old `slide` is there to start from, as `slide_alone`.
""")

STARTER = f"""\
{AHEAD}

# This is your slide from the last step.
def slide_alone(board, square, direction):
    while not board.has_wall(square, direction):
        square = ahead(square, direction)
    return square


def slide(board, position, robot, direction):
    square = position[robot]
    # Slide until a wall or another robot is in the way.
    # Then return the square.
"""

ANSWER = f"""\
{AHEAD}

def slide(board, position, robot, direction):
    square = position[robot]
    while not board.has_wall(square, direction):
        next_square = ahead(square, direction)
        if next_square in position:
            return square
        square = next_square
    return square
"""

CROWD = """
nobrakes puzzle 1
size 6 5
robot 2 0
robot 2 4
robot 0 1
robot 1 4
goal 2 3 1
wall 3 1 S
wall 1 2 W
end
"""

# A wall stands between the two robots.
APART = """
nobrakes puzzle 1
size 6 5
robot 1 0
robot 1 5
goal 1 2 1
wall 1 2 E
end
"""


def case(layout: str, robot: int, direction: str) -> Case:
    return slides.case(layout, f'slide(board, board.start, {robot}, "{direction}")')


def fresh_case(random: SeededRandom, side: int) -> Case:
    grid, direction = boards.random_grid(random, side), DIRECTIONS[side % len(DIRECTIONS)]
    start, _, *beyond = boards.random_slide(random, grid, direction)
    blocker = random.choice(beyond)
    goal, *others = random.sample([s for s in grid.squares if s not in (start, blocker)], 3)
    robots = random.shuffled([start, blocker, *others])
    return case(boards.layout_of(grid, robots, goal), robots.index(start), direction.word)


def squares_beyond(attempt: Attempt) -> list[Square]:
    """These run from the robot that blocks the slide to the wall behind it."""
    _, direction, _, stop = slides.asked_of(attempt)
    return list(attempt.board.grid.ray(stop, direction))


def stops_on_a_robot(attempt: Attempt) -> bool:
    """If the blocker is against a wall, a robot that ignored it would stop there too."""
    beyond = squares_beyond(attempt)
    return len(beyond) > 1 and slides.gives(attempt, beyond[0])


def passes_through_a_robot(attempt: Attempt) -> bool:
    return any(slides.gives(attempt, square) for square in squares_beyond(attempt)[1:])


def is_blocked_by_itself(attempt: Attempt) -> bool:
    _, _, start, stop = slides.asked_of(attempt)
    return start != stop and slides.gives(attempt, start)


STEP = CourseStep(
    name="other-robots",
    title=msg("Other robots"),
    text=TEXT,
    example=case(CROWD, 0, "right"),
    starter=STARTER,
    gives_away=["one-slide"],
    checks=[
        shown(msg("A robot ahead"), slides.judge, case(CROWD, 0, "right"), case(CROWD, 1, "left")),
        shown(
            msg("A wall comes first"), slides.judge, case(APART, 0, "right"), case(CROWD, 2, "down")
        ),
        shown(msg("No room to move"), slides.judge, case(CROWD, 3, "down")),
        fresh(msg("New boards"), slides.judge, fresh_case, sizes=[4, 5, 6, 7]),
    ],
    hints=[
        msg("Begin with the loop of `slide_alone`. It needs one more reason to stop."),
        msg("Look before you move: keep the square ahead in a variable of its own."),
        msg("If the square ahead is `in position`, return `square`. Otherwise move on to it."),
    ],
    answer=ANSWER,
    mistakes=[
        Mistake(
            msg(
                "Your robot stopped on top of the other one. Look at the next square before you "
                "move."
            ),
            stops_on_a_robot,
            example=[("            return square", "            return next_square")],
        ),
        Mistake(
            msg(
                "Your robot passed through another. Every square on the way must be free of robots."
            ),
            passes_through_a_robot,
            example=[("next_square in position", "next_square == position")],
        ),
        Mistake(
            msg(
                "Your robot never set off. Is it in its own way? Its own square is in `position` "
                "too."
            ),
            is_blocked_by_itself,
            example=[("if next_square in position", "if square in position")],
        ),
    ],
)
