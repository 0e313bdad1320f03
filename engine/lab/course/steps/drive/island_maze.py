"""The maze that defeats a wall follower, and knowing when to give up."""

from engine.lab.course import mazes
from engine.lab.course.attempt import Attempt
from engine.lab.course.checks import fresh, guard, shown
from engine.lab.course.model import Case, Fault, Stage
from engine.lab.course.step import CourseStep, Mistake
from engine.lab.course.steps.drive import layouts
from engine.lab.course.steps.drive.judging import ends_in_goal, has_finished, went_on_and_on
from engine.lab.course.steps.drive.wall_follower import FORKS, STEP_FUNCTION
from engine.messages import msg
from engine.seeded_random import SeededRandom

TEXT = msg("""
Run your wall follower here, and watch. The goal is on an island: its walls touch no others, so the
mouse's hand never gets to them. It would go round for ever.

A good program knows when to give up. A cell has four sides, so the mouse can leave it in only four
ways. If it makes more moves than four for each cell, it must be repeating itself.

    width = API.mazeWidth()
    height = API.mazeHeight()
    cells = width * height

Make the mouse give up after `4 * cells` moves. The program should then print `stuck`, and end.

In a maze that it can solve, it must still reach the goal, and not print `stuck`. As before, your
program is stopped at the goal.
""")

STARTER = f"""\
import API


{STEP_FUNCTION}

# Change this loop, so that it gives up in the end.
while True:
    step()
"""

ANSWER = f"""\
import API


{STEP_FUNCTION}

cells = API.mazeWidth() * API.mazeHeight()
for n in range(4 * cells):
    step()
print("stuck")
"""

ISLAND = """
o---o---o---o---o---o
|                   |
o   o---o---o---o   o
|   |           |   |
o   o   o---o   o   o
|   |   | G |   |   |
o   o   o   o   o   o
|   |           |   |
o   o---o   o---o   o
| S                 |
o---o---o---o---o---o
"""

# The wall follower has to go into every dead end, and so it needs more moves than there are cells.
COMB = """
o---o---o---o---o---o
|   |   |   |   | G |
o   o   o   o   o   o
|   |   |   |   |   |
o   o   o   o   o   o
|   |   |   |   |   |
o   o   o   o   o   o
| S                 |
o---o---o---o---o---o
"""


def case(layout: str) -> Case:
    return Case(Stage.MOUSE, layout, stops_at_goal=True, most_steps=1200, seconds=0.8)


def fresh_island(random: SeededRandom, side: int) -> Case:
    return case(layouts.with_island(random, side))


def fresh_maze(random: SeededRandom, side: int) -> Case:
    return case(mazes.code_of(mazes.without_loops(random, side)))


def says_stuck(attempt: Attempt) -> bool:
    return "stuck" in attempt.printed.lower()


def gives_up(attempt: Attempt) -> Fault | None:
    """A program that is clever enough to reach the island need not give up."""
    if attempt.mouse.reached:
        return solves(attempt)
    return (
        None if says_stuck(attempt) else Fault(msg("The program ended, but did not print `stuck`."))
    )


def solves(attempt: Attempt) -> Fault | None:
    if attempt.mouse.reached and says_stuck(attempt):
        return Fault(msg("The program printed `stuck`, but the mouse went on to reach the goal."))
    return ends_in_goal(attempt)


def gives_up_too_soon(attempt: Attempt) -> bool:
    mouse = attempt.mouse
    is_early = 1 < len(mouse.path) <= 4 * len(mouse.grid.squares)
    return has_finished(attempt) and says_stuck(attempt) and is_early


def carries_on_after_saying_so(attempt: Attempt) -> bool:
    return says_stuck(attempt) and (attempt.mouse.reached or went_on_and_on(attempt))


STEP = CourseStep(
    name="island-maze",
    title=msg("The island"),
    text=TEXT,
    example=case(ISLAND),
    starter=STARTER,
    gives_away=["wall-follower"],
    checks=[
        shown(msg("It gives up on the island"), gives_up, case(ISLAND)),
        guard(shown(msg("It still solves mazes"), solves, case(FORKS), case(COMB))),
        fresh(msg("New islands"), gives_up, fresh_island, sizes=[3, 4]),
        guard(fresh(msg("New mazes"), solves, fresh_maze, sizes=[4, 7])),
    ],
    hints=[
        msg(
            "Each call of `step` makes one move. Which kind of loop repeats a set number of times?"
        ),
        msg(
            "If the mouse reaches the goal, the program is stopped there. So a line after the loop "
            "runs only if it has not."
        ),
        msg(
            "Work out `cells`, call `step()` under `for n in range(4 * cells):`, and end with "
            '`print("stuck")`, not indented.'
        ),
    ],
    answer=ANSWER,
    mistakes=[
        Mistake(
            msg(
                "The mouse gave up too soon. It walks in and out of dead ends, so it can need more "
                "moves than the maze has cells."
            ),
            gives_up_too_soon,
            example=[("4 * cells", "cells")],
        ),
        Mistake(
            msg("The program printed `stuck`, but then carried on. Print it once, after the loop."),
            carries_on_after_saying_so,
            example=[('print("stuck")', '    print("stuck")')],
        ),
    ],
)
