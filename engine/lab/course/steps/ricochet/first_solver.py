"""Breadth-first search, with positions where a maze had cells."""

from engine.errors import IllegalMoveError
from engine.lab.course.attempt import Attempt
from engine.lab.course.checks import fresh, shown
from engine.lab.course.model import Case
from engine.lab.course.step import CourseStep, Mistake
from engine.lab.course.steps.ricochet import boards, routes, survey
from engine.messages import msg
from engine.seeded_random import SeededRandom

TEXT = msg("""
This puzzle is a maze in disguise. Each position is a cell, and the moves lead to its neighbours. So
breadth-first search finds the fewest moves.

From now on the board lists the moves for you, just as your `moves` did. Each call expands one
position.

    pairs = board.moves(position)
    for move, after in pairs:
        print(move, after)

The first position is `board.start`. A position wins if red, `position[0]`, is on `board.goal`. Each
position needs a route of its own, and `+` joins two lists into a new one:

    longer = route + [move]

Write `solve`, which returns a shortest list of moves, such as `[(1, "up"), (0, "left")]`. Take
positions from the queue until a move wins, and keep each one's route in `routes`. Use
`board.moves`, and expand no position twice. The board shows how many moves red needs to reach each
square.
""")

STARTER = """\
from collections import deque


def solve(board):
    # This has the moves that lead to each position seen.
    routes = {board.start: []}
    queue = deque([board.start])
    # Take positions from the queue until a move wins.
    return []
"""

ANSWER = """\
from collections import deque


def solve(board):
    routes = {board.start: []}
    queue = deque([board.start])
    while queue:
        position = queue.popleft()
        for move, after in board.moves(position):
            if after not in routes:
                routes[after] = routes[position] + [move]
                if after[0] == board.goal:
                    return routes[after]
                queue.append(after)
"""

WITH_A_HELPER = routes.case("r1-ayfbbqcuiaeacte2fqabwbdc", positions=150)
TWO_HELPERS = routes.case("r1-ayfuiaqiicaieuqjcmqnmszg", positions=400)


def fresh_case(random: SeededRandom, side: int) -> Case:
    positions = 100 * (side - 2)
    search = boards.random_search(random, side, survey.exact, positions, needs_a_helper)
    return routes.case(search.layout, positions)


def needs_a_helper(search: boards.Search) -> bool:
    """Red cannot get there so soon while the others stand still."""
    positions = {search.start}
    for _ in range(search.fewest):
        afters = (
            after for each in positions for after in survey.positions_after(search.grid, each)
        )
        positions = {after for after in afters if after[1:] == search.start[1:]}
        if any(red == search.goal for red, *_ in positions):
            return False
    return search.fewest >= 3


def knows_only_reds_square(attempt: Attempt) -> bool:
    reds = [red for red, *_ in attempt.board.expanded]
    is_unsolved = attempt.value in (None, []) or routes.is_too_long(attempt)
    return is_unsolved and len(reds) > 2 and len(set(reds)) == len(reds)


def expands_only_the_start(attempt: Attempt) -> bool:
    expanded = attempt.board.expanded
    return len(expanded) > 1 and set(expanded) == {attempt.board.puzzle.robots}


def goes_deep_first(attempt: Attempt) -> bool:
    moves = routes.moves_when_offered(attempt, survey.exact)
    return [moves.get(robots) for robots in attempt.board.expanded[:3]] == [0, 1, 2]


def misses_the_win(attempt: Attempt) -> bool:
    """It searched on from a position that had won, and found no route."""
    goal = attempt.board.puzzle.goal.square
    return attempt.value in (None, []) and any(
        red == goal for red, *_ in attempt.board.expanded[:-1]
    )


def lets_a_helper_win(attempt: Attempt) -> bool:
    puzzle = attempt.board.puzzle
    position = puzzle.start
    try:
        for move in routes.route_in(attempt.value) or []:
            position = puzzle.after(position, move)
    except IllegalMoveError:
        return False
    return position != puzzle.start and puzzle.goal.square in position.robots[1:]


def shares_one_route(attempt: Attempt) -> bool:
    """Its route begins with every move that can be made from the start."""
    puzzle, route = attempt.board.puzzle, routes.route_in(attempt.value) or []
    first_moves = {move for move, _ in puzzle.options(puzzle.start)}
    return set(route[: len(first_moves)]) == first_moves


STEP = CourseStep(
    name="first-solver",
    title=msg("A solver"),
    text=TEXT,
    example=WITH_A_HELPER,
    starter=STARTER,
    checks=[
        shown(msg("With a helper"), routes.search_fault, WITH_A_HELPER),
        shown(msg("Two helpers"), routes.search_fault, TWO_HELPERS),
        fresh(msg("New puzzles"), routes.search_fault, fresh_case, sizes=[4, 5, 6]),
    ],
    hints=[
        msg(
            "Take the oldest position with `queue.popleft()`, and loop over "
            "`board.moves(position)`."
        ),
        msg("A position is new if it is not in `routes`. Only a new one joins the queue."),
        msg(
            "The route to a new position is `routes[position] + [move]`. Store it, and return it "
            "if `after[0] == board.goal`."
        ),
    ],
    answer=ANSWER,
    mistakes=[
        Mistake(
            msg(
                "You expanded only the start, again and again. Give `board.moves` the position "
                "that came from the queue."
            ),
            expands_only_the_start,
            example=[("moves(position)", "moves(board.start)")],
        ),
        Mistake(
            msg(
                "You never tried two positions with red on the same square. A helper's move makes "
                "a new position, even though red has not moved."
            ),
            knows_only_reds_square,
            example=[("after not in routes", "after[0] not in [seen[0] for seen in routes]")],
        ),
        Mistake(
            msg(
                "You went two moves deep before you had tried every first move. Which end of the "
                "queue do you take from?"
            ),
            goes_deep_first,
            example=[("popleft()", "pop()")],
        ),
        Mistake(
            msg(
                "The same position joined the queue more than once. Mark it as seen when it joins, "
                "and not when it leaves."
            ),
            routes.repeats_positions,
            example=[
                ("    while queue:\n", "    seen = set()\n    while queue:\n"),
                ("        for move,", "        seen.add(position)\n        for move,"),
                ("after not in routes", "after not in seen"),
                ("routes[after] = routes[position] + [move]", "route = routes[position] + [move]"),
                ("if after[0]", "routes.setdefault(after, route)\n                if after[0]"),
            ],
        ),
        Mistake(
            msg(
                "Red reached the goal, but your search went on. `board.goal` is one square, so "
                "compare it with red's square, and return the route."
            ),
            misses_the_win,
            example=[("after[0] == board.goal", "after == board.goal")],
        ),
        Mistake(
            msg("Your route brings a helper to the goal. Only red, robot 0, can win."),
            lets_a_helper_win,
            example=[("after[0] == board.goal", "board.goal in after")],
        ),
        Mistake(
            msg(
                "Your route holds every move that you tried, so the positions share one list. "
                "`append` changes a list, but `+` makes a new one."
            ),
            shares_one_route,
            example=[("[position] + [move]", "[position]; routes[after].append(move)")],
        ),
    ],
)
