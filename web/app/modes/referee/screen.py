"""The referee's steps: pick the tiles, place the robots, then a round for each chip."""

from types import MappingProxyType

from engine.addresses import Address, Mode
from engine.errors import InputError
from engine.formats.versions import Codec
from engine.grid import DIRECTIONS, Square
from engine.ricochet import drawing, pointing, tiles
from engine.ricochet.formats import link
from engine.ricochet.rules import RicochetGame
from engine.ricochet.table import refereeing
from web.app.core.actions import (
    Action,
    DataAction,
    Explore,
    FollowUp,
    Press,
    Say,
    Steer,
    Tap,
    offer,
)
from web.app.core.context import Context
from web.app.core.controls import ARROWS, STEERING, Keys, by_direction
from web.app.core.view import Display, Status
from web.app.modes.referee import view
from web.app.modes.referee.chip_round import ChipRound
from web.app.modes.referee.placing import Placing
from web.app.parts.board import ROBOT_KEYS, ROUTE_KEYS, BoardInPlay
from web.app.parts.draft import Draft
from web.app.parts.tile_picker import PICKING_KEYS, TilePicker
from web.words import referee as words
from web.words.ricochet import rule

PLACING = "robots"  # the address's argument
UNDO_KEYS: Keys = MappingProxyType({"z": Press.UNDO, "y": Press.REDO})
CHOOSING_KEYS: Keys = MappingProxyType({**UNDO_KEYS, **by_direction(ARROWS, Explore)})
PLACING_KEYS: Keys = MappingProxyType({**UNDO_KEYS, **STEERING, **ROBOT_KEYS})
ROUND_KEYS: Keys = MappingProxyType(
    {**PLACING_KEYS, **ROUTE_KEYS, "h": Press.HINT, "w": Press.WHERE}
)


class TurnUpChip(DataAction):
    square: Square


class PressArrow(DataAction):
    direction: int


class BeginPlacing(DataAction):
    pass


class EndPlacing(DataAction):
    pass


class SwitchTurnRule(DataAction):
    pass


class RefereeScreen:
    def __init__(self, context: Context, address: Address) -> None:
        self._picker = TilePicker(address.argument, self._lay_tiles)
        self._is_placing = address.argument == PLACING
        if address.argument and not (self._is_placing or self._picker.is_open):
            raise InputError(words.no_such_step(address.argument))
        self._last = refereeing.first_table()
        codec = Codec(link.read_code, link.write)
        self._table = Draft(context, Address(address.mode), self._last, codec)
        self._board = BoardInPlay(context, self._game)
        self._placing = Placing(self._table)
        self._round = ChipRound(context.solver, self._table, self._board)
        self._require_tiles()

    @property
    def address(self) -> Address:
        return Address(Mode.REFEREE, self._picker.argument or PLACING * self._is_placing)

    @property
    def keys(self) -> Keys:
        if self._picker.is_open:
            return PICKING_KEYS
        if self._is_placing:
            return PLACING_KEYS
        return ROUND_KEYS if refereeing.has_chip(self._game()) else CHOOSING_KEYS

    def act(self, action: Action) -> FollowUp:
        self._require_tiles()
        if (follow_up := self._picker.act(action)) is not action or not self._table.is_begun:
            return None if follow_up is action else follow_up
        is_round = refereeing.has_chip(self._game()) and not self._is_placing
        step = self._round.act if is_round else self._act_between_rounds
        return offer(action, self._table.act, self._act_at_any_step, step)

    def tick(self, now: float) -> float | None:
        self._require_tiles()
        return self._board.tick(now)

    def show(self) -> Display:
        game, draft, robot = self._game(), self._table.view(), self._placing.selected
        picker = self._picker.view(can_cancel=self._table.is_begun)
        if gallery := self._picker.display(view.RefereeView(draft, picker)):
            return gallery
        has_chip = refereeing.has_chip(game)
        if has_chip and not self._is_placing:
            return self._round.display()
        if self._is_placing:
            shown = view.RefereeView(draft, pad=view.pad(game, robot))
            texts = words.CORRECTING if has_chip else words.PLACING
        else:
            shown, texts = view.RefereeView(draft, chips=view.chips(game)), words.CHOOSING
        goal = game.puzzle.goal if has_chip else None
        return Display(
            shown,
            drawing.set_up_scene(game, robot if self._is_placing else None, goal),
            Status(texts.status),
            texts.heading,
            rule(game.puzzle),
            keys=texts.keys,
            squares=self._board.display(shown, Status(""), is_in_play=False).squares,
        )

    def _game(self) -> RicochetGame:
        """A code has no undone moves, and a robot needs its own to glide back round a bend."""
        saved, known = self._table.value, (self._last, self._last.undo())
        same = (game for game in known if (game.puzzle, game.moves) == (saved.puzzle, saved.moves))
        self._last = next(same, saved)
        return self._last

    def _require_tiles(self) -> None:
        if not (self._table.is_begun or self._picker.is_open):
            self._picker.act(Press.PICK_TILES)

    def _lay_tiles(self, layout: tiles.Layout) -> None:
        keep = self._table.edit if self._table.is_begun else self._table.begin
        keep(refereeing.with_tiles(self._game(), layout))
        self._is_placing = True

    def _act_at_any_step(self, action: Action) -> FollowUp:
        game = self._game()
        match action:
            case PressArrow(direction):
                return Steer(DIRECTIONS[direction])
            case SwitchTurnRule():
                self._table.edit(refereeing.with_turn_rule(game, on=not game.puzzle.turn_rule))
            case TurnUpChip(square):
                self._round.forget()
                self._table.edit(refereeing.turn_up(game, square))
            case BeginPlacing():
                self._is_placing = True
                self._board.clear()
            case EndPlacing():
                self._is_placing = False
                self._table.edit(placed := refereeing.after_placing(game))
                return None if placed is game else Say(words.WON_BY_HAND)
            case _:
                return action
        return None

    def _act_between_rounds(self, action: Action) -> FollowUp:
        """A tab that is out of date may still offer another step's controls."""
        if self._is_placing and (follow_up := self._placing.act(action)) is not action:
            return follow_up
        if action is Press.LEAVE:
            return None
        board = self._game().puzzle.board
        if isinstance(action, Tap) and (target := pointing.target_near(board, action.point)):
            return TurnUpChip(target.square)
        raise InputError(words.PLACING.status if self._is_placing else words.CHOOSE_A_CHIP)
