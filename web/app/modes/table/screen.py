"""The table game round one screen. Its rules and its computer player are the engine's."""

from types import MappingProxyType

from engine.addresses import Address, Mode
from engine.errors import InputError
from engine.ricochet import table_record
from engine.ricochet.rules import Move
from engine.ricochet.table import Phase, Table, typed_names
from engine.ricochet.table_game import STRENGTHS, Pace, TableGame
from engine.saves.formats import Section
from web.app.core.actions import Action, DataAction, Dialog, FollowUp, Press, Say, ShowDialog
from web.app.core.context import Context
from web.app.core.controls import STEERING, Keys
from web.app.core.saves import Entry
from web.app.core.view import Display, Item, Status
from web.app.modes.table import view
from web.app.parts.board import ROBOT_KEYS, ROUTE_KEYS, Board
from web.app.parts.robot_input import MoveRobot
from web.words import playing
from web.words import table as words

EMPTY = TableGame(Table.deal(("",), 0, 0), None)  # its board is shown until there is a game


class StartTable(DataAction):
    names: str
    computer: int | None
    silver: bool
    turn_rule: bool


class ChooseBidder(DataAction):
    player: int


class Bid(DataAction):
    moves: int


class TableScreen:
    address = Address(Mode.TABLE)
    keys: Keys = MappingProxyType({**STEERING, **ROBOT_KEYS, **ROUTE_KEYS, "w": Press.WHERE})

    def __init__(self, context: Context) -> None:
        self._context, self._bidder, self._pace = context, 0, Pace(EMPTY.table, 0, 0)
        self._saved = Entry(context.saves, Section.DRAFTS, Mode.TABLE, table_record.FORMAT.codec)
        self._board = Board(context, lambda: (self._saved.value or EMPTY).table.attempt)

    def act(self, action: Action) -> FollowUp:
        now = self._context.host.now()
        if isinstance(action, StartTable):
            self._saved.put(self._dealt(action, now))
            return None
        if (game := self._game(now)) is None:
            raise InputError(words.NO_GAME)
        match action:
            case Press.HINT:
                raise InputError(words.NO_HINTS)
            case Press.WATCH_BEST if game.table.phase is not Phase.SCORED:  # from a stale tab
                raise InputError(words.NO_HINTS)
            case ChooseBidder(player):
                game.check_bidder(player, now)
                self._bidder = player
                return ShowDialog(Dialog.BID)
            case Bid(moves):
                self._saved.put(game.bid(self._bidder, moves, now))
            case Press.END_BIDDING:
                self._saved.put(game.at(game.table.end_bidding()))
            case Press.NEXT:
                self._saved.put(game.at(game.table.next_round(now)))
            case Press.GIVE_UP:
                self._saved.put(game := game.give_up())
                return Say(words.failed(game.table, has_given_up=True))
            case MoveRobot() if game.table.phase in (Phase.SCORED, Phase.OVER):
                self._board.clear()
                return Say(words.too_late(game.table))
            case MoveRobot(move):
                after = game.show(move)
                self._board.move(move, lambda _: self._saved.put(after))
                return None if after.table.attempt.moves else Say(words.failed(after.table))
            case _:
                return self._board.act(action)
        return None

    def tick(self, now: float) -> float | None:
        if (game := self._game(now)) is None:
            return None
        self._pace, route = self._pace.at(game.table, now), self._route(game)
        if (due := game.computer_due(len(route), self._pace) if route else None) and due <= now:
            self._saved.put(game.after_computer(route, now))
            return self.tick(now)
        next_second = game.table.deadline and now + ((game.table.deadline - now) % 1 or 1)
        return min(filter(None, (due, next_second, self._board.tick(now))), default=None)

    def show(self) -> Display:
        game, now = self._saved.value, self._context.host.now()
        bidder = self._bidder if game and self._bidder in game.humans else 0
        shown = view.of(game, bidder, now, self._board.route.view())
        if game is None:
            scene = self._board.display(shown, Status(""), is_in_play=False).scene
            return Display(shown, scene, Status(words.WELCOME), words.HEADING)
        table, is_in_play = game.table, game.table.phase is Phase.SHOWING
        display = self._board.display(shown, self._status(game), is_in_play=is_in_play)
        stats = [Item(figure, detail=label) for figure, label in words.figures(table, now)]
        stats += [self._board.fewest_stat()] if table.phase is Phase.SCORED else []
        return display._replace(subtitle=words.subtitle(table), stats=stats)

    def _game(self, now: float) -> TableGame | None:
        if (game := self._saved.value) and (table := game.table.at(now)) is not game.table:
            self._saved.put(game.at(table))
        return self._saved.value

    def _dealt(self, form: StartTable, now: float) -> TableGame:
        computer = None if form.computer is None else STRENGTHS[form.computer]
        players = typed_names(form.names) or (words.LONE_PLAYER,)
        players += (words.computer_name(computer),) if computer else ()
        seed, robots = self._context.random.seed(), 5 if form.silver else 4
        table = Table.deal(players, seed, now, robots, turn_rule=form.turn_rule)
        if (old := self._saved.value) and old.table.phase is not Phase.OVER:
            self._context.confirm(words.new_game(old.table))
        return TableGame(table, computer)

    def _route(self, game: TableGame) -> tuple[Move, ...]:
        outcome = self._context.solver.search(game.table.attempt.puzzle).outcome
        return outcome.moves if outcome else ()

    def _status(self, game: TableGame) -> Status:
        table = game.table
        if game.computer and self._context.solver.search(table.attempt.puzzle).has_failed:
            return Status(words.COMPUTER_IS_STUCK, is_complaint=True)
        is_won = table.phase is Phase.SCORED and table.attempt.solved
        return Status(words.state_of_play(table), playing.win(table.attempt) if is_won else "")
