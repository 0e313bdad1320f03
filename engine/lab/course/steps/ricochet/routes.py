"""Cases for a solver, and what every solver is judged on: its route, and what it expanded."""

from collections.abc import Sequence
from functools import lru_cache

from engine.errors import IllegalMoveError
from engine.grid import Square
from engine.lab.course.attempt import Attempt
from engine.lab.course.model import Case, Expected, Fault, Stage
from engine.lab.course.steps.ricochet import survey
from engine.lab.course.steps.ricochet.notation import move_in, written
from engine.lab.course.values import as_code
from engine.lab.course.worlds.board import Robots, puzzle_from
from engine.messages import msg, plural, sentences
from engine.ricochet import Move, Puzzle, solve

CALL = "solve(board)"
LEAST_SECONDS = 0.1
POSITIONS_A_SECOND = 2000  # A plain solver is over five times as quick.

NO_SEARCH = Fault(msg("Get each position's moves from `board.moves`, so that they can be counted."))


def case(layout: str, positions: int) -> Case:
    """`positions` is as many as a right search could expand. One that runs away is soon ended."""
    questions = 4 * len(puzzle_from(layout).board.grid.squares)
    seconds = LEAST_SECONDS + positions / POSITIONS_A_SECOND
    return Case(Stage.BOARD, layout, CALL, most_steps=positions + questions, seconds=seconds)


@lru_cache(maxsize=16)
def best_route(puzzle: Puzzle) -> Sequence[Move]:
    return solve(puzzle).moves


def fewest_moves(attempt: Attempt) -> int:
    return len(best_route(attempt.board.puzzle))


def route_in(value: object) -> list[Move] | None:
    if not isinstance(value, list | tuple):
        return None
    moves = [move for part in value if (move := move_in(part))]
    return moves if len(moves) == len(value) else None


def route_fault(attempt: Attempt, fewest: int) -> Fault | None:
    puzzle, route = attempt.board.puzzle, route_in(attempt.value)
    if route is None:
        problem = msg(
            '`solve` must return a list of moves, such as `[(1, "up"), (0, "left")]`, '
            "but it returned {value}.",
            value=as_code(attempt.value),
        )
    elif not (problem := _why_it_fails(attempt, route)):
        if len(route) == fewest:
            return None
        problem = plural(
            "Your route works, but it takes {count} move.",
            "Your route works, but it takes {count} moves.",
            len(route),
        )
    best = best_route(puzzle)
    moves = ", ".join(f"{move.robot} {move.direction.word}" for move in best)
    right = msg("The fewest moves are {fewest}: {moves}.", fewest=fewest, moves=moves)
    return Fault(sentences(problem, right), _drawn(puzzle, best))


def search_fault(attempt: Attempt) -> Fault | None:
    """Asks for a shortest route, from a search that expands each position once."""
    if fault := route_fault(attempt, fewest_moves(attempt)):
        return fault
    expanded = attempt.board.expanded
    if not expanded:
        return NO_SEARCH
    if repeats_positions(attempt):
        return Fault(
            msg(
                "Your route is right, but you expanded {expanded} positions, "
                "and only {different} of them were different.",
                expanded=len(expanded),
                different=len(set(expanded)),
            )
        )
    return None


def spare_expansions(attempt: Attempt) -> int:
    """A solver may meet the start again, and look once more along its route to name the moves."""
    return fewest_moves(attempt) + 1


def repeats_positions(attempt: Attempt) -> bool:
    expanded = attempt.board.expanded
    return len(expanded) - len(set(expanded)) > spare_expansions(attempt)


def is_too_long(attempt: Attempt) -> bool:
    route = route_in(attempt.value)
    if not route or _why_it_fails(attempt, route):
        return False
    return len(route) > fewest_moves(attempt)


def moves_when_offered(attempt: Attempt, key: survey.Key) -> dict[Robots, int]:
    """For each key that the search was offered, the moves of the first route that led to it."""
    moves = {key(attempt.board.puzzle.robots): 0}
    for robots in attempt.board.expanded:
        if key(robots) in moves:
            for after in survey.positions_after(attempt.board.grid, robots):
                moves.setdefault(key(after), moves[key(robots)] + 1)
    return moves


def _why_it_fails(attempt: Attempt, route: Sequence[Move]) -> str:
    puzzle, name = attempt.board.puzzle, attempt.board.place_name
    position = puzzle.start
    for number, move in enumerate(route, 1):
        try:
            position = puzzle.after(position, move)
        except IllegalMoveError:
            return msg(
                "Move {number} of your route, `{move}`, cannot be made.",
                number=number,
                move=written(move),
            )
    if puzzle.is_solved(position):
        return ""
    red, goal = name(position.robots[0]), name(puzzle.goal.square)
    return msg("Your route leaves red on {square}, but the goal is {goal}.", square=red, goal=goal)


def _drawn(puzzle: Puzzle, route: Sequence[Move]) -> Expected:
    """Red's way is a line, and each helper's stop is a ring."""
    position, red, helpers = puzzle.start, [puzzle.robots[0]], list[Square]()
    for move in route:
        position = puzzle.after(position, move)
        (helpers if move.robot else red).append(position.robots[move.robot])
    return Expected(route=tuple(red), squares=tuple(helpers))
