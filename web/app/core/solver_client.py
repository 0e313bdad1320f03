"""The solver's worker, as the page sees it.

Each showing of a screen asks for what it needs, most urgent first, and gets what is known so far.
Answers are filed under their jobs, so one for an earlier position can never be shown for this one.
"""

from typing import NamedTuple

from engine.ricochet.formats import link
from engine.ricochet.learning.choosing import Assessed
from engine.ricochet.learning.ideas import Ideas, of_route
from engine.ricochet.learning.review import Review
from engine.ricochet.puzzles.dealing import Rated
from engine.ricochet.rules import Move, Position, Puzzle, RicochetGame
from engine.ricochet.solver import Outcome, Routes, Verdict, along_route
from engine.wire import WORKER_ATTEMPTS, Crashed, Worker, encode
from web.app.core.host import Host
from web.protocol import solver as protocol
from web.words import workers as words

GRACE_SECONDS = 0.8  # most jobs end sooner than a new worker could start
ANSWERS_KEPT = 400


class SearchState(NamedTuple):
    outcome: Outcome | None
    at_least: int  # as far as a search that is under way has got
    has_failed: bool


class SolverClient:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._worker: Worker | None = None
        self._wanted: list[protocol.SolverJob] = []
        self._answers: dict[protocol.SolverJob, protocol.SolverAnswer] = {}
        self._failures: dict[protocol.SolverJob, str] = {}  # their causes
        self._fewest: dict[str, int] = {}  # of puzzles that came with the figure
        self._running: protocol.SolverJob | None = None
        self._begun_at: float | None = None
        self._at_least = self._crashes = 0
        self.failure = ""  # the cause, if something that is shown has failed

    def search(self, puzzle: Puzzle, position: Position | None = None) -> SearchState:
        job = protocol.Solve(_code(puzzle), position or puzzle.start)
        answer = self._ask(job)
        outcome = answer.outcome if isinstance(answer, protocol.Solved) else None
        return SearchState(outcome, self._at_least * (job == self._running), job in self._failures)

    def fewest(self, puzzle: Puzzle) -> int | None:
        if known := self._fewest.get(_code(puzzle)):
            return known
        outcome = self.search(puzzle).outcome
        return outcome.at_least if outcome and outcome.verdict is Verdict.SOLVED else None

    def routes(self, puzzle: Puzzle, position: Position) -> Routes | None:
        answer = self._ask(protocol.Solve(_code(puzzle), position, lists_all=True))
        return answer.routes if isinstance(answer, protocol.Listed) else None

    def note(self, rated: Rated) -> None:
        self._fewest[_code(rated.puzzle)] = rated.fewest

    def ideas(self, game: RicochetGame, route: tuple[Move, ...]) -> Ideas | None:
        """To hint at, given a shortest route from where the game stands."""
        answer = self._ask(job := protocol.Study(_code(game.puzzle), game.position, route))
        if job in self._failures:
            return of_route(game.puzzle, route, game.position)
        return answer.ideas if isinstance(answer, protocol.Studied) else None

    def review(self, game: RicochetGame, fewest: int) -> Review | None:
        answer = self._ask(protocol.Judge(_code(game.puzzle), game.moves, fewest))
        return answer.found if isinstance(answer, protocol.Reviewed) else None

    def dealt(self, order: protocol.Deal) -> Assessed | None:
        answer = self._ask(order)
        if not (isinstance(answer, protocol.NewPuzzle) and answer.found):
            return None
        code, assessment = answer.found
        return Assessed(link.PUZZLE_CODEC.read(code), assessment)

    def try_again(self) -> None:
        self._failures.clear()

    def begin_showing(self) -> None:
        self._wanted.clear()

    def end_showing(self) -> float | None:
        """Work on the first job that has no answer. Returns when to be called again, if need be."""
        self.failure = next(filter(None, map(self._failures.get, self._wanted)), "")
        job = next((job for job in self._wanted if job not in self._failures), None)
        if self._running and self._running != job:
            if self._begun_at is None or self._host.now() < self._begun_at + GRACE_SECONDS:
                return self._begun_at and self._begun_at + GRACE_SECONDS
            self._discard_worker()
        if job and not self._running:
            self._worker = self._worker or self._host.start_worker(self._hear, for_mice=False)
            self._running, self._begun_at, self._at_least = job, None, 0
            self._worker.send(encode(job))
        return None

    def _ask(self, job: protocol.SolverJob) -> protocol.SolverAnswer | None:
        if job not in self._answers:
            self._wanted.append(job)
        return self._answers.get(job)

    def _hear(self, text: str) -> None:
        job = self._running
        reply = protocol.read_reply(text)
        match reply:
            case Crashed() | None:
                self._discard_worker()
                self._crashes += job is not None
                if job and self._crashes >= WORKER_ATTEMPTS:
                    self._failures[job] = reply.cause if reply else words.CODE_FAILED
                    self._crashes = 0
            case protocol.Started():
                self._begun_at = self._host.now()
            case protocol.Bound(at_least):
                self._at_least = at_least
            case _:
                self._running, self._crashes = None, 0
                if job:
                    self._file(job, reply)

    def _file(self, job: protocol.SolverJob, answer: protocol.SolverAnswer) -> None:
        self._answers[job] = answer
        if isinstance(job, protocol.Solve) and isinstance(answer, protocol.Solved):
            puzzle = link.read_code(job.puzzle).puzzle
            for position, outcome in along_route(puzzle, job.position, answer.outcome.moves):
                self._answers[job._replace(position=position)] = protocol.Solved(outcome)
        for oldest in list(self._answers)[:-ANSWERS_KEPT]:
            del self._answers[oldest]

    def _discard_worker(self) -> None:
        if self._worker:
            self._worker.terminate()
        self._worker = self._running = None


def _code(puzzle: Puzzle) -> str:
    return link.identity(puzzle).text
