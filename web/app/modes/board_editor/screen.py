"""The Ricochet editor, with the fewest moves shown live."""

from dataclasses import replace
from functools import partial
from types import MappingProxyType

from engine.addresses import Address, Mode
from engine.errors import InputError, located
from engine.game import Game
from engine.grid import Square
from engine.picture import Point, Scene, square_at
from engine.ricochet import drawing, editing, text_game, tiles
from engine.ricochet.board import MAX_ROBOTS
from engine.ricochet.editing import MARKS, Tool
from engine.ricochet.formats import link
from engine.ricochet.hints import Hint
from engine.ricochet.rules import Puzzle, RicochetGame
from engine.text import as_title
from web.app.core.actions import Action, DataAction, Drag, FollowUp, Go, Press, Say, Tap, unknown
from web.app.core.context import Context
from web.app.core.controls import Keys
from web.app.core.view import Display, Squares, Status, options
from web.app.modes.board_editor.view import BoardEditorView
from web.app.parts import board_view, draft, replay, robot_input
from web.words import editors as words
from web.words import ricochet

FIRST_DRAFT = 12  # a rung of the ladder


class UseBoardTool(DataAction):
    tool: Tool


class ChooseMark(DataAction):
    mark: str


class ChooseScorer(DataAction):
    robot: int | None


class SetUpBoard(DataAction):
    title: str
    width: int
    height: int
    robots: int
    turn_rule: bool
    clear: bool


class BoardEditor:
    address = Address(Mode.BOARD_EDITOR)
    keys: Keys = MappingProxyType(
        {**draft.EDITOR_KEYS, **robot_input.ROBOT_KEYS, **replay.REPLAY_KEYS}
    )

    def __init__(self, context: Context, address: Address) -> None:
        first = replace(context.library.rung(FIRST_DRAFT).puzzle, title="")
        self._context, self._draft = (
            context,
            draft.Draft(context, address, first, link.read_code, link.write),
        )
        self._tool, self._mark, self._selected = Tool.GOAL, MARKS[0], 0
        # What is shown in the draft's place: a route, or the gallery with the tiles picked so far.
        self._instead: replay.Replay | list[tiles.Tile] | None = None

    def act(self, action: Action) -> FollowUp:
        """Whatever is not for the route or the gallery brings the draft back first."""
        instead, self._instead, now = self._instead, None, self._context.host.now()
        match action, instead:
            case Tap(point), list(picked):
                self._pick([*picked, drawing.tile_near(point)])
            case Drag(), list():
                self._instead = instead
            case Press.PICK_TILES, _:
                self._instead = []
            case Press.WATCH_BEST, _:
                return self._watch_best(now)
            case _ if replay.takes(action):
                self._instead = (
                    instead.after(action, now) if isinstance(instead, replay.Replay) else None
                )
            case UseBoardTool(tool), _:
                self._tool = tool
                return Say(words.BOARD_TOOLS[tool][1])
            case ChooseMark(mark), _:
                self._mark = mark
            case robot_input.Select(robot), _:
                self._selected, self._tool = robot_input.existing(robot, self._game), Tool.ROBOTS
                return Say(words.choose_square(robot))
            case Press.PLAY_DRAFT, _:
                return Go(Address(Mode.CLASSIC, link.write(self._game)), Press.RESTART_IF_WON)
            case _:
                return self._edit(action)
        return None

    def tick(self, now: float) -> float | None:
        if not isinstance(self._instead, replay.Replay):
            return None
        self._instead = self._instead.at(now)
        return self._instead.due

    def show(self) -> Display:
        puzzle, instead, tool = self._draft.value, self._instead, self._tool
        view = BoardEditorView(
            self._draft.view(),
            puzzle,
            tools=options({tool: name for tool, (name, _) in words.BOARD_TOOLS.items()}, tool),
            marks=options({mark: mark for mark in MARKS if tool is Tool.TARGETS}, self._mark),
            scorers=board_view.scorers(puzzle) if tool is Tool.GOAL else [],
            robot_counts=options({n: str(n) for n in range(1, MAX_ROBOTS + 1)}, len(puzzle.robots)),
            is_picking=isinstance(instead, list),
            replay=instead.view() if isinstance(instead, replay.Replay) else None,
        )
        if isinstance(instead, list):
            squares = Squares(
                drawing.GALLERY,
                0,
                partial(words.tile, len(instead)),
                lambda _, tile: drawing.tile_box(tile),
            )
            scene = Scene(drawing.GALLERY_FRAME, drawing.gallery(len(instead)))
            return Display(
                view, scene, Status(words.next_tile(len(instead))), words.PICKING, squares=squares
            )
        still = drawing.scene(self._game, self._selected if tool is Tool.ROBOTS else None)
        return Display(
            view,
            instead.scene() if instead else still._replace(celebration=None),
            Status(
                ricochet.replay_step(instead.game)
                if instead
                else self._draft.status(words.BOARD_TOOLS[tool][1])
            ),
            puzzle.task,
            puzzle.title,
            board_view.tokens(puzzle),
            [board_view.fewest_stat(self._context, puzzle)],
            words.KEYS,
            squares=board_view.squares(self._game, 0)._replace(first=0),
            shared=self._game,
        )

    @property
    def _game(self) -> RicochetGame:
        return Game.begin(self._draft.value)

    def _edit(self, action: Action) -> FollowUp:
        puzzle, square = self._draft.value, None
        match action:
            case Press.UNDO | Press.REDO:
                return self._draft.step(action)
            case Tap(point):
                if (square := square_at(puzzle.board.grid, point)) is not None:
                    puzzle = self._with_tool_used(puzzle, square, point)
            case Drag(start, end):
                robot, square = (
                    robot_input.robot_near(self._game, start),
                    square_at(puzzle.board.grid, end),
                )
                if robot is not None and square is not None:
                    puzzle, self._selected = editing.place_robot(puzzle, robot, square), robot
            case draft.SwitchWall(side):
                square = draft.cursor_square(self._context, puzzle.board.grid)
                puzzle = editing.toggle_wall(puzzle, (square, side))
            case ChooseScorer(robot):
                puzzle = replace(puzzle, goal=puzzle.goal._replace(robot=robot))
            case SetUpBoard(title, width, height, robots, turn_rule, clear):
                with located(words.NOT_CHANGED):
                    puzzle = editing.with_robot_count(
                        editing.resized(puzzle, width, height), robots
                    )
                puzzle = replace(
                    editing.cleared(puzzle) if clear else puzzle,
                    turn_rule=turn_rule,
                    title=as_title(title),
                )
            case _:
                unknown(action)
        self._draft.edit(puzzle)
        return (
            None if square is None else Say(text_game.square_report(puzzle, puzzle.start, square))
        )

    def _with_tool_used(self, puzzle: Puzzle, square: Square, point: Point) -> Puzzle:
        if self._tool is Tool.WALLS:
            return editing.toggle_wall(puzzle, draft.wall_at(puzzle.board.grid, square, point))
        if self._tool is Tool.TARGETS:
            return editing.toggle_target(puzzle, square, self._mark)
        if self._tool is Tool.GOAL:
            return editing.place_goal(puzzle, square)
        if square in puzzle.robots:
            self._selected = puzzle.robots.index(square)
        return editing.place_robot(puzzle, self._selected % len(puzzle.robots), square)

    def _pick(self, picked: list[tiles.Tile]) -> None:
        if len(picked) < len(tiles.CORNERS):
            self._instead = picked
        else:
            self._draft.edit(editing.with_tiles(self._draft.value, tuple(picked)))
            self._tool = Tool.GOAL

    def _watch_best(self, now: float) -> FollowUp:
        if self._game.solved:
            raise InputError(words.ON_THE_GOAL)
        self._context.solver.try_again()
        search = self._context.solver.search(self._draft.value)
        self._instead = replay.Replay.of(
            self._game, search.outcome.moves if search.outcome else (), now
        )
        return (
            None
            if self._instead
            else Say(ricochet.hint(Hint.ROUTE, *search) if search.outcome else words.STILL_THINKING)
        )
