"""One puzzle of a run that is over, to try again or to watch. Nothing here is scored or saved."""

from typing import NamedTuple

from engine.addresses import Address
from engine.ricochet import text_game
from engine.ricochet.learning.review import stars
from engine.ricochet.rules import RicochetGame
from engine.ricochet.rush.run import Run
from web.ricochet.board.route_player import ROUTE_KEYS, ReplayView
from web.ricochet.board.unaided import UNAIDED_KEYS, UnaidedBoard
from web.ricochet.rush import words
from web.ricochet.rush.store import LATEST
from web.ricochet.wing import Ricochet
from web.shell.actions import Go
from web.shell.games import words as playing
from web.shell.games.saved_game import moves_stat, star_row
from web.shell.keys import Keys, key_map
from web.shell.screen import Display, Item, Status, Win

KEYS = key_map(UNAIDED_KEYS, ROUTE_KEYS, {"h": "hint"})
KEYS_ON_A_WIN = key_map(KEYS, {"enter": "next"})
KEYS_IN_A_ROUTE = key_map(KEYS, {"enter": "leave_replay"})


class RushReviewView(NamedTuple):
    replay: ReplayView | None
    can_undo: bool
    next_button: str
    has_next_miss: bool  # If not, the button that goes on is the one for the results.


def address_of(index: int) -> Address:
    return LATEST._replace(argument=f"{LATEST.argument}/{index + 1}")


class Review:
    def __init__(self, wing: Ricochet, run: Run, index: int) -> None:
        self.run, self.index = run, index
        self._game = run.deck.begin(index)
        self.board = UnaidedBoard(wing, lambda: self._game, self._change)
        self.parts = self, *self.board.parts

    @property
    def keys(self) -> Keys:
        if self.board.route.game:
            return KEYS_IN_A_ROUTE
        return KEYS_ON_A_WIN if self._game.solved else KEYS

    def do_watch_best(self) -> None:
        self.board.watch(self.run.deck.best_game(self.index).moves)

    do_hint = do_watch_best

    def do_show_results(self) -> Go:
        return Go(LATEST)

    def do_next(self) -> Go:
        return Go(LATEST if self._next_miss is None else address_of(self._next_miss))

    def tick(self, now: float) -> float | None:
        return self.board.tick(now)

    def show(self, _now: float) -> Display:
        game, fewest, replay = self._game, self.run.deck.fewest(self.index), self.board.route.view()
        next_button = words.RESULTS if self._next_miss is None else words.NEXT_MISS
        view = RushReviewView(replay, bool(game.moves), next_button, self._next_miss is not None)
        is_in_play = not (game.solved or replay)
        shown = self.board.display(view, self._status(fewest), is_in_play=is_in_play)
        card = Win(playing.win_headline(game), star_row(stars(len(game.moves), fewest)))
        return shown._replace(
            subtitle=words.place(self.run, self.index),
            stats=[
                moves_stat(len(game.moves)),
                Item(str(fewest), detail=playing.FEWEST),
            ],
            win=card if game.solved and not replay else None,
        )

    @property
    def _next_miss(self) -> int | None:
        games = self.run.games
        return next((n for n in range(self.index + 1, len(games)) if not games[n].solved), None)

    def _change(self, game: RicochetGame) -> None:
        self._game = game

    def _status(self, fewest: int) -> Status:
        game, greeting = self._game, words.in_review(self.run, self.index)
        if game.solved:
            return Status(words.verdict(len(game.moves), fewest), playing.win(game))
        return Status(text_game.last_move_report(game) if game.moves else greeting, seen=greeting)
