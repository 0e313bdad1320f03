"""The table game round one screen. Its rules and its computer player are the engine's."""

import math
from functools import partial
from types import MappingProxyType

from engine.addresses import Address, Mode
from engine.errors import InputError
from engine.ricochet import drawing, table_record
from engine.ricochet.rules import Move
from engine.ricochet.table import HIGHEST_BID, Phase, Table
from engine.ricochet.table_game import STRENGTHS, TableGame
from engine.saves.formats import Section
from engine.text import as_title
from web.app.core.actions import (
    Action,
    DataAction,
    Dialog,
    FollowUp,
    Press,
    Say,
    ShowDialog,
    unknown,
)
from web.app.core.context import Context
from web.app.core.controls import STEERING, Keys
from web.app.core.saves import Entry
from web.app.core.view import Display, Item, Status, options
from web.app.modes.table.view import TableView
from web.app.parts import board_view, replay, robot_input
from web.words import playing, ricochet
from web.words import table as words

LONGEST_NAME = 20
BIDS_OFFERED = 14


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
    keys: Keys = MappingProxyType(
        {**STEERING, **robot_input.ROBOT_KEYS, **replay.REPLAY_KEYS, "w": Press.WHERE}
    )

    def __init__(self, context: Context) -> None:
        self._context, record = context, table_record.FORMAT
        self._saved = Entry(
            context.saves, (Section.DRAFTS, Mode.TABLE), record.from_text, record.as_text
        )
        self._seen = TableGame(
            Table.deal(("",), 0, 0), None
        )  # the board to show until there is a game
        self._robots = robot_input.RobotInput(self._seen.table.attempt)
        self._replay: replay.Replay | None = None
        self._bidder = 0
        self._changed_at = self._round_began_at = context.host.now()

    def act(self, action: Action) -> FollowUp:
        now = self._context.host.now()
        if isinstance(action, StartTable):
            self._start(action, now)
            return None
        if (game := self._game(now)) is None:
            raise InputError(words.NO_GAME)
        match action:
            case Press.HINT:
                raise InputError(words.NO_HINTS)
            case Press.WATCH_BEST:
                if not (route := self._route()):
                    raise InputError(words.NO_ROUTE)
                self._replay = replay.Replay.of(game.table.attempt.restart(), route, now)
            case ChooseBidder(player):
                game.table.check_bidding(now)
                self._bidder = player
                return ShowDialog(Dialog.BID) if player in game.humans else Say(words.COMPUTER_BIDS)
            case _ if replay.takes(action):
                self._replay = self._replay and self._replay.after(action, now)
            case _ if robot_input.takes(action):
                return self._robots.act(action, game.table.attempt)
            case _:
                return self._play(action, game, now)
        return None

    def tick(self, now: float) -> float | None:
        if (game := self._game(now)) is None:
            return None
        if (due := self._computer_due(game)) is not None and due <= now:
            self._saved.put(game.after_computer(self._route(), now))
            return self.tick(now)
        self._replay, deadline = self._replay and self._replay.at(now), game.table.deadline
        next_second = deadline and now + ((deadline - now) % 1 or 1)
        return min(
            filter(None, (due, next_second, self._replay and self._replay.due)), default=None
        )

    def show(self) -> Display:
        context, game, route = self._context, self._saved.value, self._replay
        names = {None: words.NO_COMPUTER} | {n: s.name for n, s in enumerate(STRENGTHS)}
        computers = options(
            names, STRENGTHS.index(game.computer) if game and game.computer else None
        )
        if game is None:
            scene = drawing.scene(self._seen.table.attempt)
            return Display(TableView(computers), scene, Status(words.WELCOME), words.HEADING)
        table, selected = game.table, self._robots.selected
        attempt, is_showing = table.attempt, table.phase is Phase.SHOWING
        shown = route.game if route else attempt
        cues = board_view.landings(context, attempt, selected) if is_showing else ()
        return Display(
            self._view(game, computers),
            route.scene()
            if route
            else drawing.scene(attempt, selected if is_showing else None, cues),
            Status(ricochet.replay_step(route.game)) if route else self._status(game),
            attempt.puzzle.task,
            words.subtitle(table),
            board_view.tokens(attempt.puzzle),
            self._stats(table),
            ricochet.keys(attempt.puzzle, with_help=False),
            ricochet.COMMAND_EXAMPLE,
            text=partial(board_view.text_screen, context, shown),
            squares=board_view.squares(shown, selected),
            shared=attempt,
        )

    def _game(self, now: float) -> TableGame | None:
        """As it stands at this time, after whatever this tab or another has done."""
        if (game := self._saved.value) and (table := game.table.at(now)) is not game.table:
            self._saved.put(game := game.at(table))
        if game and game is not self._seen:
            if (
                game.table.attempt.puzzle != self._seen.table.attempt.puzzle
                or game.table.round != self._seen.table.round
            ):
                self._robots, self._round_began_at = robot_input.RobotInput(game.table.attempt), now
            self._seen, self._changed_at, self._replay = game, now, None
        return game

    def _start(self, form: StartTable, now: float) -> None:
        typed = form.names.strip().split("\n" if "\n" in form.names.strip() else ",")
        players = tuple(filter(None, (as_title(name, LONGEST_NAME) for name in typed))) or (
            words.LONE_PLAYER,
        )
        computer = None if form.computer is None else STRENGTHS[form.computer]
        players += (words.computer_name(computer),) if computer else ()
        table = Table.deal(
            players, self._context.random.seed(), now, 4 + form.silver, turn_rule=form.turn_rule
        )
        if (old := self._saved.value) and old.table.phase is not Phase.OVER:
            self._context.confirm(words.new_game(old.table))
        self._saved.put(TableGame(table, computer))

    def _play(self, action: Action, game: TableGame, now: float) -> FollowUp:
        table, news = game.table, ""
        match action:
            case Bid(moves):
                game = game.at(table.bid(min(self._bidder, game.humans[-1]), moves, now))
            case Press.END_BIDDING:
                game = game.at(table.end_bidding())
            case Press.NEXT:
                game = game.at(table.next_round(now))
            case Press.GIVE_UP:
                game, news = game.give_up(), words.GAVE_UP
            case robot_input.MoveRobot(move):
                self._replay = None
                game, self._robots.selected = game.show(move), move.robot
                news = "" if game.table.attempt.moves else words.BID_USED_UP
            case _:
                unknown(action)
        self._saved.put(game)
        return Say(f"{news} {words.state_of_play(game.table)}") if news else None

    def _route(self) -> tuple[Move, ...]:
        outcome = self._context.solver.search(self._seen.table.attempt.puzzle).outcome
        return outcome.moves if outcome else ()

    def _computer_due(self, game: TableGame) -> float | None:
        route = self._route()
        return (
            game.computer_due(len(route), self._round_began_at, self._changed_at) if route else None
        )

    def _status(self, game: TableGame) -> Status:
        table = game.table
        if game.computer and self._context.solver.search(table.attempt.puzzle).has_failed:
            return Status(words.COMPUTER_IS_STUCK, is_complaint=True)
        is_won = table.phase is Phase.SCORED and table.attempt.solved
        return Status(words.state_of_play(table), playing.win(table.attempt) if is_won else "")

    def _seconds_left(self, table: Table) -> int:
        return max(math.ceil(table.deadline - self._context.host.now()), 0) if table.deadline else 0

    def _stats(self, table: Table) -> list[Item]:
        if seconds := self._seconds_left(table):
            return [Item(str(seconds), detail=words.seconds_label(seconds))]
        if table.phase is Phase.SHOWING:
            figure, label = words.shown_so_far(table)
            return [Item(figure, detail=label)]
        return (
            [board_view.fewest_stat(self._context, table.attempt.puzzle)]
            if table.phase is Phase.SCORED
            else []
        )

    def _view(self, game: TableGame, computers: list[Item]) -> TableView:
        table, bidder = game.table, min(self._bidder, game.humans[-1])
        ceiling = min(table.bid_of(bidder) or HIGHEST_BID, BIDS_OFFERED + 1)
        return TableView(
            computers,
            names="\n".join(table.players[seat] for seat in game.humans),
            seats=[_seat(game, player) for player in range(len(table.players))],
            seconds_left=self._seconds_left(table),
            is_bidding=table.phase is Phase.BIDDING,
            has_bids=bool(table.bids),
            can_give_up=table.phase is Phase.SHOWING and not game.is_computers_turn,
            is_scored=table.phase is Phase.SCORED,
            is_idle=table.phase is Phase.OVER,
            bidder=table.players[bidder],
            bid_choices=[Item(str(moves), moves) for moves in range(1, ceiling)],
            replay=self._replay and self._replay.view(),
        )


def _seat(game: TableGame, player: int) -> Item:
    table = game.table
    return Item(
        table.players[player],
        player,
        detail=str(table.bid_of(player) or ("" if player in game.humans else words.NO_BID)),
        label=words.seat_label(table, player),
        current=table.phase is Phase.SHOWING and table.bids[0].player == player,
        cells=(words.chips(table, player),),
    )
