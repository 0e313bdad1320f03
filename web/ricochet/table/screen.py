"""The table game round one screen. Its rules and its computer player are the engine's."""

from collections.abc import Sequence
from types import MappingProxyType

from engine.addresses import Address
from engine.errors import InputError
from engine.ricochet import drawing
from engine.ricochet.rules import Move, RicochetGame
from engine.ricochet.table.clock import clock
from engine.ricochet.table.game import Stage, TableGame, Turn
from engine.ricochet.table.rounds import Round
from web.ricochet.board.in_play import BOARD_KEYS, BoardInPlay
from web.ricochet.screen import RicochetScreen
from web.ricochet.table import result, view, words
from web.ricochet.table.guard import Guard
from web.ricochet.table.saved_table import EMPTY, SavedTable
from web.ricochet.table.set_up import SetUp
from web.ricochet.words import unfinished
from web.shell.actions import Action, FollowUp, Say
from web.shell.context import Context
from web.shell.keys import STEERING, Keys, key_map
from web.shell.screen import Display, Squares, Status, earliest, stats

KEYS = key_map(STEERING, BOARD_KEYS, {"w": "say_where", "escape": "cancel"})
SET_UP_KEYS = key_map({"escape": "close_set_up"})
ON_ENTER = MappingProxyType(
    {Stage.CALLED: "begin_showing", Stage.SCORED: "next", Stage.OVER: "open_set_up"}
)
ON_THE_BOARD = ("move_robot", "select", "tap", "drag", "say_where")
LAST_CHIP_SECONDS = 2.0  # The winning move and its chip are seen for this long before the result.


class TableScreen(RicochetScreen):
    def __init__(self, context: Context, address: Address) -> None:
        super().__init__(context, Address(address.route))
        self._saved = SavedTable(self.wing, address.route)
        self._board = BoardInPlay(self.wing, lambda: self._game.table.attempt)
        self._turn: Turn | None = None  # the turn that is in view
        self._bidder: int | None = None  # who has pressed their name, and not yet a number
        self._buttons, self._numbers = Guard(), Guard()
        self._last_chip = Guard(LAST_CHIP_SECONDS)
        self._set_up = SetUp(context, self._saved)

    @property
    def parts(self) -> Sequence[object]:
        return self._board.parts

    @property
    def keys(self) -> Keys:
        """Enter is held back for as long as the button that it stands for."""
        now, keys = self.context.host.now(), KEYS
        onward = ON_ENTER.get(self._turn.stage) if self._turn else None
        if self._set_up.is_open:
            keys, onward = SET_UP_KEYS, "start_table"
        elif self._board.route.game:
            onward = "leave_replay"
        if not onward or self._buttons.held_until(now) or self._last_chip.held_until(now):
            return keys
        return key_map(keys, {"enter": onward})

    @property
    def game(self) -> RicochetGame | None:
        return None if self._set_up.is_open else self._board.game

    @property
    def squares(self) -> Squares | None:
        return None if self._set_up.is_open or self._shows_result else self._board.squares

    def act(self, action: Action) -> FollowUp:
        """A press is refused if the turn has changed since its player last saw the screen."""
        aimed_at = self._turn
        self._catch_up(self.context.host.now())
        if action.is_for(self._set_up):
            return action.carry_out(self._set_up)
        if (game := self._saved.value) is None:
            raise InputError(words.NO_GAME)
        if game.turn != aimed_at:
            raise InputError(words.too_late(game))
        if action.name in ON_THE_BOARD and game.stage is Stage.OVER:
            return None  # The result stays in view.
        if action.name in ("tap", "drag") and not game.is_round_over:
            game.check_mover()
        return super().act(action)

    def do_choose_bidder(self, player: int) -> None:
        now = self.context.host.now()
        if player != self._bidder:
            self._game.check_bidder(player, now)
            if self._bidder is not None:  # That player's finger may be on its way to a number.
                self._numbers.hold(now)
            self._bidder = player
        elif not self._buttons.held_until(now):  # A slow double press does not cancel.
            self._bidder = None

    def do_cancel(self) -> None:
        self._bidder = None
        self._board.route.do_leave_replay()

    def do_bid(self, moves: int) -> None:
        self._bid(self._bidder, moves)

    def do_command(self, line: str) -> FollowUp:
        if not line.strip()[-1:].isdigit() or self._game.stage is Stage.SHOWING:
            return self._board.robots.do_command(line)
        named, moves = self._game.typed_bid(line)
        self._bid(self._bidder if named is None else named, moves)
        return None

    def do_end_bidding(self) -> None:
        self._saved.put(self._game.close_bidding())

    def do_begin_showing(self) -> None:
        self._saved.put(self._game.begin_showing())

    def do_give_up(self) -> None:
        self._saved.put(self._game.give_up())

    def do_next(self) -> None:
        self._saved.put(self._game.next_round(self.context.host.now()))

    def do_end_game(self) -> None:
        self.context.confirm(words.end_game(self._game.table))
        self._saved.put(self._game.at(self._game.table.ended()))

    def do_hint(self) -> None:
        self.do_watch_best()

    def do_watch_best(self) -> None:
        if not self._game.is_round_over:
            raise InputError(words.NO_HINTS)
        self._board.do_watch_best()

    def do_move_robot(self, move: Move) -> Say | None:
        if self._game.stage is Stage.SCORED:
            self._board.clear()
            return Say(words.no_more_moves(self._game))
        after = self._game.show(move)
        self._board.move(move, lambda _: self._saved.put(after))
        return None

    def tick(self, now: float) -> float | None:
        game_due = self._catch_up(now)
        replay_due = self._board.tick(now)
        if game := self._saved.value:
            self._saved.want_searches(game.table)
        self._buttons.note(self._meaning_of_buttons, now)
        guards = self._buttons, self._numbers, self._last_chip
        times = (*game_due, replay_due, *(guard.held_until(now) for guard in guards))
        return earliest(*(time for time in times if time and time > now))

    def show(self) -> Display:
        game, now = self._game, self.context.host.now()
        table, stage, is_settled = game.table, game.stage, not self._buttons.held_until(now)
        if self._set_up.is_open:
            return self._set_up.display(is_settled=is_settled)
        if self._shows_result:
            ended = result.view(game, self._unknown_fewest, is_settled=is_settled)
            return Display(ended, self._status(game), words.GAME_OVER, words.rules_of(table))
        shown = view.of(game, self._bidder, now)._replace(
            is_settled=is_settled,
            takes_number=not self._numbers.held_until(now),
            replay=self._board.route.view(),
        )
        display = self._board.display(shown, self._status(game), is_in_play=stage is Stage.SHOWING)
        figures = stats(words.figures(game, now))
        if game.is_round_over:
            figures.append(self._board.fewest_stat())
        notes = clock(table, shown.seconds_left) if shown.seconds_left else ()
        is_bidding = stage is Stage.BIDDING
        return display._replace(
            scene=drawing.with_idle_targets(display.scene, table.attempt.puzzle)._replace(
                notes=notes
            ),
            subtitle=words.subtitle(table),
            stats=figures,
            keys=words.KEYS.get(stage, display.keys),
            command_example=words.bid_example(table) if is_bidding else display.command_example,
        )

    @property
    def _game(self) -> TableGame:
        return self._saved.value or EMPTY

    @property
    def _shows_result(self) -> bool:
        is_waiting = self._board.route.game or self._last_chip.held_until(self.context.host.now())
        return self._game.stage is Stage.OVER and not is_waiting

    @property
    def _meaning_of_buttons(self) -> object:
        if self._set_up.is_open:
            return self._set_up
        game, is_replaying = self._game, self._board.route.game is not None
        return game.turn, bool(game.table.bids), self._bidder, is_replaying, self._shows_result

    def _catch_up(self, now: float) -> list[float | None]:
        due, game = self._saved.catch_up(now), self._saved.value
        if game and game.turn != self._turn:  # Nothing that one player chose passes to the next.
            was_showing = self._turn and self._turn.stage in (Stage.SHOWING, Stage.COMPUTER_SHOWING)
            if was_showing and game.stage is Stage.OVER and game.table.attempt.solved:
                self._last_chip.hold(now)
            self._turn, self._bidder = game.turn, None
            self._board.robots.selected = game.table.attempt.puzzle.goal.robot or 0
        return due

    def _bid(self, player: int | None, moves: int) -> None:
        game = self._game
        if player is None and len(game.humans) > 1 and game.stage is Stage.BIDDING:
            raise InputError(words.NAME_FIRST)
        self._saved.put(game.bid(player or 0, moves, self.context.host.now()))
        if player == self._bidder:
            self._bidder = None

    def _unknown_fewest(self, played: Round) -> str:
        return unfinished(*self.wing.solver.search(self._game.table.puzzle_of(played)))

    def _status(self, game: TableGame) -> Status:
        table = game.table
        if self._bidder is not None:
            return Status(words.choose_number(table, self._bidder))
        needs_solver = game.is_computers_turn or (game.stage is Stage.BIDDING and not table.fewest)
        solver, puzzle = self.wing.solver, table.attempt.puzzle
        if game.computer and needs_solver and solver.search(puzzle).has_failed:
            return Status(words.COMPUTER_IS_STUCK, is_complaint=True)
        return Status(words.announcement(game), seen=words.seen(game))


open_screen = TableScreen
