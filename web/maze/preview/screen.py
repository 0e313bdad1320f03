"""Showing how a file was read, so that the person can correct it before it is used.

The address holds the maze as corrected so far, and then the route of the mode that is to have it.
"""

from typing import NamedTuple

from engine.addresses import Address, no_such_page
from engine.errors import located
from engine.formats.reading import Reading
from engine.grid import Direction
from engine.maze.formats import link
from engine.maze.formats.marks import Role
from engine.maze.model import MazeGame
from engine.maze.proposal import Proposal
from engine.picture import Point, square_at
from web.maze import still
from web.maze.preview import words
from web.maze.screen import ScreenWithMaze
from web.maze.words import COMMAND_EXAMPLE, size
from web.shell.actions import Action, FollowUp, Go, Say
from web.shell.context import Context
from web.shell.games import words as playing
from web.shell.keys import STEERING, Keys, key_map
from web.shell.modes import MODES
from web.shell.screen import Display, Item, Squares, Status, options
from web.shell.words import sentence

PLAY, EDIT = "maze", "maze/build"
KEYS = key_map({"enter": "accept_preview", "escape": "cancel_preview"})


class PreviewView(NamedTuple):
    ends: list[Item]
    guesses: list[Item]
    can_swap: bool
    can_edit: bool
    accept: str


class PreviewScreen(ScreenWithMaze):
    is_passing = True

    def __init__(self, context: Context, address: Address) -> None:
        super().__init__(context, address)
        code, _, onward = address.argument.partition("/")
        self._onward = onward or PLAY
        self._has_file = False  # After a reload there is only the maze.
        if not any(mode.route == self._onward and "maze" in mode.accepts for mode in MODES):
            raise no_such_page(str(address))
        self._proposal, self._role = Proposal(code, Reading(link.read_code(code))), Role.START

    @property
    def address(self) -> Address:
        return Address(self._address.route, f"{link.write(self.game)}/{self._onward}")

    @property
    def keys(self) -> Keys:
        return key_map(KEYS, STEERING) if self._onward == PLAY else KEYS

    @property
    def game(self) -> MazeGame:
        return self._proposal.reading.game

    @property
    def squares(self) -> Squares:
        return still.squares(self._proposal.maze)

    def do_open_guessed_maze(self, content: str | bytes, reading: Reading[MazeGame]) -> None:
        self._proposal, self._has_file = Proposal(content, reading), True

    def do_choose_end(self, role: Role) -> None:
        self._role = role

    def do_tap(self, point: Point) -> None:
        if (square := square_at(self._proposal.maze.grid, point)) is not None:
            self._proposal = self._proposal.with_end(self._role, square)

    def do_swap_floor(self) -> None:
        with located(words.NOT_SWAPPED):
            self._proposal = self._proposal.swapped()

    def do_accept_preview(self) -> Go:
        return Go(Address(self._onward, link.write(self.game)))

    def do_cancel_preview(self) -> Action:
        return Action("go_beneath", self._onward)

    def do_edit_preview(self) -> Go:
        return Go(Address(EDIT, link.write(self.game)))

    def do_steer(self, direction: Direction) -> FollowUp:
        return self._accept_by(Action("steer", direction))

    def do_command(self, line: str) -> FollowUp:
        return self._accept_by(Action("command", line))

    def show(self) -> Display:
        reading, maze = self._proposal.reading, self._proposal.maze
        guesses = [Item(sentence(doubt), tone="red") for doubt in reading.doubts]
        if reading.guesses:
            guesses.append(Item(playing.assumed(reading.guesses)))
        view = PreviewView(
            options(words.ENDS, self._role),
            guesses,
            can_swap=maze.solid is not None and self._has_file,
            can_edit=self._onward != EDIT,
            accept=words.PLAY if self._onward == PLAY else words.USE,
        )
        return Display(
            view,
            Status(words.standing(maze, self._role, is_in_doubt=bool(reading.doubts))),
            words.HEADING,
            playing.subtitle(maze.title, size(maze.grid.width, maze.grid.height)),
            still.scene(maze),
            stats=[still.fewest_stat(maze)],
            keys=words.KEYS,
            command_example=COMMAND_EXAMPLE if self._onward == PLAY else "",
        )

    def _accept_by(self, move: Action) -> FollowUp:
        """To begin playing is to accept the maze, unless something about it is in doubt."""
        if self._proposal.reading.doubts:
            return Say(words.ACCEPT_FIRST)
        return self.do_accept_preview()._replace(then=move)


open_screen = PreviewScreen
