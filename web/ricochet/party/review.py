"""A round that is over: the best route, with the player's own beside it."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.addresses import Address
from engine.errors import InputError
from engine.game import Game
from engine.picture import Chime, Tune
from engine.ricochet import drawing
from engine.ricochet.formats.party_link import InParty
from engine.ricochet.friends import saved_parties
from engine.ricochet.friends.schedule import Phase, Stage
from engine.ricochet.learning.help_log import Help
from engine.ricochet.rules import Move, RicochetGame
from engine.ricochet.worker.jobs import Solve
from engine.saves.formats import Section
from web.ricochet.board import countdown
from web.ricochet.board.countdown import CountdownView
from web.ricochet.board.in_play import BoardInPlay
from web.ricochet.board.portraits import move_chips
from web.ricochet.board.route_player import ROUTE_KEYS, ReplayView
from web.ricochet.party import words
from web.ricochet.party.party_screen import PartyScreen
from web.ricochet.party.round_results import RoundResults
from web.ricochet.party.store import PartyStore
from web.ricochet.words import NOT_NOW, titled
from web.shell.actions import Go
from web.shell.context import Context
from web.shell.keys import Keys, key_map
from web.shell.screen import Display, Item, Status, earliest

MOVES_ON_TWO_LINES = 8
KEYS_IN_A_BREAK = key_map(ROUTE_KEYS, {"b": "watch_best"})
KEYS_AFTERWARDS = key_map(KEYS_IN_A_BREAK, {"enter": "show_party"})
KEYS_IN_A_ROUTE = key_map(ROUTE_KEYS, {"enter": "leave_replay"})


class RouteView(NamedTuple):
    length: str
    label: str
    moves: list[Item]


class ReviewView(NamedTuple):
    countdown: CountdownView | None  # There is one in the break that follows the round.
    up_next: str
    best: RouteView
    own: RouteView
    has_long_route: bool
    replay: ReplayView | None


class ReviewScreen(PartyScreen):
    stage: Stage

    def __init__(self, context: Context, store: PartyStore, stage: Stage, index: int) -> None:
        super().__init__(context, store, stage)
        self._index, self._is_break = index, stage.phase is Phase.BREAK
        self._start: RicochetGame = Game.begin(self.party.puzzles[index])
        self._board = BoardInPlay(self.wing, self._own_game)
        self._results = RoundResults(store, index, self._board.watch)

    @property
    def address(self) -> Address:
        return self._address if self._is_break else InParty(self.party, self._index).address

    @property
    def parts(self) -> Sequence[object]:
        return self._board.route, self._results

    @property
    def keys(self) -> Keys:
        if self._board.route.game:
            return KEYS_IN_A_ROUTE
        return KEYS_IN_A_BREAK if self._is_break else KEYS_AFTERWARDS

    @property
    def game(self) -> RicochetGame:
        return self._own_game()

    def do_watch_best(self) -> None:
        self._watch(self._best_route(), None)

    def do_watch_own(self) -> None:
        self._watch(self._own_game().moves, words.YOU)

    def do_command(self, line: str) -> None:
        """The Command box stays through a break, so that it has the focus for the next round."""
        if line.strip():
            raise InputError(words.ROUND_IS_OVER)

    def do_show_party(self) -> Go:
        return Go(InParty(self.party).address)

    def tick(self, now: float) -> float | None:
        self.wing.solver.want(Solve.of(self._start.puzzle))
        if self._best_route():
            self.wing.help.note(self._start, Help.ROUTE)
        moves_key = saved_parties.moves_key(self.party.key, self._index)
        self.context.saves.put(Section.MATCHES, moves_key, None)
        due = self._board.tick(now)
        if not self._is_break:
            return due
        self.check_clock()
        return earliest(due, countdown.next_change(self.stage.ends_at, now))

    def show(self) -> Display:
        own, best = self._own_game(), self._start.play(*self._best_route())
        clock, play = None, self.store.own.plays[self._index]
        if self._is_break:
            now = self.context.host.now()
            clock = countdown.countdown(self.stage.ends_at, self.stage.seconds, now)
        up_next = words.up_next(self._index, self.party.rounds) if self._is_break else ""
        view = ReviewView(
            clock,
            up_next,
            RouteView(*words.best_route(best.moves), move_chips(best)),
            RouteView(*words.own_route(own.moves), move_chips(own)),
            max(len(best.moves), len(own.moves)) > MOVES_ON_TWO_LINES,
            self._board.route.view(),
        )
        verdict = words.round_verdict(play, len(best.moves))
        spoken = words.round_over(self._index, verdict, best.moves, is_break=self._is_break)
        shown = self._board.display(view, Status(spoken, seen=verdict), is_in_play=False)
        chime = Chime(Tune.OVER, self.stage.ends_at) if self._is_break else None
        scene = shown.scene._replace(celebration=None, chime=chime)
        if not view.replay:
            scene = scene._replace(notes=drawing.beside(self._start, best))
        subtitle = titled(own.puzzle, words.round_name(self._index, self.party.rounds))
        return shown._replace(scene=scene, subtitle=subtitle, keys="")

    def _watch(self, route: tuple[Move, ...], name: str | None) -> None:
        if not route:
            raise InputError(NOT_NOW)
        self._board.watch(route, name)

    def _own_game(self) -> RicochetGame:
        play = self.store.own.plays[self._index]
        return self._start.play(*play.moves) if play else self._start

    def _best_route(self) -> tuple[Move, ...]:
        """It is empty until the solver has answered."""
        outcome = self.wing.solver.search(self._start.puzzle).outcome
        return outcome.moves if outcome else ()
