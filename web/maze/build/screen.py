"""The maze editor, with the contest rules checked live."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from engine import strokes
from engine.addresses import Address
from engine.errors import InputError, located
from engine.formats.text import as_title
from engine.game import Game
from engine.grid import Direction, Square
from engine.maze import editing, text_game
from engine.maze.contest import rules_in_any_style
from engine.maze.editing import MazeTool
from engine.maze.formats import link
from engine.maze.library import FIRST_CONTEST, shown_title
from engine.maze.model import Maze, MazeGame
from engine.picture import Picture, Point, aimed_at, centre_of, square_at
from web.maze import still
from web.maze.build import words
from web.maze.screen import ScreenWithMaze
from web.maze.words import size
from web.shell.actions import Action, Go, Say
from web.shell.context import Context
from web.shell.games import words as playing
from web.shell.games.draft import EDITOR_KEYS, Draft, DraftView, cursor_square
from web.shell.games.editor_words import CLEARED, TEXT_PROMPT, stroked
from web.shell.screen import Display, Item, Squares, TextScreen


class MazeEditorView(NamedTuple):
    draft: DraftView
    maze: Maze
    is_blocks: bool
    tools: list[Item]
    contest_rules: list[Item]


class MazeEditor(ScreenWithMaze):
    keys = EDITOR_KEYS

    def __init__(self, context: Context, address: Address) -> None:
        super().__init__(context, Address(address.route))
        first = replace(FIRST_CONTEST.read(context.host.resource), title="")
        self._draft, self._tool = Draft(context, address, first, link.PUZZLE_CODEC), MazeTool.WALLS

    @property
    def parts(self) -> Sequence[object]:
        return (self._draft,)

    @property
    def game(self) -> MazeGame:
        return Game.begin(self._draft.value)

    @property
    def squares(self) -> Squares:
        return still.squares(self._draft.value)

    def aim(self, point: Point) -> object:
        maze, is_wall = self._draft.value, self._tool is MazeTool.WALLS
        return aimed_at(maze.grid, point, is_wall=is_wall and maze.solid is None)

    def sketch(self, path: Sequence[Point]) -> Picture | None:
        maze = self._draft.value
        if (held := self._end_held_at(path[0])) is not None:
            return strokes.carrying(maze.grid, path, "blue" if held == maze.start else "green")
        if self._tool is MazeTool.WALLS:
            return editing.stroke_along(maze, path).sketch(maze.grid)
        return None

    def do_stroke(self, path: Sequence[Point]) -> Say | None:
        maze, held = self._draft.value, self._end_held_at(path[0])
        if held is None:
            stroke = editing.stroke_along(maze, path)
            self._draft.edit(editing.drawn(maze, stroke))
            return Say(stroked(len(stroke.changed), erases=stroke.erases), seen=self._how_to_use)
        if (square := square_at(maze.grid, path[-1])) is None:
            return None
        if held == maze.start:
            return self._edit(editing.place_start(maze, square), square)
        return self._edit(editing.move_goal(maze, held, square), square)

    def do_clear_maze(self) -> Say:
        self._draft.edit(editing.cleared(self._draft.value))
        return Say(CLEARED)

    def do_use_tool(self, tool: MazeTool) -> Say:
        self._tool = tool
        return Say(self._how_to_use)

    def do_play_draft(self) -> Go:
        return Go(Address("maze", link.write(self.game)), Action("restart_if_won"))

    def do_send_to_lab(self) -> Go:
        return Go(Address("lab", link.write(self.game)))

    def do_tap(self, point: Point) -> Say | None:
        maze = self._draft.value
        if (square := square_at(maze.grid, point)) is None:
            return None
        return self._edit(self._tool.used(maze, square, point), square)

    def do_switch_wall(self, side: Direction) -> Say:
        maze = self._draft.value
        square = cursor_square(self.context, maze.grid)
        return self._edit(editing.toggle_wall(maze, (square, side)), square)

    def do_set_up_maze(
        self, title: str, blocks: bool, width: int, height: int, clear: bool
    ) -> None:
        with located(playing.NOT_CHANGED):
            if 1 in (width, height):
                raise InputError(words.TOO_NARROW)
            maze = editing.set_up(self._draft.value, width, height, blocks=blocks, clear=clear)
        self._draft.edit(replace(maze, title=as_title(title)))

    def show(self) -> Display:
        maze, rules = self._draft.value, rules_in_any_style(self._draft.value)
        tools = [item._replace(value=t, current=t is self._tool) for t, item in words.TOOLS.items()]
        checks = [
            Item(text, "", words.YES, "green", icon="circle-check")
            if holds
            else Item(text, "", words.NO, "red", icon="circle-x")
            for text, holds in rules
        ]
        met = Item(f"{sum(rule.holds for rule in rules)}/{len(rules)}", detail=words.RULES_MET)
        return Display(
            MazeEditorView(self._draft.view(), maze, maze.solid is not None, tools, checks),
            self._draft.status(self._how_to_use),
            shown_title(maze.title) or words.HEADING,
            size(maze.grid.width, maze.grid.height),
            still.scene(maze)._replace(subject=strokes.SUBJECT),
            stats=[still.fewest_stat(maze), met] if rules else [still.fewest_stat(maze)],
            keys=playing.EDITOR_KEYS,
            text=lambda: TextScreen(text_game.screen(self.game), TEXT_PROMPT),
        )

    @property
    def _how_to_use(self) -> str:
        return words.TOOLS[self._tool].detail

    def _end_held_at(self, point: Point) -> Square | None:
        """The start or goal that a drag from here moves. The walls' tool moves only the start."""
        maze = self._draft.value
        square = square_at(maze.grid, point)
        if self._tool is not MazeTool.WALLS:
            return square if square == maze.start or square in maze.goals else None
        is_gripped = math.dist(point, centre_of(maze.grid, maze.start)) <= strokes.GRIP
        return maze.start if is_gripped else None

    def _edit(self, maze: Maze, square: Square) -> Say:
        self._draft.edit(maze)
        return Say(text_game.square_report(maze, square, None), seen=self._how_to_use)


open_screen = MazeEditor
