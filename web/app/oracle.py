"""The solver's worker, as the page sees it.

Screens say which questions they want answered now. Answers are filed under their questions, so one
that arrives for an earlier position can never be shown for the current one.
"""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from engine.game import Game
from engine.ricochet.dealing import Rated
from engine.ricochet.formats import read_puzzle, write_game, write_puzzle
from engine.ricochet.rules import Move, Position, Puzzle, RicochetGame, parse_move
from engine.ricochet.solver import Outcome, Verdict
from web.app.host import WORKER_ATTEMPTS, Host, Message, Worker

GRACE_SECONDS = 0.8  # most jobs end sooner than a new worker could start
ANSWERS_KEPT = 400


class Solve(NamedTuple):
    puzzle: Puzzle
    position: Position


class Review(NamedTuple):
    puzzle: Puzzle
    moves: tuple[Move, ...]
    fewest: int


class Deal(NamedTuple):
    grade: int
    robot_count: int
    seed: int


Question: TypeAlias = Solve | Review | Deal


class Oracle:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._worker: Worker | None = None
        self._answers: dict[Question, Outcome | Rated | int | None] = {}
        self._running: Question | None = None
        self._begun_at: float | None = None
        self._at_least = 0
        self._crashes = 0  # on the question that is running, or about to run again
        self._failures: dict[Question, str] = {}  # no answers, but the causes of there being none

    def outcome(self, question: Solve) -> Outcome | None:
        answer = self._answers.get(question)
        return answer if isinstance(answer, Outcome) else None

    def slip(self, question: Review) -> int | None:
        answer = self._answers.get(question)
        return answer if isinstance(answer, int) else None

    def dealt(self, question: Deal) -> Rated | None:
        answer = self._answers.get(question)
        return answer if isinstance(answer, Rated) else None

    def at_least(self, question: Solve) -> int:
        """The progress of a search that is under way."""
        return self._at_least if question == self._running else 0

    def failure(self, *questions: Question) -> str:
        """Why the solver gave up on one of these, if it did."""
        return next((cause for failed, cause in self._failures.items() if failed in questions), "")

    def try_again(self) -> None:
        self._failures.clear()

    def pursue(self, questions: Sequence[Question]) -> float | None:
        """Work on the first that has no answer. Returns the time to be called again, if need be."""
        unsettled = (q for q in questions if q not in self._answers and q not in self._failures)
        wanted = next(unsettled, None)
        if self._running is not None and self._running != wanted:
            if self._begun_at is None:
                return None
            if self._host.now() < self._begun_at + GRACE_SECONDS:
                return self._begun_at + GRACE_SECONDS
            self._discard_worker()
        if self._running is None and wanted is not None:
            self._worker = self._worker or self._host.start_worker(self._hear, for_mice=False)
            self._running, self._begun_at, self._at_least = wanted, None, 0
            self._worker.send(_job(wanted))
        return None

    def _hear(self, message: Message) -> None:
        question = self._running
        if "crashed" in message:
            self._discard_worker()
            self._crashes += question is not None
            if question is not None and self._crashes >= WORKER_ATTEMPTS:
                self._failures[question], self._crashes = str(message["crashed"]), 0
        elif "begun" in message:
            self._begun_at = self._host.now()
        elif "progress" in message:
            self._at_least = message["progress"]
        elif isinstance(question, Solve):
            moves = tuple(map(parse_move, message["moves"]))
            self._file(question, Outcome(Verdict(message["verdict"]), message["at_least"], moves))
            self._file_route(question, moves)
        elif isinstance(question, Review):
            self._file(question, message["slip"])
        elif question is not None:
            self._file(question, Rated(read_puzzle(message["puzzle"]), message["fewest"]))

    def _file(self, question: Question, answer: Outcome | Rated | int | None) -> None:
        self._answers[question], self._running, self._crashes = answer, None, 0
        if len(self._answers) > ANSWERS_KEPT:
            del self._answers[next(iter(self._answers))]

    def _file_route(self, question: Solve, moves: tuple[Move, ...]) -> None:
        """The rest of a shortest route is a shortest route, so following a hint costs no search."""
        puzzle, position = question
        for played, move in enumerate(moves[:-1], 1):
            position, rest = puzzle.after(position, move), moves[played:]
            self._file(Solve(puzzle, position), Outcome(Verdict.SOLVED, len(rest), rest))

    def _discard_worker(self) -> None:
        if self._worker:
            self._worker.terminate()
        self._worker = self._running = None


def _job(question: Question) -> Message:
    if isinstance(question, Solve):
        puzzle = write_puzzle(question.puzzle, "link")
        return {"job": "solve", "puzzle": puzzle, **question.position._asdict()}
    if isinstance(question, Review):
        game: RicochetGame = Game.begin(question.puzzle)
        code = write_game(game.play(*question.moves), "link")
        return {"job": "review", "game": code, "fewest": question.fewest}
    return {"job": "deal", **question._asdict()}
