"""Answering the page's jobs. `web.ricochet.solver_client` is the other end."""

from collections.abc import Callable
from functools import lru_cache
from typing import assert_never

from engine.ricochet.formats import link
from engine.ricochet.learning.choosing import deal_for
from engine.ricochet.learning.hints import SECONDS_FOR_IDEAS, ideas_to_hint
from engine.ricochet.learning.review import review
from engine.ricochet.solver import DEFAULT_SECONDS, SearchLimits, Solver
from engine.ricochet.worker import jobs
from engine.seeded_random import SeededRandom
from engine.wire import Post, encode

SECONDS = 2 * DEFAULT_SECONDS  # Python takes about twice as long in a browser


def handle(text: str, post: Post, clock: Callable[[], float]) -> None:
    def send(reply: jobs.SolverReply) -> None:
        post(encode(reply))

    send(jobs.Started())
    send(_answer(jobs.read_job(text), lambda bound: send(jobs.Bound(bound)), clock))


def _answer(
    job: jobs.SolverJob, on_progress: Callable[[int], None], clock: Callable[[], float]
) -> jobs.SolverAnswer:
    is_late = _late_after(SECONDS, clock)
    match job:
        case jobs.Solve(code, position, lists_all=True):
            return jobs.Listed(_solver(code).routes(position, SearchLimits(is_late)))
        case jobs.Solve(code, position):
            return jobs.Solved(_solver(code).solve(position, SearchLimits(is_late, on_progress)))
        case jobs.Study(code, position, route):
            limits = SearchLimits(_late_after(SECONDS_FOR_IDEAS, clock))
            return jobs.Studied(ideas_to_hint(_solver(code), position, route, limits))
        case jobs.Judge(code, moves, fewest):
            game = link.read_code(code).play(*moves)
            return jobs.Reviewed(review(game, fewest, _solver(code), is_late))
        case jobs.Deal(wish, seed):
            if (dealt := deal_for(wish, SeededRandom(seed))) is None:
                return jobs.NewPuzzle(None)
            return jobs.NewPuzzle((link.PUZZLE_CODEC.write(dealt.puzzle), dealt.assessment))
        case _:
            assert_never(job)


def _late_after(seconds: float, clock: Callable[[], float]) -> Callable[[], bool]:
    deadline = clock() + seconds
    return lambda: clock() > deadline


@lru_cache(maxsize=1)
def _solver(code: str) -> Solver:
    """The solver is kept, so that the next question about the puzzle finds its tables ready."""
    return Solver(link.read_code(code).puzzle)
