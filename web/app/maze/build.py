"""The maze editor, with the contest rules checked live."""

from dataclasses import replace
from functools import lru_cache
from types import MappingProxyType

from engine.errors import InputError, located
from engine.game import Game
from engine.grid import Grid, Square, Wall
from engine.maze import drawing, editing, text_game
from engine.maze.contest import contest_rules
from engine.maze.formats import link
from engine.maze.library import FIRST_CONTEST
from engine.maze.model import Maze, MazeGame
from engine.maze.styles import as_blocks, as_walls
from engine.picture import Point, centre_of
from engine.sources import AnyGame
from engine.text import as_title, whole_number
from web.app import sharing
from web.app.editor import WALLS, EditorScreen, nearest_side
from web.app.view import Form, Item, Panel, Scene, Sprite

START, GOALS = "Start", "Goals"

_board_picture = lru_cache(maxsize=1)(drawing.board)


@lru_cache(maxsize=1)
def _checklist(maze: Maze) -> list[Item]:
    try:
        rules = contest_rules(as_walls(maze))
    except InputError:  # too large to be a wall maze
        return []
    return [
        Item(text, detail="Yes" if holds else "No", tone="green" if holds else "red")
        for text, holds in rules
    ]


class MazeEditor(EditorScreen[Maze]):
    PATH = "maze/build"
    TOOLS = MappingProxyType(
        {
            WALLS: "Click to put up a wall or take it down.",
            START: "Click a square to start there.",
            GOALS: "Click a square to make it a goal, or to clear one.",
        }
    )

    def first_draft(self) -> Maze:
        return replace(FIRST_CONTEST.read(self.shell.host.resource), title="")

    def read(self, code: str) -> Maze:
        return link.read_code(code).puzzle

    def write(self, draft: Maze) -> str:
        return link.write(Game.begin(draft))

    def receive(self, game: AnyGame) -> bool:
        if isinstance(game.puzzle, Maze):
            self.take_in(game.puzzle)
        return isinstance(game.puzzle, Maze)

    def with_wall_toggled(self, wall: Wall) -> Maze:
        if self.draft.solid is not None:
            raise InputError("In a block maze, press Enter to switch the whole square.")
        return editing.toggle_wall(self.draft, wall)

    def with_tool_used(self, square: Square, point: Point) -> Maze:
        if self.tool == START:
            return editing.place_start(self.draft, square)
        if self.tool == GOALS:
            return editing.toggle_goal(self.draft, square)
        if self.draft.solid is not None:
            return editing.toggle_solid(self.draft, square)
        return self.with_wall_toggled(nearest_side(self.grid, square, point))

    def drag(self, _start: Point, _end: Point) -> None:
        """A slip of the finger changes nothing."""

    def do_set_up(self, form: Form) -> None:
        draft = self.draft
        with located("The maze was not changed"):
            if "clear" in form:
                draft = editing.blank(
                    *(whole_number(form[n], f"a {n}") for n in ("width", "height"))
                )
            draft = as_blocks(draft) if form["style"] == "blocks" else as_walls(draft)
        self.edit(replace(draft, title=as_title(form["title"])))
        self.shell.dialog = ""

    def do_play_draft(self) -> None:
        self.shell.go(sharing.address_of(self.shared()), then=("restart",))

    def do_send_to_lab(self) -> None:
        self.shell.go(f"#/lab/{self.write(self.draft)}")

    @property
    def grid(self) -> Grid:
        return self.draft.grid

    def describe(self, square: Square) -> str:
        return text_game.square_report(self.draft, square, None)

    def point_of_interest(self) -> Square:
        return self.draft.start

    def shared(self) -> MazeGame:
        return Game.begin(self.draft)

    def panel(self) -> Panel:
        draft, fewest = self.draft, self.draft.fewest_steps
        styles = {"walls": "Thin walls", "blocks": "Blocks"}
        style = "walls" if draft.solid is None else "blocks"
        return super().panel() | {
            "maze_editor": True,
            "title": draft.title,
            "heading": "Build a maze",
            "stats": [
                Item("none" if fewest is None else str(fewest), detail="fewest steps"),
                Item(f"{self.grid.width}×{self.grid.height}", detail="size"),
            ],
            "contest_rules": _checklist(draft),
            "maze_styles": [Item(text, key, current=key == style) for key, text in styles.items()],
        }

    def scene(self) -> Scene:
        robot = Sprite("robot", centre_of(self.grid, self.draft.start), drawing.robot())
        return Scene(drawing.frame(self.grid), _board_picture(self.draft), sprites=(robot,))
