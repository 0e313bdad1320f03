"""A round against the clock. The player tries freely, and their shortest win counts."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.game import Game
from engine.messages import sentences
from engine.picture import Chime, Tune
from engine.ricochet import text_game
from engine.ricochet.formats import link
from engine.ricochet.friends import saved_parties
from engine.ricochet.friends.schedule import Stage
from engine.ricochet.rules import RicochetGame
from engine.ricochet.worker.jobs import Solve
from engine.saves.formats import Section
from web.ricochet.board import countdown
from web.ricochet.board.countdown import CountdownView
from web.ricochet.board.unaided import UNAIDED_KEYS, UnaidedBoard
from web.ricochet.party import words
from web.ricochet.party.party_screen import PartyScreen
from web.ricochet.party.store import PartyStore
from web.ricochet.words import titled
from web.shell.context import Context
from web.shell.games import words as playing
from web.shell.games.saved_game import best_stat, moves_stat
from web.shell.keys import Keys, key_map
from web.shell.saves import Entry
from web.shell.screen import Display, Squares, Status

KEYS_ON_A_WIN = key_map(UNAIDED_KEYS, {"enter": "restart"})


class TimedRoundView(NamedTuple):
    countdown: CountdownView
    is_won: bool
    can_undo: bool


class TimedRoundScreen(PartyScreen):
    """It has no `game`, and so no Share, by which the puzzle could be taken to the solver."""

    stage: Stage

    def __init__(self, context: Context, store: PartyStore, stage: Stage) -> None:
        super().__init__(context, store, stage)
        self._start: RicochetGame = Game.begin(self.party.puzzles[stage.round])
        key = saved_parties.moves_key(self.party.key, stage.round)
        self._on_board = Entry(
            context.saves, Section.MATCHES, key, link.NOTATION.codec(self._start)
        )
        self._board = UnaidedBoard(self.wing, self._current, self._change)

    @property
    def parts(self) -> Sequence[object]:
        return self._board.parts

    @property
    def keys(self) -> Keys:
        return KEYS_ON_A_WIN if self._current().solved else UNAIDED_KEYS

    @property
    def squares(self) -> Squares:
        return self._board.squares

    def tick(self, now: float) -> float:
        self.check_clock()
        self._board.tick(now)
        self.wing.solver.want(Solve.of(self._start.puzzle))  # The break then has no wait.
        return countdown.next_change(self.stage.ends_at, now)

    def show(self) -> Display:
        game, best = self._current(), self.store.own.plays[self.stage.round]
        clock = countdown.countdown(self.stage.ends_at, self.stage.seconds, self.context.host.now())
        view = TimedRoundView(clock, game.solved, bool(game.moves))
        stats = [moves_stat(len(game.moves)), best_stat(len(best.moves) if best else None)]
        shown = self._board.display(view, self._status(game, clock), is_in_play=True)
        subtitle = words.round_name(self.stage.round, self.party.rounds)
        scene = self._board.scene(None) if game.solved else shown.scene
        # This calls back a player who looked away during the wait.
        scene = scene._replace(chime=Chime(Tune.GO, self.stage.ends_at))
        return shown._replace(scene=scene, stats=stats, subtitle=titled(game.puzzle, subtitle))

    def _status(self, game: RicochetGame, clock: CountdownView) -> Status:
        best = self.store.own.plays[self.stage.round]
        hurry = words.NEARLY_UP if clock.is_nearly_over else ""
        if game.solved and best:
            verdict = words.try_won(game, best)
            return Status(sentences(playing.win(game), verdict, hurry), seen=verdict)
        seen = self.clock_warning() or words.round_so_far(best)
        if game.moves:
            spoken = text_game.last_move_report(game)
        else:
            spoken = words.round_opening(self.stage.round, self.party.rounds, game.puzzle, seen)
        return Status(sentences(spoken, hurry), seen=seen)

    def _current(self) -> RicochetGame:
        return self._on_board.value or self._start

    def _change(self, game: RicochetGame) -> None:
        now, own = self.context.host.now(), self.store.join()
        self.store.keep(self.party.after_try(own, game, self._hints(), now))
        self._on_board.put(game)

    def _hints(self) -> int:
        """Counts any help that was taken elsewhere on this puzzle since the party began.

        That includes the best route of a break, if the device's clock has then been put back.
        """
        log = self.wing.help.on(self._start.puzzle)
        start = self.party.schedule.start if self.party.schedule else 0
        return log.hints() - log.hints(before=start)
