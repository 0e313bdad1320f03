"""Playing one Ricochet puzzle, from any of its four sources."""

from types import MappingProxyType

from engine.addresses import Address, Flag, Mode
from engine.game import Game
from engine.ricochet import daily, hints, text_game
from engine.ricochet.formats import link
from engine.ricochet.library import parse_day
from engine.ricochet.rules import Move, RicochetGame
from web.app.core.actions import Action, FollowUp, Press, offer
from web.app.core.context import Context
from web.app.core.controls import STEERING, Keys
from web.app.core.settings import Switch
from web.app.core.view import Display, Status
from web.app.modes.puzzle.classic import Classic
from web.app.modes.puzzle.daily import Daily
from web.app.modes.puzzle.endless import Endless
from web.app.modes.puzzle.learn import Learn
from web.app.modes.puzzle.view import PuzzleView
from web.app.parts.board import ROBOT_KEYS, ROUTE_KEYS, Board
from web.app.parts.robot_input import MoveRobot
from web.app.parts.route_player import move_chips
from web.app.parts.saved_game import GAME_KEYS, SavedGame
from web.words import playing
from web.words import ricochet as words


class PuzzleScreen:
    keys: Keys = MappingProxyType({**STEERING, **GAME_KEYS, **ROBOT_KEYS, **ROUTE_KEYS})

    def __init__(self, context: Context, address: Address) -> None:
        self._context, self._source = context, _source(context, address)
        address = self._source.address._replace(flags=address.flags & {Flag.MINE})
        self._saved = SavedGame(context, address, self._source.game, link.NOTATION)
        self._board = Board(context, lambda: self._saved.game)

    @property
    def address(self) -> Address:
        return self._saved.address

    def act(self, action: Action) -> FollowUp:
        if isinstance(action, MoveRobot):
            return self._board.move(action.move, self._play)
        if action is Press.HINT:
            self._saved.unsolved()
        return offer(action, self._board.act, self._saved.act, self._source.act)

    def tick(self, now: float) -> float | None:
        on_hint = self._source.count_hint if isinstance(self._source, Daily) else None
        return self._board.tick(now, on_hint)

    def show(self) -> Display:
        board, saved, game = self._board, self._saved, self._saved.game
        shows_fewest = game.solved or self._context.settings.is_on(Switch.SHOW_FEWEST)
        stats = saved.stats(board.fewest_stat() if shows_fewest else None)
        status, source = self._status(game), self._source.view()
        view = PuzzleView(saved.view(link.write), move_chips(game), board.route.view(), source)
        shown = board.display(view, status, is_in_play=not game.solved)
        subtitle = playing.subtitle(source.subtitle, words.rule(game.puzzle))
        return shown._replace(subtitle=subtitle, stats=stats, keys=shown.keys + playing.HELP_KEYS)

    def _play(self, move: Move) -> None:
        self._saved.advance(game := self._saved.unsolved().play(move))
        if game.solved and isinstance(self._source, Daily):
            self._source.record_win(game)

    def _status(self, game: RicochetGame) -> Status:
        if not game.solved:
            return Status(text_game.last_move_report(game) if game.moves else self._source.greeting)
        fewest, count = self._context.solver.fewest(game.puzzle), len(game.moves)
        slip = self._context.solver.slip(game, fewest) if fewest and count > fewest else None
        stars = hints.stars(count, fewest) if fewest else None
        return self._saved.win(words.verdict(game, fewest, slip), stars)


def _source(context: Context, address: Address) -> Classic | Learn | Daily | Endless:
    (mode, argument, _), today = address, context.host.today()
    if mode is Mode.LEARN:
        return Learn(context, argument)
    if mode is Mode.ENDLESS:
        return Endless(context, argument)
    if mode is Mode.DAILY:
        return Daily(context, parse_day(argument) if argument else today)
    game = link.read_code(argument) if argument else Game.begin(context.library.classic())
    # A daily's code opens the daily, since both would play the one saved game.
    day = None if game.moves else context.library.day_of(game.puzzle, daily.latest_day(today))
    return Daily(context, day) if day else Classic(context, game)
