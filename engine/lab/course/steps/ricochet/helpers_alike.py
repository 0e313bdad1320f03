"""Helpers are interchangeable, so positions that differ only in their order share a key."""

from engine.errors import IllegalMoveError
from engine.lab.course.attempt import Attempt
from engine.lab.course.checks import fresh, shown
from engine.lab.course.model import Case, Fault
from engine.lab.course.step import CourseStep, Mistake
from engine.lab.course.steps.ricochet import boards, routes, survey
from engine.lab.course.worlds.board import Robots
from engine.messages import msg
from engine.seeded_random import SeededRandom

TEXT = msg("""
Only red has to reach the goal. The other robots are helpers, and one blocks as well as another. If
two helpers swap squares, the puzzle is no different, yet your solver searches it all over again.

Give such twins the same key, and remember keys instead of positions. Sorting puts squares in one
order, however they began:

    position[1:]     # all but red
    sorted([(4, 2), (0, 3)])
    # [(0, 3), (4, 2)]

Change `key`, so that it returns a pair: red's square, and a tuple of the helpers' squares in order.
`solve` must still return a shortest route, with the robots' real numbers, and must expand no two
twins.
""")

SOLVE = """\
def solve(board):
    seen = {key(board.start)}
    queue = deque([(board.start, [])])
    while queue:
        position, route = queue.popleft()
        for move, after in board.moves(position):
            if after[0] == board.goal:
                return route + [move]
            if key(after) not in seen:
                seen.add(key(after))
                queue.append((after, route + [move]))
"""

KEY = """\
def key(position):
    helpers = sorted(position[1:])
    return (position[0], tuple(helpers))
"""

STARTER = f"""\
from collections import deque


def key(position):
    # Return the same tuple for positions that are twins.
    return position


{SOLVE}"""

ANSWER = f"""\
from collections import deque


{KEY}

{SOLVE}"""

TWO_HELPERS = routes.case("r1-aueabbaryfhxcbma6yk5a", positions=500)
THREE_HELPERS = routes.case("r1-auebjabkafxzdfqoacvcdgi", positions=1200)

FRESH_POSITIONS = 700


def fresh_case(random: SeededRandom, side: int) -> Case:
    key = survey.helpers_sorted
    search = boards.random_search(random, side, key, FRESH_POSITIONS, has_many_twins)
    return routes.case(search.layout, FRESH_POSITIONS)


def has_many_twins(search: boards.Search) -> bool:
    """A search with no key meets too many, even in the layers that it cannot help expanding."""
    plain = survey.layers(search.grid, search.start, survey.exact)
    twins = sum(
        len(every) - len(keys) for keys, every in zip(search.layers[:-2], plain, strict=False)
    )
    return twins > search.fewest + 1


def judge(attempt: Attempt) -> Fault | None:
    if fault := routes.search_fault(attempt):
        return fault
    expanded, name = attempt.board.expanded, attempt.board.place_name
    first_with: dict[Robots, Robots] = {}
    twins = [
        (first, robots)
        for robots in dict.fromkeys(expanded)
        if (first := first_with.setdefault(survey.helpers_sorted(robots), robots)) != robots
    ]
    if len(twins) <= routes.spare_expansions(attempt):
        return None
    one, other = (", ".join(map(name, robots)) for robots in twins[0])
    return Fault(
        msg(
            "Your route is right, but you expanded {expanded} positions where "
            "{enough} would do. For example, `({one})` and `({other})` are twins.",
            expanded=len(expanded),
            enough=len(first_with),
            one=one,
            other=other,
        )
    )


def renumbers_the_helpers(attempt: Attempt) -> bool:
    """The route would work if the helpers were sorted after each move."""
    puzzle, route = attempt.board.puzzle, routes.route_in(attempt.value)
    if not route or not routes.route_fault(attempt, len(route)):
        return False
    for start in (puzzle.robots, survey.helpers_sorted(puzzle.robots)):
        position = puzzle.start._replace(robots=start)
        try:
            for move in route:
                robots = puzzle.after(position, move).robots
                position = position._replace(robots=survey.helpers_sorted(robots))
        except IllegalMoveError:
            continue
        if puzzle.is_solved(position):
            return True
    return False


def takes_red_for_a_helper(attempt: Attempt) -> bool:
    """It passed over positions, but only those whose squares it had seen in another order."""
    expanded = attempt.board.expanded
    moves = routes.moves_when_offered(attempt, survey.helpers_sorted)
    keys = {survey.helpers_sorted(robots) for robots in expanded}
    deepest = max((moves.get(key, 0) for key in keys), default=0)
    passed_over = [key for key, count in moves.items() if count < deepest and key not in keys]
    squares = {frozenset(robots) for robots in expanded}
    return bool(passed_over) and all(frozenset(key) in squares for key in passed_over)


def leaves_red_out(attempt: Attempt) -> bool:
    """It was offered moves by red, but never searched on from one."""
    expanded = attempt.board.expanded
    return len(expanded) > 2 and len({red for red, *_ in expanded}) == 1


STEP = CourseStep(
    name="helpers-alike",
    title=msg("Helpers are alike"),
    text=TEXT,
    example=TWO_HELPERS,
    starter=STARTER,
    gives_away=["first-solver"],
    checks=[
        shown(msg("Two helpers"), judge, TWO_HELPERS),
        shown(msg("Three helpers"), judge, THREE_HELPERS),
        fresh(msg("New puzzles"), judge, fresh_case, sizes=[4, 4]),
    ],
    hints=[
        msg("Red is not like the others. Keep it first, and sort only the rest."),
        msg(
            "`sorted` returns a list, and a list cannot go in a set. `tuple` turns it into a tuple."
        ),
        msg("Return `(position[0], tuple(sorted(position[1:])))`."),
    ],
    answer=ANSWER,
    mistakes=[
        Mistake(
            msg(
                "Your route names the wrong helpers. Sorting changes the robots' numbers, so use "
                "the key only to tell what has been seen, and make moves on the real position."
            ),
            renumbers_the_helpers,
            example=[("append((after,", "append(((after[0], *sorted(after[1:])),")],
        ),
        Mistake(
            msg(
                "You skipped positions in which red and a helper had swapped squares. Those are "
                "not twins, because only red can win."
            ),
            takes_red_for_a_helper,
            example=[("(position[0], tuple(helpers))", "tuple(sorted(position))")],
        ),
        Mistake(
            msg(
                "Red never moved in your search. If the key leaves out red's square, every move "
                "by red seems to have been seen."
            ),
            leaves_red_out,
            example=[("(position[0], tuple(helpers))", "tuple(helpers)")],
        ),
    ],
)
