"""The referee's steps: pick the tiles, place the robots, then a round for each chip."""

from collections.abc import Sequence
from dataclasses import replace

from engine.addresses import Address
from engine.errors import InputError
from engine.formats.versions import Codec
from engine.grid import Square
from engine.picture import Point
from engine.ricochet import drawing, pointing, tiles
from engine.ricochet.formats import link
from engine.ricochet.rules import RicochetGame
from engine.ricochet.table import refereeing
from engine.ricochet.worker.jobs import Solve
from web.ricochet.board.in_play import BOARD_KEYS, BoardInPlay
from web.ricochet.board.portraits import robot_key
from web.ricochet.board.robot_input import ROBOT_KEYS
from web.ricochet.referee import view, words
from web.ricochet.referee.chip_round import ChipRound
from web.ricochet.referee.placing import Placing
from web.ricochet.screen import RicochetScreen
from web.ricochet.tiles.picker import ARGUMENT, PICKING_KEYS, TilePicker
from web.ricochet.words import rule
from web.shell.actions import Action, FollowUp, Say
from web.shell.context import Context
from web.shell.games.draft import Draft
from web.shell.keys import (
    EXPLORING,
    REPEATING,
    REPEATING_WITH_STEPS,
    STEERING,
    UNDOING,
    Keys,
    key_map,
)
from web.shell.screen import Display, Pad, Squares, Status

PLACING = "robots"  # the address's argument while they are being placed
CHOOSING_KEYS = key_map(UNDOING, EXPLORING)
PLACING_KEYS = key_map(UNDOING, STEERING, ROBOT_KEYS)
ROUND_KEYS = key_map(UNDOING, STEERING, BOARD_KEYS, {"h": "hint", "w": "say_where"})
WON_KEYS = key_map(ROUND_KEYS, {"enter": "next"})


class ChipChoice:
    """Between rounds, a tap on a target turns up its chip."""

    def __init__(self, table: Draft[RicochetGame]) -> None:
        self._table = table

    def do_tap(self, point: Point) -> Action:
        if (target := pointing.target_near(self._table.value.puzzle.board, point)) is None:
            raise InputError(words.CHOOSE_A_CHIP)
        return Action("turn_up_chip", target.square)


class RefereeScreen(RicochetScreen):
    has_steps = True

    def __init__(self, context: Context, address: Address) -> None:
        super().__init__(context, Address(address.route))
        self._is_placing, self._picker = address.argument == PLACING, None
        if address.argument.startswith(ARGUMENT):
            self._picker = TilePicker(address.argument, self._lay_tiles)
        elif address.argument and not self._is_placing:
            raise InputError(words.no_such_step(address.argument))
        self._last = refereeing.first_table()
        self._table = Draft(context, self._address, self._last, Codec(link.read_code, link.write))
        self._board = BoardInPlay(self.wing, self._shown)
        self._placing, self._before_placing = Placing(self._table), self._game()
        self._round = ChipRound(self.wing, self._table, self._board)
        self._require_tiles()

    @property
    def address(self) -> Address:
        if self._picker:
            return self._address._replace(argument=self._picker.argument)
        return self._address._replace(argument=PLACING if self._is_placing else "")

    @property
    def parts(self) -> Sequence[object]:
        if self._picker:
            return (self._picker,)
        if self._is_round:
            return self._table, self._round, *self._board.parts
        return self._table, self._placing if self._is_placing else ChipChoice(self._table)

    @property
    def keys(self) -> Keys:
        if self._picker:
            return PICKING_KEYS
        if self._is_round:
            return WON_KEYS if self._game().solved else ROUND_KEYS
        return PLACING_KEYS if self._is_placing else CHOOSING_KEYS

    @property
    def repeating(self) -> frozenset[str]:
        return REPEATING_WITH_STEPS if self.keys is PLACING_KEYS else REPEATING

    @property
    def game(self) -> RicochetGame | None:
        return replace(self._board.game, undone=()) if self._is_round else None

    @property
    def squares(self) -> Squares:
        return self._picker.squares if self._picker else self._board.squares

    def act(self, action: Action) -> FollowUp:
        """A tab that is out of date may still offer the controls of another step."""
        if self._table.is_begun and not action.is_for(self._picker):
            self._picker = None
        self._require_tiles()
        if self._picker and not action.is_for(self._picker):
            return None
        if not action.is_for(self, *self.parts):
            raise InputError(self._texts.status if self._is_placing else words.CHOOSE_A_CHIP)
        return super().act(action)

    def do_pick_tiles(self) -> None:
        self._picker = TilePicker(ARGUMENT, self._lay_tiles)

    def do_switch_turn_rule(self) -> None:
        game = self._game()
        self._table.edit(refereeing.with_turn_rule(game, on=not game.puzzle.turn_rule))

    def do_turn_up_chip(self, square: Square) -> None:
        self._round.forget()
        self._table.edit(refereeing.turn_up(self._game(), square))

    def do_begin_placing(self) -> None:
        self._is_placing, self._before_placing = True, self._game()
        self._board.clear()

    def do_end_placing(self) -> Say | None:
        self._is_placing, game = False, self._game()
        self._table.edit(placed := refereeing.after_placing(self._before_placing, game))
        return None if placed is game else Say(words.WON_BY_HAND)

    def tick(self, now: float) -> float | None:
        self._require_tiles()
        due = self._board.tick(now)
        if self._is_round:  # The search begins at once, to be ready when it is asked for.
            self.wing.solver.want(Solve.of(self._board.game.puzzle))
        return due

    def show(self) -> Display:
        game, robot, pad = self._board.game, self._placing.selected, None
        shown = view.RefereeView(self._table.view(), game.puzzle.turn_rule)
        if self._picker:
            picker = self._picker.view(can_cancel=self._table.is_begun)
            return self._picker.display(shown._replace(picker=picker))
        if self._is_round:
            return self._round.display()
        if self._is_placing:
            shown = shown._replace(placing=view.PlacingView(refereeing.has_silver(game)))
            pad = Pad([robot_key(each, robot) for each in range(len(game.puzzle.robots))])
        else:
            shown = shown._replace(chips=view.chips(game))
        goal = game.puzzle.goal if refereeing.has_chip(game) else None
        scene = drawing.set_up_scene(game, robot if self._is_placing else None, goal)
        heading, status, keys = self._texts
        return Display(shown, Status(status), heading, rule(game.puzzle), scene, pad=pad, keys=keys)

    @property
    def _is_round(self) -> bool:
        return not (self._picker or self._is_placing) and refereeing.has_chip(self._game())

    @property
    def _texts(self) -> words.StepTexts:
        if not self._is_placing:
            return words.CHOOSING
        return words.CORRECTING if refereeing.has_chip(self._game()) else words.PLACING

    def _game(self) -> RicochetGame:
        """The saved code has no undone moves, but a robot needs its own to glide back round a bend.

        So the last game is kept for as long as it agrees with the saved one.
        """
        saved, known = self._table.value, (self._last, self._last.undo())
        same = (game for game in known if (game.puzzle, game.moves) == (saved.puzzle, saved.moves))
        self._last = next(same, saved)
        return self._last

    def _shown(self) -> RicochetGame:
        """A half-played route is out of sight while robots are placed, since placing drops it."""
        return refereeing.at_rest(self._game()) if self._is_placing else self._game()

    def _require_tiles(self) -> None:
        if not (self._table.is_begun or self._picker):
            self.do_pick_tiles()

    def _lay_tiles(self, layout: tiles.Layout | None) -> None:
        self._picker = None
        if layout:
            keep = self._table.edit if self._table.is_begun else self._table.begin
            keep(refereeing.with_tiles(self._game(), layout))
            self._is_placing = True


open_screen = RefereeScreen
