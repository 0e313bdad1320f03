"""The solver's jobs. `web.app.oracle` is the other end."""

import time
from collections.abc import Callable

from engine.ricochet import read_puzzle, write_puzzle
from engine.ricochet.dealing import GRADES, deal_rated
from engine.ricochet.formats import read_game
from engine.ricochet.hints import first_slip
from engine.ricochet.rules import Position
from engine.ricochet.solver import DEFAULT_SECONDS, solve
from engine.seeded_random import SeededRandom
from web.worker.jobs import Message, Send

SECONDS = 2 * DEFAULT_SECONDS  # Python takes about twice as long in a browser


def answer(job: Message, send: Send) -> None:
    send({"begun": True})
    deadline = time.monotonic() + SECONDS

    def is_late() -> bool:
        return time.monotonic() > deadline

    if job["job"] == "solve":
        send(_solve(job, send, is_late))
    elif job["job"] == "review":
        send({"slip": first_slip(read_game(job["game"]), job["fewest"], is_late)})
    else:
        lengths = GRADES[job["grade"]].lengths
        puzzle, fewest = deal_rated(SeededRandom(job["seed"]), lengths, job["robot_count"])
        send({"puzzle": write_puzzle(puzzle, "link"), "fewest": fewest})


def _solve(job: Message, send: Send, is_late: Callable[[], bool]) -> Message:
    outcome = solve(
        read_puzzle(job["puzzle"]),
        Position(tuple(job["robots"]), tuple(job["axes"])),
        should_stop=is_late,
        on_progress=lambda bound: send({"progress": bound}),
    )
    moves = [str(move) for move in outcome.moves]
    return {"verdict": outcome.verdict, "at_least": outcome.at_least, "moves": moves}
