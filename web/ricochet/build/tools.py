"""The editor's tools: choosing one, and using it on the draft."""

from collections.abc import Sequence
from dataclasses import replace

from engine import strokes
from engine.errors import InputError, located
from engine.formats.text import as_title
from engine.grid import Direction, Square
from engine.picture import Picture, Point, square_at
from engine.ricochet import text_game
from engine.ricochet.board import Barrier, Robot, Slant
from engine.ricochet.building import dragging, editing
from engine.ricochet.building.editing import BoardTool, Brush
from engine.ricochet.puzzles import dealing
from engine.ricochet.rules import Puzzle
from web.ricochet.build import words
from web.ricochet.words import no_such_robot
from web.shell.actions import Say
from web.shell.context import Context
from web.shell.games.draft import Draft, cursor_square
from web.shell.games.editor_words import CLEARED, stroked
from web.shell.games.words import NOT_CHANGED


class Tools:
    def __init__(self, context: Context, draft: Draft[Puzzle]) -> None:
        self._context, self._draft, self.brush = context, draft, Brush()

    @property
    def how_to_use(self) -> str:
        return words.TOOLS[self.brush.tool].detail

    def do_use_tool(self, tool: BoardTool) -> Say:
        self.brush = self.brush._replace(tool=tool)
        return Say(self.how_to_use)

    def do_choose_mark(self, mark: str) -> None:
        self.brush = self.brush._replace(mark=mark)

    def do_choose_barrier_colour(self, robot: Robot) -> Say:
        self.brush = self.brush._replace(colour=robot)
        return Say(words.barrier_tool(robot, self.brush.slant), seen=self.how_to_use)

    def do_turn_barrier(self) -> Say:
        slant = self.brush.slant.turned(1)
        self.brush = self.brush._replace(slant=slant)
        return Say(words.barrier_tool(self.brush.colour, slant), seen=self.how_to_use)

    def do_select(self, robot: Robot) -> Say:
        if self.brush.tool is BoardTool.BARRIERS:
            return self.do_choose_barrier_colour(robot)
        if robot >= len(self._draft.value.robots):
            raise InputError(no_such_robot(robot))
        self.brush = self.brush._replace(tool=BoardTool.ROBOTS, robot=robot)
        return Say(words.choose_square(robot))

    def do_tap(self, point: Point) -> Say | None:
        if (square := square_at(self._draft.value.board.grid, point)) is None:
            return None
        puzzle, self.brush = self.brush.used(self._draft.value, square, point)
        return self._edit(puzzle, square)

    def sketch(self, path: Sequence[Point]) -> Picture | None:
        puzzle, grid = self._draft.value, self._draft.value.board.grid
        if held := dragging.held_at(puzzle, path[0], self.brush.tool):
            return strokes.carrying(grid, path, held.colour)
        if self.brush.tool is BoardTool.WALLS:
            return strokes.along_lines(grid, path).sketch(grid)
        return None

    def do_stroke(self, path: Sequence[Point]) -> Say | None:
        puzzle, grid = self._draft.value, self._draft.value.board.grid
        if held := dragging.held_at(puzzle, path[0], self.brush.tool):
            square = square_at(grid, path[-1])
            return None if square is None else self._edit(held.put_on(square), square)
        stroke = strokes.along_lines(grid, path)
        self._draft.edit(editing.with_grid(puzzle, stroke.applied(grid)))
        return Say(stroked(len(stroke.changed), erases=stroke.erases), seen=self.how_to_use)

    def do_drag(self, _start: Point, _end: Point) -> None:
        """A drag that holds nothing and draws nothing must not slide a robot."""

    def do_clear_board(self) -> Say:
        self._draft.edit(editing.cleared(self._draft.value))
        return Say(CLEARED)

    def do_switch_wall(self, side: Direction) -> Say:
        square = cursor_square(self._context, self._draft.value.board.grid)
        return self._edit(editing.toggle_wall(self._draft.value, (square, side)), square)

    def do_switch_barrier(self, slant: Slant) -> Say:
        square = cursor_square(self._context, self._draft.value.board.grid)
        puzzle = editing.toggle_barrier(
            self._draft.value, Barrier(square, self.brush.colour, slant)
        )
        self.brush = self.brush._replace(tool=BoardTool.BARRIERS, slant=slant)
        return self._edit(puzzle, square)

    def do_add_barriers(self) -> None:
        """Adds those that are printed on the board's tiles."""
        with located(NOT_CHANGED):
            self._draft.edit(dealing.with_own_barriers(self._draft.value))

    def do_choose_scorer(self, robot: int | None) -> None:
        puzzle = self._draft.value
        self._draft.edit(replace(puzzle, goal=puzzle.goal._replace(robot=robot)))

    def do_set_up_board(
        self, title: str, width: int, height: int, robots: int, turn_rule: bool, clear: bool
    ) -> None:
        with located(NOT_CHANGED):
            puzzle = editing.set_up(self._draft.value, width, height, robots, clear=clear)
        self._draft.edit(replace(puzzle, turn_rule=turn_rule, title=as_title(title)))

    def _edit(self, puzzle: Puzzle, square: Square) -> Say:
        self._draft.edit(puzzle)
        return Say(text_game.square_report(puzzle, puzzle.start, square), seen=self.how_to_use)
