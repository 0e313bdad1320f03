"""What has been asked of the solver about one state of a game. Each hint gives away more."""

from engine.grid import Square
from engine.ricochet.learning import hints
from engine.ricochet.learning.help_log import LADDER, Help
from engine.ricochet.learning.hints import Hint
from engine.ricochet.learning.ideas import Ideas, of_route
from engine.ricochet.rules import Move, RicochetGame
from engine.ricochet.worker.jobs import Solve, Studied, Study
from web.ricochet import words
from web.ricochet.solver_client import SearchState, SolverClient
from web.shell.screen import Status


class Hints:
    def __init__(
        self, solver: SolverClient, game: RicochetGame, *, is_to_watch: bool = False
    ) -> None:
        self._solver, self.game, self.is_to_watch = solver, game, is_to_watch
        self.level, self._is_due = Hint.ROUTE if is_to_watch else Hint.NONE, is_to_watch

    @property
    def given(self) -> tuple[Help, ...]:
        if self.is_to_watch:
            return (Help.ROUTE,)
        return self._given_at(self.level)

    @property
    def coming(self) -> tuple[Help, ...]:
        """What one more press would give. It is empty unless a hint is on show."""
        return self._given_at(self.level.following) if self.level and self._route() else ()

    def ask(self) -> None:
        if not self._is_due:  # Asking again before the answer has come gives nothing more away.
            self.level = self.level.following
        self._is_due = True

    def want_answers(self) -> None:
        if self.level:
            self._solver.want(Solve.of(self.game.puzzle, self.game.position))
            self._solver.want(self._study())

    def newly_answered(self) -> tuple[Move, ...] | None:
        """Returns a best route once for each asking. It is empty if none was found."""
        if not self._is_due or (outcome := self._search().outcome) is None:
            return None
        self._is_due = False
        return outcome.moves

    def key_square(self) -> Square | None:
        route = self._route() if self.level is Hint.SQUARE else ()
        return hints.key_square(self.game, route).square if route else None

    def next_move(self) -> Move | None:
        route = self._route() if self.level >= Hint.NEXT_MOVE else ()
        return route[0] if route else None

    def status(self, *, tells_length: bool) -> Status | None:
        if not self.level:
            return None
        (outcome, at_least, has_failed), hinted = self._search(), self._ideas()
        if outcome is None or hinted is None:
            waiting = words.no_hint_yet(at_least if tells_length else 0, has_failed=has_failed)
            return Status(waiting, is_complaint=has_failed)
        text = hints.hint_text(self.game, outcome, self.level, hinted, tells_length=tells_length)
        return Status(text, seen=self._seen(outcome.moves))

    def _given_at(self, level: Hint) -> tuple[Help, ...]:
        is_only_move = level >= Hint.NEXT_MOVE and not self.game.moves and len(self._route()) == 1
        return LADDER if is_only_move else LADDER[:level]

    def _seen(self, route: tuple[Move, ...]) -> str | None:
        """The board marks a hinted square, and the route player spells a route."""
        if route and self.level is Hint.SQUARE:
            return hints.key_square_text(hints.key_square(self.game, route), words.MARKED_SQUARE)
        return words.route_hinted(len(route)) if route and self.level is Hint.ROUTE else None

    def _ideas(self) -> Ideas | None:
        if (study := self._study()) is None:
            return ()
        if self._solver.has_failed(study):
            return of_route(self.game.puzzle, study.route, study.position)
        answer = self._solver.answer(study)
        return answer.ideas if isinstance(answer, Studied) else None

    def _study(self) -> Study | None:
        route = self._route() if self.level is Hint.IDEA else ()
        return Study.of(self.game, route) if route else None

    def _route(self) -> tuple[Move, ...]:
        outcome = self._search().outcome
        return outcome.moves if outcome else ()

    def _search(self) -> SearchState:
        return self._solver.search(self.game.puzzle, self.game.position)
