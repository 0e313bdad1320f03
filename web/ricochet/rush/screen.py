"""Rush's addresses, and the screen of the latest run, which follows it from start to finish."""

from collections.abc import Sequence

from engine.addresses import Address
from engine.ricochet.rush import invitations
from engine.ricochet.rush.record import SavedRun
from engine.ricochet.rush.run import SECONDS_TO_SETTLE, Run
from web.ricochet.rush import review
from web.ricochet.rush.lobby import LobbyScreen
from web.ricochet.rush.race import Race
from web.ricochet.rush.results import SECONDS_TO_STOP, Results
from web.ricochet.rush.review import Review
from web.ricochet.rush.store import LATEST, RushStore
from web.ricochet.wing import Ricochet
from web.shell.actions import Action, FollowUp
from web.shell.context import Context
from web.shell.keys import Keys
from web.shell.screen import Display, Screen, Squares


class RunScreen(Screen):
    def __init__(self, context: Context, address: Address, saved: SavedRun) -> None:
        super().__init__(context, LATEST)
        wing, run = context.kept(Ricochet), saved.run
        self._store, self._saved, self._now = context.kept(RushStore), saved, context.host.now()
        self._race = Race(wing, lambda: self._saved)
        self._results = Results(context, lambda: self._saved)
        self._review: Review | None = None
        for index in range(len(run.games)) if run.ending else ():
            if address.argument == review.address_of(index).argument:
                self._review, self.is_passing = Review(wing, run, index), True

    @property
    def address(self) -> Address:
        return review.address_of(self._review.index) if self._review else LATEST

    @property
    def parts(self) -> Sequence[object]:
        return self._in_view.parts

    @property
    def keys(self) -> Keys:
        return self._in_view.keys

    @property
    def squares(self) -> Squares | None:
        return None if isinstance(self._in_view, Results) else self._in_view.board.squares

    def act(self, action: Action) -> FollowUp:
        """An action is dropped if it was meant for a puzzle, or a run, that has since ended."""
        seen = _place_in(self._saved.run)
        self._catch_up(self.context.host.now())
        run = self._saved.run
        wait = SECONDS_TO_STOP if run.ending else SECONDS_TO_SETTLE
        if _place_in(run) != seen or run.is_settling(self._now, wait):
            return None
        return super().act(action)

    def tick(self, now: float) -> float | None:
        self._catch_up(now)
        return self._in_view.tick(now)

    def show(self) -> Display:
        return self._in_view.show(self._now)

    @property
    def _in_view(self) -> Race | Results | Review:
        return self._review or (self._results if self._saved.run.ending else self._race)

    def _catch_up(self, now: float) -> None:
        self._store.catch_up(now)
        self._saved, self._now = self._store.latest or self._saved, now
        if self._review and self._review.run != self._saved.run:  # Another tab has begun a run.
            self._review, self.is_passing = None, False


def _place_in(run: Run) -> object:
    return run.deck, len(run.finished), run.ending


def open_screen(context: Context, address: Address) -> Screen:
    if not address.argument:
        return LobbyScreen(context, None)
    if address.argument.partition("/")[0] != LATEST.argument:
        return LobbyScreen(context, invitations.read(address.argument))
    saved = context.kept(RushStore).latest
    return RunScreen(context, address, saved) if saved else LobbyScreen(context, None)
