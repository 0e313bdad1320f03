"""The solver's worker. `web.app.core.solver_client` is the other end."""

import time
from collections.abc import Callable
from functools import lru_cache
from typing import assert_never

from engine.ricochet.formats import link
from engine.ricochet.learning.choosing import deal_for
from engine.ricochet.learning.hints import SECONDS_FOR_IDEAS, ideas_to_hint
from engine.ricochet.learning.review import review
from engine.ricochet.solver import DEFAULT_SECONDS, SearchLimits, Solver
from engine.seeded_random import SeededRandom
from engine.wire import Post, encode
from web.protocol import solver as protocol

SECONDS = 2 * DEFAULT_SECONDS  # Python takes about twice as long in a browser


def handle(text: str, post: Post) -> None:
    def send(reply: protocol.SolverReply) -> None:
        post(encode(reply))

    send(protocol.Started())
    send(_answer(protocol.read_job(text), lambda bound: send(protocol.Bound(bound))))


def _answer(job: protocol.SolverJob, on_progress: Callable[[int], None]) -> protocol.SolverAnswer:
    is_late = _late_after(SECONDS)
    match job:
        case protocol.Solve(code, position, lists_all=True):
            return protocol.Listed(_solver(code).routes(position, SearchLimits(is_late)))
        case protocol.Solve(code, position):
            return protocol.Solved(
                _solver(code).solve(position, SearchLimits(is_late, on_progress))
            )
        case protocol.Study(code, position, route):
            limits = SearchLimits(_late_after(SECONDS_FOR_IDEAS))
            return protocol.Studied(ideas_to_hint(_solver(code), position, route, limits))
        case protocol.Judge(code, moves, fewest):
            game = link.read_code(code).play(*moves)
            return protocol.Reviewed(review(game, fewest, _solver(code), is_late))
        case protocol.Deal(wish, seed):
            if (dealt := deal_for(wish, SeededRandom(seed))) is None:
                return protocol.NewPuzzle(None)
            return protocol.NewPuzzle((link.PUZZLE_CODEC.write(dealt.puzzle), dealt.assessment))
        case _:
            assert_never(job)


def _late_after(seconds: float) -> Callable[[], bool]:
    deadline = time.monotonic() + seconds
    return lambda: time.monotonic() > deadline


@lru_cache(maxsize=1)
def _solver(code: str) -> Solver:
    """Kept, so that the next question about the puzzle finds its tables ready."""
    return Solver(link.read_code(code).puzzle)
