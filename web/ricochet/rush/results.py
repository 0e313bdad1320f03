"""A run that is over: its score, its puzzles, and the link that gives it to a friend."""

from collections.abc import Callable
from typing import NamedTuple

from engine.picture import NO_SCENE, Chime, Tune
from engine.ricochet import drawing
from engine.ricochet.rush.invitations import Invitation
from engine.ricochet.rush.record import SavedRun
from engine.ricochet.rush.run import Run
from web.ricochet.puzzle.sending import SendDialog
from web.ricochet.rush import words
from web.ricochet.rush.review import address_of
from web.ricochet.rush.store import RushStore
from web.shell.actions import Dialog, Go
from web.shell.context import Context
from web.shell.keys import key_map
from web.shell.screen import Display, Item, Status

# The buttons appear under a thumb that was racing, so they wait this long before they work.
SECONDS_TO_STOP = 1.0


class RushResultsView(NamedTuple):
    score: int
    headline: str
    remark: str
    has_trophy: bool
    figures: list[Item]
    unsolved: list[Item]
    solved: list[Item]
    send_button: str


class Results:
    keys = key_map({"enter": "play_again"})

    def __init__(self, context: Context, saved: Callable[[], SavedRun]) -> None:
        self._context, self._store, self._saved = context, context.kept(RushStore), saved
        self.parts = (self,)

    def do_play_again(self) -> None:
        self._store.begin()

    def do_review(self, index: int) -> Go:
        return Go(address_of(index))

    def do_send_run(self) -> Dialog:
        """The first score on a run is the one that stands."""
        saved = self._saved()
        seed = saved.run.deck.seed
        first = self._store.first_score(seed) if saved.is_repeat else None
        score = saved.run.score if first is None else first
        letter = words.letter(saved, score)
        return SendDialog(self._context, letter, lambda name: Invitation(seed, score, name).address)

    def tick(self, _now: float) -> None:
        return None

    def show(self, now: float) -> Display:
        saved, best = self._saved(), self._store.bests.ever
        is_today = saved.day == self._context.host.today()  # A run counts for the day it began.
        run, rival = saved.run, saved.rival
        beats_rival = rival is not None and run.score > rival.score and not saved.is_repeat
        view = RushResultsView(
            run.score,
            words.headline(saved, is_today=is_today),
            words.remark(saved),
            has_trophy=saved.is_new_best or beats_rival,
            figures=words.bests(best, self._store.best_on(saved.day), is_today=is_today),
            unsolved=[_tile(run, n) for n, game in enumerate(run.games) if not game.solved],
            solved=[_tile(run, n) for n, game in enumerate(run.games) if game.solved],
            send_button=words.send_button(saved),
        )
        scene = NO_SCENE
        if run.is_settling(now, SECONDS_TO_STOP):
            tune = Tune.TRIUMPH if view.has_trophy else Tune.OVER
            scene = scene._replace(chime=Chime(tune, run.changed_at))
        status = Status(words.result(saved, best, is_today=is_today), seen="")
        return Display(view, status, words.RUSH, scene=scene)


def _tile(run: Run, index: int) -> Item:
    return Item(
        words.outcome(run, index),
        index,
        words.length(run, index),
        label=words.tile_label(run, index),
        picture=drawing.thumbnail(run.games[index]),
    )
