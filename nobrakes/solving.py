"""`nobrakes solve`: the solver with a clock, and its answers as text or JSON."""

import json
import time
from collections.abc import Callable, Sequence
from typing import NamedTuple

from engine.errors import InputError, located
from engine.maze import Maze
from engine.ricochet.rules import Position, Puzzle
from engine.ricochet.solver import DEFAULT_SECONDS, Limits, Outcome, Solver, Verdict
from engine.text import counted
from nobrakes import console


class _Answer(NamedTuple):
    verdict: Verdict
    at_least: int
    moves: list[str]

    def words(self) -> str:
        if self.verdict is Verdict.IMPOSSIBLE:
            return "no solution exists"
        if self.verdict is Verdict.STOPPED:
            return f"at least {counted(self.at_least, 'move')}; stopped at the time or memory limit"
        return f"{counted(len(self.moves), 'move')}: {' '.join(self.moves)}".removesuffix(": ")

    def fields(self) -> dict[str, object]:
        is_solved = self.verdict is Verdict.SOLVED
        return {
            "outcome": self.verdict,
            "length": len(self.moves) if is_solved else None,
            "moves": self.moves,
            "optimal": is_solved,
            "at_least": None if self.verdict is Verdict.IMPOSSIBLE else self.at_least,
        }


def solve_in_time(solver: Solver, position: Position, seconds: float = DEFAULT_SECONDS) -> Outcome:
    deadline = time.monotonic() + seconds
    outcome = solver.solve(position, Limits(lambda: time.monotonic() > deadline, lambda bound: console.progress(f"At least {bound} moves")))
    console.progress("")
    return outcome


def solve_each(
    arguments: Sequence[str], read: Callable[[str], Puzzle | Maze], seconds: float, *, as_json: bool
) -> int:
    status = 0
    for source in arguments:
        started = time.monotonic()
        try:
            with located(console.shortened(source)):
                puzzle = read(source)
        except InputError as error:
            console.complain(error)
            status = console.BAD_INPUT
            continue
        answer = _answer(puzzle, seconds)
        if as_json:
            taken = round(time.monotonic() - started, 4)
            console.result(json.dumps({"source": source, **answer.fields(), "seconds": taken}))
        else:
            rule = " (turn rule)" if isinstance(puzzle, Puzzle) and puzzle.turn_rule else ""
            console.result(
                console.printable(f"{console.shortened(source)}{rule}: {answer.words()}")
            )
    return status


def _answer(puzzle: Puzzle | Maze, seconds: float) -> _Answer:
    if isinstance(puzzle, Puzzle):
        outcome = solve_in_time(Solver(puzzle), puzzle.start, seconds)
        return _Answer(outcome.verdict, outcome.at_least, list(map(str, outcome.moves)))
    route = puzzle.shortest_route(puzzle.start)
    if route is None:
        return _Answer(Verdict.IMPOSSIBLE, 0, [])
    return _Answer(Verdict.SOLVED, len(route), [step.letter for step in route])
