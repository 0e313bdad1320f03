"""The latest run and the scores, in the saves. There is one run at a time, whatever the tab."""

from datetime import date

from engine.addresses import Address
from engine.ricochet.rush import record, scores
from engine.ricochet.rush.deck import SEEDS, Deck
from engine.ricochet.rush.invitations import ROUTE, Invitation
from engine.ricochet.rush.record import Bests, SavedRun
from engine.ricochet.rush.run import Run
from engine.saves.formats import Section
from web.ricochet.rush.timekeeper import Timekeeper
from web.ricochet.wing import Ricochet
from web.shell.context import Context
from web.shell.saves import Entry

LATEST = Address(ROUTE, "latest")


class RushStore:
    """Get it by `context.kept(RushStore)`."""

    def __init__(self, context: Context) -> None:
        self._context, self._saves = context, context.saves
        self._library = context.kept(Ricochet).library
        codec = record.codec(self._library)
        self._latest = Entry(context.saves, Section.RUSHES, scores.LATEST_RUN, codec)
        self._timekeeper = Timekeeper(context)

    @property
    def latest(self) -> SavedRun | None:
        return self._latest.value

    @property
    def going(self) -> Run | None:
        """The latest run, unless it is over."""
        return self.latest.run if self.latest and not self.latest.run.ending else None

    @property
    def bests(self) -> Bests:
        return Bests(self._score(scores.BEST) or 0, self.best_on(self._context.host.today()))

    def best_on(self, day: date) -> int:
        return self._score(scores.day_key(day)) or 0

    def first_score(self, seed: int) -> int | None:
        """Returns None if the player has never begun that run."""
        return self._score(scores.run_key(seed))

    def catch_up(self, now: float) -> None:
        if run := self.going:
            self.change(self._timekeeper.corrected(run).at(now))
        if not self.going:
            self._timekeeper.forget()

    def begin(self, rival: Invitation | None = None) -> None:
        """A run that is still going stays, so that its clock and its misses cannot be reset."""
        host = self._context.host
        self.catch_up(host.now())
        if self.going:
            return
        seed = rival.seed if rival else self._context.random.below(SEEDS)
        is_repeat = self.first_score(seed) is not None
        run = Run.begin(Deck(seed, self._library), host.now())
        self._save(SavedRun(run, host.today(), self.bests, is_repeat, rival))

    def change(self, run: Run) -> None:
        if self.latest and run is not self.latest.run:
            self._save(self.latest._replace(run=run))

    def _save(self, saved: SavedRun) -> None:
        """Scores are raised at each solve, so a run counts even if its tab never opens again."""
        self._latest.put(saved)
        if saved.is_repeat:
            return
        score = saved.run.score
        for key in (scores.run_key(saved.run.deck.seed), scores.day_key(saved.day), scores.BEST):
            if (before := self._score(key)) is None or score > before:
                self._saves.put(Section.RUSHES, key, str(score))

    def _score(self, key: str) -> int | None:
        return self._saves.load(Section.RUSHES, key, int)
