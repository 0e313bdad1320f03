"""The maze editor, with the contest rules checked live."""

from dataclasses import replace
from functools import lru_cache, partial

from engine.addresses import Address, Mode
from engine.errors import InputError, located
from engine.game import Game
from engine.grid import Square
from engine.maze import drawing, editing, text_game
from engine.maze.contest import Rule, contest_rules
from engine.maze.editing import Tool
from engine.maze.formats import link
from engine.maze.library import FIRST_CONTEST
from engine.maze.model import Maze
from engine.maze.styles import as_walls
from engine.picture import Point, square_at
from engine.text import as_title
from web.app.core.actions import Action, DataAction, Drag, FollowUp, Go, Press, Say, Tap, unknown
from web.app.core.context import Context
from web.app.core.view import Display, Item, Squares, Status, options
from web.app.modes.maze_editor.view import MazeEditorView
from web.app.parts import draft
from web.words import editors as words
from web.words import playing
from web.words.maze import size


class UseMazeTool(DataAction):
    tool: Tool


class SetUpMaze(DataAction):
    title: str
    blocks: bool
    width: int
    height: int
    clear: bool


class MazeEditor:
    address = Address(Mode.MAZE_EDITOR)
    keys = draft.EDITOR_KEYS

    def __init__(self, context: Context, address: Address) -> None:
        first = replace(FIRST_CONTEST.read(context.host.resource), title="")
        self._context, self._draft = (
            context,
            draft.Draft(context, address, first, link.read_code, link.write),
        )
        self._tool = Tool.WALLS

    def act(self, action: Action) -> FollowUp:
        maze, square = self._draft.value, None
        match action:
            case Press.UNDO | Press.REDO:
                return self._draft.step(action)
            case UseMazeTool(tool):
                self._tool = tool
                return Say(words.MAZE_TOOLS[tool][1])
            case Press.PLAY_DRAFT:
                return Go(Address(Mode.MAZE, link.write(Game.begin(maze))), Press.RESTART_IF_WON)
            case Press.SEND_TO_LAB:
                return Go(Address(Mode.LAB, link.write(Game.begin(maze))))
            case Tap(point):
                if (square := square_at(maze.grid, point)) is not None:
                    maze = self._with_tool_used(maze, square, point)
            case Drag():  # a slip of the finger
                return None
            case draft.SwitchWall(side):
                square = draft.cursor_square(self._context, maze.grid)
                maze = editing.toggle_wall(maze, (square, side))
            case SetUpMaze(title, blocks, width, height, clear):
                with located(words.NOT_CHANGED):
                    maze = replace(
                        editing.set_up(maze, width, height, blocks=blocks, clear=clear),
                        title=as_title(title),
                    )
            case _:
                unknown(action)
        self._draft.edit(maze)
        return None if square is None else Say(text_game.square_report(maze, square, None))

    def tick(self, _now: float) -> None:
        return None

    def show(self) -> Display:
        maze, rules = self._draft.value, _rules(self._draft.value)
        fewest = playing.NONE if maze.fewest_steps is None else str(maze.fewest_steps)
        met = [Item(f"{sum(rule.holds for rule in rules)}/{len(rules)}", detail=words.RULES_MET)]
        return Display(
            MazeEditorView(
                self._draft.view(),
                maze,
                is_blocks=maze.solid is not None,
                tools=options(
                    {tool: name for tool, (name, _) in words.MAZE_TOOLS.items()}, self._tool
                ),
                contest_rules=[
                    Item(text, "", *((words.YES, "green") if holds else (words.NO, "red")))
                    for text, holds in rules
                ],
            ),
            drawing.scene(Game.begin(maze))._replace(celebration=None),
            Status(self._draft.status(words.MAZE_TOOLS[self._tool][1])),
            maze.title or words.MAZE_HEADING,
            size(maze.grid.width, maze.grid.height),
            stats=[
                Item(fewest, detail=playing.FEWEST, cells=("", words.STEPS)),
                *(met if rules else []),
            ],
            keys=words.KEYS,
            squares=Squares(
                maze.grid, maze.start, partial(text_game.square_report, maze, robot=None)
            ),
            shared=Game.begin(maze),
        )

    def _with_tool_used(self, maze: Maze, square: Square, point: Point) -> Maze:
        if self._tool is Tool.START:
            return editing.place_start(maze, square)
        if self._tool is Tool.GOALS:
            return editing.toggle_goal(maze, square)
        if maze.solid is not None:
            return editing.toggle_solid(maze, square)
        return editing.toggle_wall(maze, draft.wall_at(maze.grid, square, point))


@lru_cache(maxsize=1)
def _rules(maze: Maze) -> list[Rule]:
    try:
        return contest_rules(as_walls(maze))
    except InputError:  # too large to be a wall maze
        return []
