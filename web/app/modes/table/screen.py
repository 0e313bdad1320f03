"""The table game round one screen. Its rules and its computer player are the engine's."""

from dataclasses import replace
from types import MappingProxyType

from engine.addresses import Address, Mode
from engine.errors import InputError
from engine.ricochet.table.clock import clock
from engine.ricochet.table.game import Stage, TableGame, Turn
from engine.ricochet.table.rounds import Round
from web.app.core.actions import Action, Command, DataAction, Drag, FollowUp, Press, Say, Tap
from web.app.core.context import Context
from web.app.core.controls import STEERING, Keys
from web.app.core.view import Display, Item, Status
from web.app.modes.table import set_up, view
from web.app.modes.table.guard import Guard
from web.app.modes.table.saved_table import EMPTY, SavedTable
from web.app.parts.board import ROBOT_KEYS, ROUTE_KEYS, BoardInPlay
from web.app.parts.robot_input import MoveRobot, Select
from web.words import ricochet
from web.words import table as words

KEYS: Keys = MappingProxyType({**STEERING, **ROBOT_KEYS, **ROUTE_KEYS, "w": Press.WHERE})
ON_ENTER = MappingProxyType({Stage.CALLED: Press.BEGIN_SHOWING, Stage.SCORED: Press.NEXT})


class ChooseBidder(DataAction):
    player: int


class Bid(DataAction):
    moves: int


class TableScreen:
    address = Address(Mode.TABLE)

    def __init__(self, context: Context) -> None:
        self._context, self._saved = context, SavedTable(context)
        self._board = BoardInPlay(context, lambda: (self._saved.value or EMPTY).table.attempt)
        self._turn: Turn | None = None  # the one in view
        self._bidder: int | None = None  # who has pressed their name, and not yet a number
        self._buttons, self._numbers = Guard(), Guard()

    @property
    def keys(self) -> Keys:
        """Enter waits as the button does that it stands for."""
        onward = self._turn and ON_ENTER.get(self._turn.stage)
        if not onward or self._buttons.held_until(self._context.host.now()):
            return KEYS
        return {**KEYS, "enter": Press.LEAVE if self._board.route.game else onward}

    def act(self, action: Action) -> FollowUp:
        now, aimed_at = self._context.host.now(), self._turn
        self.tick(now)
        game = self._saved.value
        if isinstance(action, set_up.StartTable):
            new_game = set_up.dealt(action, self._context.random.seed(), now)
            if game and game.stage is not Stage.OVER:
                self._context.confirm(words.new_game(game.table))
            self._saved.put(new_game)
            return None
        if game is None:
            raise InputError(words.NO_GAME)
        if game.turn != aimed_at:
            raise InputError(words.too_late(game))
        if (follow_up := self._take_bid(game, action, now)) is not action:
            return follow_up
        if after := self._after_button(game, action, now):
            self._saved.put(after)
            return None
        return self._act_on_board(game, action)

    def tick(self, now: float) -> float | None:
        game_due = self._saved.catch_up(now)
        if (game := self._saved.value) is None:
            return None
        table = game.table
        if game.turn != self._turn:  # nothing that one player chose passes to the next
            self._turn, self._bidder = game.turn, None
            self._board.robots.selected = table.attempt.puzzle.goal.robot or 0
        replay_due, is_replaying = self._board.tick(now), self._board.route.game is not None
        self._buttons.note((game.turn, bool(table.bids), self._bidder, is_replaying), now)
        held = (guard.held_until(now) for guard in (self._buttons, self._numbers))
        times = (*game_due, replay_due, *held)
        return min((time for time in times if time and time > now), default=None)

    def show(self) -> Display:
        game, now = self._saved.value, self._context.host.now()
        if game is None:
            shown = view.TableView(set_up.view(EMPTY))
            scene = self._board.display(shown, Status(""), is_in_play=False).scene
            return Display(shown, scene, Status(words.WELCOME), words.HEADING)
        table, stage, shown = game.table, game.stage, self._view(game, now)
        display = self._board.display(shown, self._status(game), is_in_play=stage is Stage.SHOWING)
        if shown.result:
            # With no task and no squares to explore, nothing can cover the result.
            subtitle = words.settings(table)
            return Display(
                shown,
                display.scene,
                display.status,
                words.GAME_OVER,
                subtitle,
                shared=table.attempt,
            )
        stats = [Item(figure, detail=label) for figure, label in words.figures(game, now)]
        stats += [self._board.fewest_stat()] if game.is_round_over else []
        notes = clock(table, shown.seconds_left) if shown.seconds_left else ()
        is_bidding = stage is Stage.BIDDING
        return display._replace(
            scene=display.scene._replace(notes=notes),
            subtitle=words.subtitle(table),
            stats=stats,
            keys=words.KEYS.get(stage, display.keys),
            command_example=words.bid_example(table) if is_bidding else display.command_example,
        )

    def _take_bid(self, game: TableGame, action: Action, now: float) -> FollowUp:
        match action:
            case ChooseBidder(player) if player != self._bidder:
                game.check_bidder(player, now)
                if self._bidder is not None:  # whose finger may be on its way to a number
                    self._numbers.hold(now)
                self._bidder = player
            case ChooseBidder() if self._buttons.held_until(now):
                pass  # a slow double press does not cancel
            case ChooseBidder() | Press.LEAVE if self._bidder is not None:
                self._bidder = None
            case Bid(moves):
                self._bid(game, None, moves, now)
            case Command(line) if line.strip()[-1:].isdigit() and game.stage is not Stage.SHOWING:
                self._bid(game, *game.typed_bid(line), now)
            case _:
                return action
        return None

    def _bid(self, game: TableGame, named: int | None, moves: int, now: float) -> None:
        player = self._bidder if named is None else named
        if player is None and len(game.humans) > 1 and game.stage is Stage.BIDDING:
            raise InputError(words.NAME_FIRST)
        self._saved.put(game.bid(player or 0, moves, now))
        self._bidder = None if player == self._bidder else self._bidder

    def _after_button(self, game: TableGame, action: Action, now: float) -> TableGame | None:
        match action:
            case Press.END_BIDDING:
                return game.close_bidding()
            case Press.BEGIN_SHOWING:
                return game.begin_showing()
            case Press.GIVE_UP:
                return game.give_up()
            case Press.NEXT:
                return game.next_round(now)
            case Press.END_GAME:
                self._context.confirm(words.end_game(game.table))
                return game.at(game.table.ended())
        return None

    def _act_on_board(self, game: TableGame, action: Action) -> FollowUp:
        match action:
            case Press.HINT | Press.WATCH_BEST if not game.is_round_over:
                raise InputError(words.NO_HINTS)
            case Press.HINT:
                return Press.WATCH_BEST
            case MoveRobot() | Select() | Tap() | Drag() | Press.WHERE if game.stage is Stage.OVER:
                return None  # the result stays
            case Tap() | Drag() if not game.is_round_over:
                game.check_mover()
            case MoveRobot() if game.stage is Stage.SCORED:
                self._board.clear()
                return Say(words.no_more_moves(game))
            case MoveRobot(move):
                after = game.show(move)
                self._board.move(move, lambda _: self._saved.put(after))
                return None
        return self._board.act(action)

    def _view(self, game: TableGame, now: float) -> view.TableView:
        replay = self._board.route.view()
        shows_result = game.stage is Stage.OVER and not replay
        return replace(
            view.of(game, self._bidder, now),
            is_settled=not self._buttons.held_until(now),
            takes_number=not self._numbers.held_until(now),
            result=view.result(game.table, self._unknown_fewest) if shows_result else None,
            replay=replay,
        )

    def _unknown_fewest(self, played: Round) -> str:
        puzzle = (self._saved.value or EMPTY).table.puzzle_of(played)
        return ricochet.unfinished(*self._context.solver.search(puzzle))

    def _status(self, game: TableGame) -> Status:
        table = game.table
        if self._bidder is not None:
            return Status(words.choose_number(table, self._bidder))
        needs_solver = game.is_computers_turn or (game.stage is Stage.BIDDING and not table.fewest)
        solver, puzzle = self._context.solver, table.attempt.puzzle
        if game.computer and needs_solver and solver.search(puzzle).has_failed:
            return Status(words.COMPUTER_IS_STUCK, is_complaint=True)
        return Status(words.state_of_play(game), words.headline(table))
