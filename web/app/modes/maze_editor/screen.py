"""The maze editor, with the contest rules checked live."""

from dataclasses import replace
from functools import partial

from engine.addresses import Address, Mode
from engine.errors import located
from engine.formats.text import as_title
from engine.game import Game
from engine.maze import drawing, editing, text_game
from engine.maze.contest import rules_in_any_style
from engine.maze.editing import MazeTool
from engine.maze.formats import link
from engine.maze.library import FIRST_CONTEST
from engine.picture import square_at
from web.app.core.actions import Action, DataAction, Drag, FollowUp, Go, Press, Say, Tap
from web.app.core.context import Context
from web.app.core.view import Display, Item, Squares, options
from web.app.modes.maze_editor.view import MazeEditorView
from web.app.parts.draft import EDITOR_KEYS, Draft, SwitchWall
from web.words import editors as words
from web.words import playing
from web.words.maze import fewest, size

TONES = ("red", "green")  # for a rule that is broken, and one that holds


class UseMazeTool(DataAction):
    tool: MazeTool


class SetUpMaze(DataAction):
    title: str
    blocks: bool
    width: int
    height: int
    clear: bool


class MazeEditor:
    address = Address(Mode.MAZE_EDITOR)
    keys = EDITOR_KEYS

    def __init__(self, context: Context, address: Address) -> None:
        first = replace(FIRST_CONTEST.read(context.host.resource), title="")
        self._context, self._tool = context, MazeTool.WALLS
        self._draft = Draft(context, address, first, link.PUZZLE_CODEC)

    def act(self, action: Action) -> FollowUp:
        maze, square = self._draft.value, None
        match action:
            case UseMazeTool(tool):
                self._tool = tool
                return Say(words.MAZE_TOOLS[tool][1])
            case Press.PLAY_DRAFT:
                return Go(Address(Mode.MAZE, link.PUZZLE_CODEC.write(maze)), Press.RESTART_IF_WON)
            case Press.SEND_TO_LAB:
                return Go(Address(Mode.LAB, link.PUZZLE_CODEC.write(maze)))
            case Tap(point) if (square := square_at(maze.grid, point)) is not None:
                maze = self._tool.used(maze, square, point)
            case Tap() | Drag():  # off the maze, or a slip of the finger
                return None
            case SwitchWall():
                square, side = action.at_cursor(self._context, maze.grid)
                maze = editing.toggle_wall(maze, (square, side))
            case SetUpMaze(title, blocks, width, height, clear):
                with located(words.NOT_CHANGED):
                    maze = editing.set_up(maze, width, height, blocks=blocks, clear=clear)
                maze = replace(maze, title=as_title(title))
            case _:
                return self._draft.act(action)
        self._draft.edit(maze)
        return None if square is None else Say(text_game.square_report(maze, square, None))

    def tick(self, _now: float) -> None:
        return None

    def show(self) -> Display:
        maze, rules = self._draft.value, rules_in_any_style(self._draft.value)
        tools = options({tool: name for tool, (name, _) in words.MAZE_TOOLS.items()}, self._tool)
        checks = [Item(text, "", words.YES_OR_NO[holds], TONES[holds]) for text, holds in rules]
        stats = [Item(fewest(maze), detail=playing.FEWEST, cells=("", words.STEPS))]
        met = Item(f"{sum(rule.holds for rule in rules)}/{len(rules)}", detail=words.RULES_MET)
        describe = partial(text_game.square_report, maze, robot=None)
        return Display(
            MazeEditorView(self._draft.view(), maze, maze.solid is not None, tools, checks),
            drawing.scene(Game.begin(maze))._replace(celebration=None),
            self._draft.status(words.MAZE_TOOLS[self._tool][1]),
            maze.title or words.MAZE_HEADING,
            size(maze.grid.width, maze.grid.height),
            stats=[*stats, met] if rules else stats,
            keys=words.KEYS,
            squares=Squares(maze.grid, maze.start, describe),
            shared=Game.begin(maze),
        )
