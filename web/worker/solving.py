"""The solver's worker. `web.app.core.solver_client` is the other end."""

import time
from collections.abc import Callable
from functools import lru_cache
from typing import assert_never

from engine.game import Game
from engine.ricochet.dealing import GRADES, deal_rated
from engine.ricochet.formats import link
from engine.ricochet.hints import first_slip
from engine.ricochet.solver import DEFAULT_SECONDS, Limits, Solver
from engine.seeded_random import SeededRandom
from web.protocol import solver as protocol
from web.protocol.wire import Post, encode

SECONDS = 2 * DEFAULT_SECONDS  # Python takes about twice as long in a browser


def handle(text: str, post: Post, _heartbeat: object) -> None:
    def send(reply: protocol.Reply) -> None:
        post(encode(reply))

    send(protocol.Begun())
    send(_answer(protocol.read_job(text), lambda bound: send(protocol.Progress(bound))))


def _answer(job: protocol.Job, on_progress: Callable[[int], None]) -> protocol.Answer:
    deadline = time.monotonic() + SECONDS

    def is_late() -> bool:
        return time.monotonic() > deadline

    match job:
        case protocol.Solve(code, position, lists_all=True):
            return protocol.Listed(_solver(code).routes(position, Limits(is_late)))
        case protocol.Solve(code, position):
            return protocol.Solved(_solver(code).solve(position, Limits(is_late, on_progress)))
        case protocol.Review(code, moves, fewest):
            game = link.read_code(code).play(*moves)
            return protocol.Reviewed(first_slip(game, fewest, _solver(code), is_late))
        case protocol.Deal(grade, robot_count, seed, barriers):
            random, lengths = SeededRandom(seed), GRADES[grade].lengths
            puzzle, fewest = deal_rated(random, lengths, robot_count, barriers=barriers)
            return protocol.Dealt(link.write(Game.begin(puzzle)), fewest)
        case _:
            assert_never(job)


@lru_cache(maxsize=1)
def _solver(code: str) -> Solver:
    """Kept, so that the next question about the puzzle finds its tables ready."""
    return Solver(link.read_code(code).puzzle)
