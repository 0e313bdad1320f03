"""The Ricochet editor, with the fewest moves shown live."""

from dataclasses import replace
from types import MappingProxyType

from engine.addresses import Address, Mode
from engine.errors import InputError, located
from engine.formats.text import as_title
from engine.game import Game
from engine.picture import square_at
from engine.ricochet import drawing, pointing, text_game, tiles
from engine.ricochet.board import Barrier, Robot, Slant
from engine.ricochet.building import editing
from engine.ricochet.building.editing import BoardTool, Brush
from engine.ricochet.formats import link
from engine.ricochet.puzzles import dealing
from web.app.core.actions import Action, DataAction, Drag, FollowUp, Go, Press, Say, Tap, offer
from web.app.core.context import Context
from web.app.core.controls import Keys
from web.app.core.view import Display
from web.app.modes.board_editor import view
from web.app.parts.board import ROBOT_KEYS, ROUTE_KEYS, BoardInPlay
from web.app.parts.draft import EDITOR_KEYS, Draft, SwitchWall, cursor_square
from web.app.parts.robot_input import Select
from web.app.parts.tile_picker import PICKING_KEYS, TilePicker
from web.words import editors as words

FIRST_DRAFT = 12  # a rung of the ladder


class UseBoardTool(DataAction):
    tool: BoardTool


class ChooseMark(DataAction):
    mark: str


class ChooseBarrierColour(DataAction):
    robot: Robot


class ChooseSlant(DataAction):
    slant: Slant


class SwitchBarrier(DataAction):
    """At the cursor."""

    slant: Slant


class AddBarriersToDraft(DataAction):
    """Those printed on its tiles."""


class ChooseScorer(DataAction):
    robot: int | None


class SetUpBoard(DataAction):
    title: str
    width: int
    height: int
    robots: int
    turn_rule: bool
    clear: bool


BARRIER_KEYS: Keys = MappingProxyType(
    {"/": SwitchBarrier(Slant.RISING), "\\": SwitchBarrier(Slant.FALLING)}
)
EDITING_KEYS: Keys = MappingProxyType({**EDITOR_KEYS, **ROBOT_KEYS, **ROUTE_KEYS, **BARRIER_KEYS})


class BoardEditor:
    def __init__(self, context: Context, address: Address) -> None:
        first = replace(context.library.rung(FIRST_DRAFT).puzzle, title="")
        self._context, self._brush = context, Brush()
        self._picker = TilePicker(address.argument, self._lay_tiles)
        address = Address(address.mode) if self._picker.is_open else address
        self._draft = Draft(context, address, first, link.PUZZLE_CODEC)
        self._board = BoardInPlay(context, lambda: Game.begin(self._draft.value))

    @property
    def address(self) -> Address:
        return Address(Mode.BOARD_EDITOR, self._picker.argument)

    @property
    def keys(self) -> Keys:
        return PICKING_KEYS if self._picker.is_open else EDITING_KEYS

    def act(self, action: Action) -> FollowUp:
        """A route is shown only until something other than its own controls is used."""
        if action is Press.PICK_TILES:  # the goal is what comes next
            self._brush = Brush()
        follow_up = offer(action, self._picker.act, self._choose, self._edit, self._draft.act)
        if follow_up is action:
            return self._board.act(action)
        self._board.clear()
        return follow_up

    def tick(self, now: float) -> float | None:
        return self._board.tick(now)

    def show(self) -> Display:
        board, brush, puzzle = self._board, self._brush, self._draft.value
        shown = view.of(puzzle, self._draft.view(), brush, self._picker.view(), board.route.view())
        opened = words.OPENED_WITHOUT_BARRIERS if shown.offers_barriers else words.OPENED
        status = self._draft.status(words.BOARD_TOOLS[brush.tool][1], opened)
        display = board.display(shown, status, is_in_play=False)
        held = brush.robot if brush.tool is BoardTool.ROBOTS else None
        still = drawing.set_up_scene(board.follow(), held, puzzle.goal)
        return self._picker.display(shown) or display._replace(
            scene=display.scene if board.route.game else still,
            subtitle=puzzle.title,
            stats=[board.fewest_stat()],
            keys=words.BOARD_KEYS,
            command_example="",
            text=None,
            squares=display.squares and display.squares._replace(first=0),
        )

    def _lay_tiles(self, layout: tiles.Layout) -> None:
        self._draft.edit(editing.with_tiles(self._draft.value, layout, barriers=True))

    def _choose(self, action: Action) -> FollowUp:
        match action:
            case UseBoardTool(tool):
                self._brush = self._brush._replace(tool=tool)
                return Say(words.BOARD_TOOLS[tool][1])
            case ChooseMark(mark):
                self._brush = self._brush._replace(mark=mark)
                return None
            case ChooseBarrierColour(robot):
                self._brush = self._brush._replace(colour=robot)
                return Say(words.barrier_tool(robot, self._brush.slant))
            case ChooseSlant(slant):
                self._brush = self._brush._replace(slant=slant)
                return Say(words.barrier_tool(self._brush.colour, slant))
            case Select(robot) if self._brush.tool is BoardTool.BARRIERS:
                return ChooseBarrierColour(robot)
            case Select(robot) if robot < len(self._draft.value.robots):
                self._brush = self._brush._replace(tool=BoardTool.ROBOTS, robot=robot)
                return Say(words.choose_square(robot))
            case Press.PLAY_DRAFT:
                code = link.write(self._board.follow())
                return Go(Address(Mode.CLASSIC, code), Press.RESTART_IF_WON)
            case Press.WATCH_BEST if self._board.follow().solved:
                raise InputError(words.ON_THE_GOAL)
        return action

    def _edit(self, action: Action) -> FollowUp:
        puzzle, grid, square = self._draft.value, self._draft.value.board.grid, None
        match action:
            case Tap(point):
                if (square := square_at(grid, point)) is not None:
                    puzzle, self._brush = self._brush.used(puzzle, square, point)
            case Drag(start, end):
                robot = pointing.robot_near(self._board.follow(), start)
                if robot is not None and (square := square_at(grid, end)) is not None:
                    puzzle = editing.place_robot(puzzle, robot, square)
            case SwitchWall():
                square, side = action.at_cursor(self._context, grid)
                puzzle = editing.toggle_wall(puzzle, (square, side))
            case SwitchBarrier(slant):
                square = cursor_square(self._context, grid)
                puzzle = editing.toggle_barrier(puzzle, Barrier(square, self._brush.colour, slant))
                self._brush = self._brush._replace(tool=BoardTool.BARRIERS, slant=slant)
            case AddBarriersToDraft():
                with located(words.NOT_CHANGED):
                    puzzle = dealing.with_own_barriers(puzzle)
            case ChooseScorer(robot):
                puzzle = replace(puzzle, goal=puzzle.goal._replace(robot=robot))
            case SetUpBoard(title, width, height, robots, turn_rule, clear):
                with located(words.NOT_CHANGED):
                    puzzle = editing.set_up(puzzle, width, height, robots, clear=clear)
                puzzle = replace(puzzle, turn_rule=turn_rule, title=as_title(title))
            case _:
                return action
        self._draft.edit(puzzle)
        if square is None:
            return None
        return Say(text_game.square_report(puzzle, puzzle.start, square))
