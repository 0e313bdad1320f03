"""A run that is going: the board, the clock, the score and the misses."""

from collections.abc import Callable
from typing import NamedTuple

from engine.errors import InputError
from engine.messages import joined
from engine.picture import Chime, Tune
from engine.ricochet.rules import RicochetGame
from engine.ricochet.rush import drawing
from engine.ricochet.rush.record import SavedRun
from engine.ricochet.rush.run import MOST_MISSES, SECONDS, SECONDS_TO_SETTLE
from web.ricochet.board import countdown
from web.ricochet.board.countdown import CountdownView
from web.ricochet.board.unaided import UNAIDED_KEYS, UnaidedBoard
from web.ricochet.rush import words
from web.ricochet.rush.store import RushStore
from web.ricochet.wing import Ricochet
from web.shell.keys import key_map
from web.shell.screen import Display, Item, earliest


class RushView(NamedTuple):
    score: int
    countdown: CountdownView
    misses: list[Item]
    misses_in_words: str


class Race:
    keys = key_map(UNAIDED_KEYS, {"x": "skip"})

    def __init__(self, wing: Ricochet, saved: Callable[[], SavedRun]) -> None:
        self._host, self._store = wing.context.host, wing.context.kept(RushStore)
        self._saved = saved
        self.board = UnaidedBoard(wing, lambda: saved().run.game, self._play_last_move)
        self.parts = self, *self.board.parts

    def do_skip(self) -> None:
        self._store.change(self._saved().run.skipped(self._host.now()))

    def do_undo(self) -> None:
        raise InputError(words.NO_UNDO)

    do_redo = do_restart = do_undo

    def tick(self, now: float) -> float | None:
        self.board.follow()
        run = self._saved().run
        settles_at = run.changed_at + SECONDS_TO_SETTLE if run.is_settling(now) else None
        return earliest(countdown.next_change(run.ends_at, now), settles_at)

    def show(self, now: float) -> Display:
        saved = self._saved()
        run = saved.run
        view = RushView(
            run.score,
            countdown.countdown(run.ends_at, SECONDS, now),
            [Item("", current=miss < run.misses) for miss in range(MOST_MISSES)],
            words.misses(run),
        )
        shown = self.board.display(view, words.in_play(run, now), is_in_play=True)
        # A puzzle with no moves is a new one, whose robots have come from nowhere.
        scene = shown.scene._replace(glides=bool(run.game.moves))
        if not run.finished:
            # A browser is slow to start its audio, so that is done before the first move.
            scene = scene._replace(chime=Chime(Tune.GO, run.changed_at))
        elif run.is_settling(now):
            is_solved = run.finished[-1].solved
            scene = scene._replace(
                cues=scene.cues + drawing.flash(scene.frame, is_solved=is_solved),
                chime=Chime(Tune.SOLVED if is_solved else Tune.MISSED, run.changed_at),
            )
        return shown._replace(
            scene=scene,
            subtitle=words.to_beat(saved),
            stats=[Item(str(run.moves_left), detail=words.TO_GO)],
            keys=joined(" · ", [shown.keys, words.SKIP_KEY]),
        )

    def _play_last_move(self, game: RicochetGame) -> None:
        self._store.change(self._saved().run.played(game.moves[-1], self._host.now()))
