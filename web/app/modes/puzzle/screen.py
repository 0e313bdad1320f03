"""Playing one Ricochet puzzle with the solver's help: the fewest moves, hints and the review."""

from functools import partial
from types import MappingProxyType
from typing import NamedTuple

from engine.addresses import Address, Mode
from engine.game import Game
from engine.picture import Scene
from engine.ricochet import daily, drawing, hints, text_game
from engine.ricochet.formats import link
from engine.ricochet.hints import Hint
from engine.ricochet.library import parse_day
from engine.ricochet.rules import Move, RicochetGame
from web.app.core.actions import Action, FollowUp, Press
from web.app.core.context import Context
from web.app.core.controls import STEERING, Keys
from web.app.core.settings import Switch
from web.app.core.solver_client import Search
from web.app.core.view import Display, Status
from web.app.modes.puzzle.classic import Classic
from web.app.modes.puzzle.daily import Daily
from web.app.modes.puzzle.endless import Endless
from web.app.modes.puzzle.learn import Learn
from web.app.modes.puzzle.view import PuzzleView
from web.app.parts import board_view, replay, robot_input, saved_game
from web.app.parts.replay import Replay
from web.words import playing
from web.words import ricochet as words


class Help(NamedTuple):
    """What has been asked in one state of the game. After a win, it is asked of the start."""

    game: RicochetGame
    hint: Hint = Hint.NONE
    is_due: bool = False
    replay: Replay | None = None

    @property
    def start(self) -> RicochetGame:
        return self.game.restart() if self.game.solved else self.game


class PuzzleScreen:
    keys: Keys = MappingProxyType(
        {**STEERING, **saved_game.GAME_KEYS, **robot_input.ROBOT_KEYS, **replay.REPLAY_KEYS}
    )

    def __init__(self, context: Context, address: Address) -> None:
        self._context, self._source = context, _source(context, address)
        given, at = self._source.game, self._source.address._replace(flags=address.flags)
        self._saved = saved_game.SavedGame(
            context, at, given, link.identity(given.puzzle), link.NOTATION
        )
        self._robots = robot_input.RobotInput(given)
        self._help = Help(self._saved.game)

    @property
    def address(self) -> Address:
        return self._saved.address

    def act(self, action: Action) -> FollowUp:
        self._follow_game()
        game, hint, is_due, route = self._help
        match action:
            case robot_input.MoveRobot(move):
                self._move(move)
            case Press.HINT:
                self._saved.unsolved()
                self._ask(hint if is_due else hint.following)
            case Press.WATCH_BEST:
                self._ask(Hint.ROUTE)
            case _ if replay.takes(action):
                route = route and route.after(action, self._context.host.now())
                self._help = Help(game, Hint.NONE if game.solved else hint, replay=route)
            case _ if saved_game.takes(action):
                return self._saved.act(action)
            case _ if robot_input.takes(action):
                return self._robots.act(action, route.game if route else game)
            case _:
                return self._source.act(action)
        return None

    def tick(self, now: float) -> float | None:
        self._follow_game()
        game, hint, is_due, route = self._help
        if is_due and (outcome := self._search().outcome):
            if isinstance(self._source, Daily) and not game.solved:
                self._source.count_hint()
            if hint >= Hint.NEXT_MOVE and outcome.moves:
                self._robots.selected = outcome.moves[0].robot
            if hint is Hint.ROUTE:
                route = Replay.of(self._help.start, outcome.moves, now if game.solved else None)
            is_due = False
        self._help = Help(game, hint, is_due, route := route and route.at(now))
        return route and route.due

    def show(self) -> Display:
        context, (game, _, _, route) = self._context, self._help
        puzzle, shown, status = game.puzzle, route.game if route else game, self._status()
        shows_fewest = game.solved or context.settings.is_on(Switch.SHOW_FEWEST)
        stats = self._saved.stats(board_view.fewest_stat(context, puzzle) if shows_fewest else None)
        source = self._source.view()
        return Display(
            PuzzleView(
                self._saved.view(link.write),
                board_view.move_chips(game),
                route and route.view(),
                source,
            ),
            self._scene(),
            status,
            puzzle.task,
            playing.subtitle(source.subtitle, words.rule(puzzle)),
            board_view.tokens(puzzle),
            stats,
            words.keys(puzzle, with_help=True),
            words.COMMAND_EXAMPLE,
            text=partial(board_view.text_screen, context, shown),
            squares=board_view.squares(shown, self._robots.selected),
            shared=game,
        )

    def _follow_game(self) -> None:
        """Help lapses when the game changes, here or in another tab."""
        if self._help.game is not self._saved.game:
            self._help = Help(self._saved.game)

    def _move(self, move: Move) -> None:
        """It is always the player's own game that moves. A route that they follow stays in view."""
        route = self._help.replay.game.restart().undone if self._help.replay else ()
        if self._help.game.solved:
            self._help = Help(self._help.game)
        game = self._saved.unsolved().play(move)
        self._saved.advance(game)
        if isinstance(self._source, Daily) and game.solved:
            self._source.record_win(game)
        rest = route[1:] if route[:1] == (move,) else ()
        self._robots.selected, self._help = (
            move.robot,
            Help(game, replay=Replay.of(game, rest, None)),
        )

    def _ask(self, hint: Hint) -> None:
        self._context.solver.try_again()
        self._help = Help(self._help.game, hint, is_due=True)

    def _search(self) -> Search:
        return self._context.solver.search(self._help.game.puzzle, self._help.start.position)

    def _status(self) -> Status:
        solver, (game, hint, _, route) = self._context.solver, self._help
        if route and (route.game.moves or game.solved):
            return Status(words.replay_step(route.game))
        if hint:
            return Status(words.hint(hint, *self._search()), is_complaint=self._search().has_failed)
        if not game.solved:
            return Status(text_game.last_move_report(game) if game.moves else self._source.greeting)
        fewest, count = solver.fewest(game.puzzle), len(game.moves)
        slip = solver.slip(game, fewest) if fewest and count > fewest else None
        return self._saved.win(
            words.verdict(game, fewest, slip), fewest and hints.stars(count, fewest)
        )

    def _scene(self) -> Scene:
        game, hint, _, route = self._help
        selected = None if game.solved else self._robots.selected
        if route:
            return route.scene(selected)
        outcome = self._search().outcome if hint >= Hint.NEXT_MOVE and not game.solved else None
        if outcome and outcome.moves:
            return drawing.scene(
                game, selected, drawing.arrow(game.puzzle, game.position, outcome.moves[0])
            )
        return drawing.scene(
            game, selected, board_view.landings(self._context, game, self._robots.selected)
        )


def _source(context: Context, address: Address) -> Classic | Learn | Daily | Endless:
    mode, argument, _ = address
    today = context.host.today()
    if mode is Mode.LEARN:
        return Learn(context, argument)
    if mode is Mode.ENDLESS:
        return Endless(context, argument)
    if mode is Mode.DAILY:
        return Daily(context, parse_day(argument) if argument else today)
    game = link.read_code(argument) if argument else Game.begin(context.library.classic())
    # A daily's code opens the daily, since both would play the one saved game.
    day = (
        argument and not game.moves and context.library.day_of(game.puzzle, daily.latest_day(today))
    )
    return Daily(context, day) if day else Classic(context, game)
