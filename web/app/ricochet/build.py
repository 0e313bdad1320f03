"""The Ricochet editor, with the fewest moves shown live."""

import math
from dataclasses import replace
from functools import lru_cache
from types import MappingProxyType

from engine.errors import InputError, located
from engine.game import Game
from engine.grid import Grid, Square, Wall
from engine.picture import Box, Point, square_at
from engine.ricochet import drawing, editing, hints, text_game, tiles
from engine.ricochet.board import MAX_ROBOTS, Symbol, every_target
from engine.ricochet.formats import link, write_puzzle
from engine.ricochet.rules import Puzzle, RicochetGame
from engine.sources import AnyGame
from engine.text import as_title, whole_number
from web.app import sharing
from web.app.editor import WALLS, EditorScreen, nearest_side
from web.app.oracle import Question, Solve
from web.app.ricochet.classic import chosen_scorer, scorer_choices
from web.app.ricochet.demonstration import DemonstratingScreen
from web.app.ricochet.robots import ROBOT_KEYS, robot_near
from web.app.ricochet.views import fewest_stat, game_scene
from web.app.view import Form, Item, Panel, Scene

GOAL, ROBOTS, TARGETS = "Goal", "Robots", "Targets"
MARKS = tuple(
    t.mark for t in every_target(0) if t.letter or (t.robot is None) == (t.symbol is Symbol.VORTEX)
)
GALLERY = Grid.build(drawing.GALLERY_COLUMNS, len(tiles.TILES) // drawing.GALLERY_COLUMNS)

_gallery_picture = lru_cache(maxsize=1)(drawing.gallery)


class PuzzleEditor(DemonstratingScreen, EditorScreen[Puzzle]):
    PATH = "ricochet/build"
    KEYS = MappingProxyType(EditorScreen.KEYS | ROBOT_KEYS)
    TOOLS = MappingProxyType(
        {
            GOAL: "Click a square to make it the goal. Drag robots into place.",
            WALLS: "Click the side of a square to put up a wall or take it down.",
            ROBOTS: "Drag a robot, or click it and then its new square.",
            TARGETS: "Choose a mark, then click a square to put it on or take it off.",
        }
    )

    _selected = 0
    _mark = MARKS[0]
    _picked: tiles.Layout | None = None  # the tiles so far, while they are being picked

    def first_draft(self) -> Puzzle:
        return replace(self.shell.library.rung(12).puzzle, title="")

    def read(self, code: str) -> Puzzle:
        return link.read_code(code).puzzle

    def write(self, draft: Puzzle) -> str:
        return write_puzzle(draft, "link")

    def receive(self, game: AnyGame) -> bool:
        if isinstance(game.puzzle, Puzzle):
            self.take_in(game.puzzle)
        return isinstance(game.puzzle, Puzzle)

    def show_draft(self, draft: Puzzle, report: str) -> None:
        self.demonstration, self._picked = None, None
        self._selected = min(self._selected, len(draft.robots) - 1)
        super().show_draft(draft, report)

    def with_wall_toggled(self, wall: Wall) -> Puzzle:
        return editing.toggle_wall(self.draft, wall)

    def with_tool_used(self, square: Square, point: Point) -> Puzzle:
        if self.tool == WALLS:
            return self.with_wall_toggled(nearest_side(self.grid, square, point))
        if self.tool == TARGETS:
            return editing.toggle_target(self.draft, square, self._mark)
        if self.tool == GOAL:
            return editing.place_goal(self.draft, square)
        if square in self.draft.robots:
            self._selected = self.draft.robots.index(square)
        return editing.place_robot(self.draft, self._selected % len(self.draft.robots), square)

    def tap(self, point: Point) -> None:
        if self.demonstration:
            self.do_route_step("1")
        elif self._picked is None:
            super().tap(point)
        else:
            self._pick(
                (
                    *self._picked,
                    min(tiles.TILES, key=lambda t: math.dist(point, self.box_of(t).middle)),
                )
            )

    def drag(self, start: Point, end: Point) -> None:
        robot, square = robot_near(self.grid, self.draft.robots, start), square_at(self.grid, end)
        if self._picked is None and robot is not None and square is not None:
            self._selected = robot
            self.edit(editing.place_robot(self.draft, robot, square), square)

    def do_select(self, robot: str) -> None:
        self._selected, self.tool = min(int(robot), len(self.draft.robots) - 1), ROBOTS
        self.shell.say(f"Choose a square for robot {self._selected + 1}.")

    def do_mark(self, mark: str) -> None:
        self._mark = mark

    def do_scorer(self, value: str) -> None:
        self.edit(replace(self.draft, goal=self.draft.goal._replace(robot=chosen_scorer(value))))

    def do_pick_tiles(self) -> None:
        if self._picked is None:
            self._pick(())
        else:
            self.edit(self.draft)

    def do_set_up(self, form: Form) -> None:
        with located("The board was not changed"):
            width, height = (whole_number(form[name], f"a {name}") for name in ("width", "height"))
            draft = editing.resized(self.draft, width, height)
        draft = editing.with_robot_count(draft, int(form["robots"]))
        draft = editing.cleared(draft) if "clear" in form else draft
        self.edit(replace(draft, turn_rule="turn_rule" in form, title=as_title(form["title"])))
        self.shell.dialog = ""

    def do_watch_best(self) -> None:
        if (outcome := self.shell.oracle.outcome(self._question)) is None:
            self.shell.oracle.try_again()
            raise InputError("The solver is still thinking.")
        if self.shared().solved:
            raise InputError("The robot is on the goal already.")
        self.shell.say(hints.hint_text(outcome, hints.Hint.ROUTE))
        if outcome.moves:
            self.demonstrate(self.shared(), outcome.moves, play=True)

    def do_play_draft(self) -> None:
        self.shell.go(sharing.address_of(self.shared()), then=("restart",))

    @property
    def grid(self) -> Grid:
        return self.draft.board.grid if self._picked is None else GALLERY

    def box_of(self, square: Square) -> Box:
        return super().box_of(square) if self._picked is None else drawing.tile_box(square)

    def describe(self, square: Square) -> str:
        if self._picked is None:
            return text_game.square_report(self.draft, self.draft.start, square)
        name, targets = tiles.board_of((0,) * 4).grid.name, tiles.laid(square, len(self._picked))[1]
        return f"Tile {square:X}: " + "; ".join(f"{t.mark} on {name(t.square)}" for t in targets)

    def shared(self) -> RicochetGame:
        return Game.begin(self.draft)

    def questions(self) -> list[Question]:
        return [self._question]

    def panel(self) -> Panel:
        draft, grid, picking = self.draft, self.draft.board.grid, self._picked is not None
        counts = range(1, MAX_ROBOTS + 1)
        return (
            super().panel()
            | self.demonstration_panel()
            | {
                "ricochet_editor": True,
                "title": draft.title,
                "heading": "Pick your board’s four tiles" if picking else draft.task,
                "stats": [fewest_stat(self.shell.oracle, draft)],
                "tiles_button": "Cancel" if picking else "Pick tiles",
                "can_watch_best": not self.demonstration,
                "marks": [Item(m, m, current=m == self._mark) for m in MARKS]
                if self.tool == TARGETS
                else [],
                "scorers": scorer_choices(draft) if self.tool == GOAL else [],
                "draft_width": str(grid.width),
                "draft_height": str(grid.height),
                "draft_turn_rule": draft.turn_rule,
                "robot_counts": [
                    Item(str(n), str(n), current=n == len(draft.robots)) for n in counts
                ],
            }
        )

    def scene(self) -> Scene:
        if self._picked is not None:
            return Scene(drawing.GALLERY_FRAME, _gallery_picture(len(self._picked)))
        selected = self._selected if self.tool == ROBOTS else None
        still = game_scene(self.shared(), selected)._replace(celebration=None)
        return self.demonstration_scene() or still

    @property
    def _question(self) -> Solve:
        return Solve(self.draft, self.draft.start)

    def _pick(self, picked: tiles.Layout) -> None:
        if len(picked) == len(tiles.CORNERS):
            self.tool, self.cursor = GOAL, None
            self.edit(editing.with_tiles(self.draft, picked))
        else:
            self._picked, self.demonstration = picked, None
            corner = tiles.CORNERS[len(picked)]
            self.shell.say(f"Tile {len(picked) + 1} of 4: which is at the {corner} of your board?")
