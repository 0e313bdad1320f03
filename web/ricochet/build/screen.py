"""The Ricochet editor, with the fewest moves shown live."""

from collections.abc import Sequence
from dataclasses import replace

from engine import strokes
from engine.addresses import Address
from engine.errors import InputError
from engine.game import Game
from engine.picture import Picture, Point, aimed_at
from engine.ricochet import drawing, text_game, tiles
from engine.ricochet.board import Slant
from engine.ricochet.building import editing
from engine.ricochet.building.editing import BoardTool, Brush
from engine.ricochet.formats import link
from engine.ricochet.rules import RicochetGame
from web.ricochet.board.in_play import BOARD_KEYS, BoardInPlay
from web.ricochet.build import view, words
from web.ricochet.build.tools import Tools
from web.ricochet.screen import RicochetScreen
from web.ricochet.tiles.picker import ARGUMENT, PICKING_KEYS, TilePicker
from web.ricochet.titles import shown_title
from web.ricochet.words import titled
from web.shell.actions import Action, Dialog, FollowUp, Go
from web.shell.context import Context
from web.shell.games.draft import EDITOR_KEYS, Draft
from web.shell.games.editor_words import TEXT_PROMPT
from web.shell.games.words import OPENED
from web.shell.keys import Keys, key_map
from web.shell.screen import Display, Squares, TextScreen
from web.shell.settings import ALL_LETTERS

FIRST_DRAFT = 12  # The editor starts with this puzzle of the ladder.
KEYS = key_map(EDITOR_KEYS, BOARD_KEYS, {s.value: Action("switch_barrier", s) for s in Slant})


class BoardEditor(RicochetScreen):
    has_steps = True

    def __init__(self, context: Context, address: Address) -> None:
        super().__init__(context, Address(address.route))
        self._picker = None
        if address.argument.startswith(ARGUMENT):
            self._picker, address = TilePicker(address.argument, self._lay_tiles), self._address
        first = replace(self.wing.library.rung(FIRST_DRAFT).puzzle, title="")
        self._draft = Draft(context, address, first, link.PUZZLE_CODEC)
        self._tools = Tools(context, self._draft)
        self._board = BoardInPlay(self.wing, lambda: Game.begin(self._draft.value))

    @property
    def address(self) -> Address:
        return self._address._replace(argument=self._picker.argument if self._picker else "")

    @property
    def parts(self) -> Sequence[object]:
        return self._picker, self._tools, self._draft, *self._board.parts

    @property
    def keys(self) -> Keys:
        return PICKING_KEYS if self._picker else KEYS

    @property
    def game(self) -> RicochetGame | None:
        return None if self._picker else self._board.game

    @property
    def squares(self) -> Squares:
        return self._picker.squares if self._picker else self._board.squares._replace(first=0)

    def aim(self, point: Point) -> object:
        grid, is_wall = self._draft.value.board.grid, self._tools.brush.tool is BoardTool.WALLS
        return None if self._picker else aimed_at(grid, point, is_wall=is_wall)

    def sketch(self, path: Sequence[Point]) -> Picture | None:
        return None if self._picker else self._tools.sketch(path)

    def act(self, action: Action) -> FollowUp:
        """The tiles and a route each stay only until a control other than their own is used."""
        if not action.is_for(self._picker):
            self._picker = None
        if not action.is_for(self._board.route):
            self._board.clear()
        return super().act(action)

    def do_pick_tiles(self) -> None:
        self._picker = TilePicker(ARGUMENT, self._lay_tiles)
        self._tools.brush = Brush(BoardTool.GOAL)  # Choosing the goal comes next.

    def do_show_marks(self) -> Dialog:
        return Dialog("marks", view.marks(self._tools.brush.mark))

    def do_play_draft(self) -> Go:
        return Go(Address("ricochet", link.write(self._board.follow())), Action("restart_if_won"))

    def do_watch_best(self) -> None:
        if self._board.follow().solved:
            raise InputError(words.ON_THE_GOAL)
        self._board.do_watch_best()

    def tick(self, now: float) -> float | None:
        due = self._board.tick(now)
        if not (self._picker or self.wing.dailies.hides_fewest(self._draft.value)):
            self.wing.solver.want_fewest(self._draft.value)
        return due

    def show(self) -> Display:
        board, brush, puzzle = self._board, self._tools.brush, self._draft.value
        picker = self._picker.view() if self._picker else None
        shown = view.of(puzzle, self._draft.view(), brush, picker, board.route.view())
        if self._picker:
            return self._picker.display(shown)
        opened = words.OPENED_WITHOUT_BARRIERS if shown.offers_barriers else OPENED
        status = self._draft.status(self._tools.how_to_use, opened)
        display = board.display(shown, status, is_in_play=False)
        held = brush.robot if brush.tool is BoardTool.ROBOTS else None
        still = drawing.set_up_scene(board.game, held, puzzle.goal)
        scene = drawing.with_idle_targets(display.scene, puzzle) if board.route.game else still
        return display._replace(
            scene=scene._replace(subject=strokes.SUBJECT),
            subtitle=titled(puzzle, shown_title(puzzle.title)),
            stats=[board.fewest_stat()],
            keys=words.KEYS,
            command_example="",
            text=display.text if board.route.game else self._text,
        )

    def _text(self) -> TextScreen:
        board = text_game.screen(self._board.game, all_letters=self.context.settings[ALL_LETTERS])
        return TextScreen(board, TEXT_PROMPT, has_letters=True)

    def _lay_tiles(self, layout: tiles.Layout | None) -> None:
        self._picker = None
        if layout:
            self._draft.edit(editing.with_tiles(self._draft.value, layout, barriers=True))


open_screen = BoardEditor
