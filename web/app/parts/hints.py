"""What has been asked of the solver about one state of a game. Each hint gives away more."""

from engine.ricochet.hints import Hint
from engine.ricochet.rules import Move, RicochetGame
from web.app.core.solver_client import Search, SolverClient
from web.app.core.view import Status
from web.words import ricochet as words


class Hints:
    def __init__(
        self, solver: SolverClient, game: RicochetGame, *, is_to_watch: bool = False
    ) -> None:
        self._solver, self.game, self.is_to_watch = solver, game, is_to_watch
        self.level, self._is_due = Hint.ROUTE if is_to_watch else Hint.NONE, is_to_watch

    def ask(self) -> None:
        self.level, self._is_due = self.level if self._is_due else self.level.following, True

    def newly_answered(self) -> tuple[Move, ...] | None:
        """Once for each asking: a best route, which is empty if none was found."""
        if not self._is_due or (outcome := self._search().outcome) is None:
            return None
        self._is_due = False
        return outcome.moves

    def next_move(self) -> Move | None:
        outcome = self._search().outcome if self.level >= Hint.NEXT_MOVE else None
        return outcome.moves[0] if outcome and outcome.moves else None

    def status(self) -> Status | None:
        search = self._search() if self.level else None
        return search and Status(words.hint(self.level, *search), is_complaint=search.has_failed)

    def _search(self) -> Search:
        return self._solver.search(self.game.puzzle, self.game.position)
