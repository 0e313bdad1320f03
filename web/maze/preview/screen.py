"""Showing how a file was read, so that the person can answer its questions and correct it.

The address holds the maze as corrected so far, and then the route of the mode that is to have it.
While a question is open it holds no maze, so that neither a reload nor a link can get past one.
"""

from collections.abc import Sequence
from typing import NamedTuple

from engine import strokes
from engine.addresses import Address, no_such_page
from engine.errors import InputError
from engine.formats.reading import GRID_FLAG, OPEN_FLAG, Reading
from engine.grid import Direction, Square
from engine.maze import drawing
from engine.maze.formats import link
from engine.maze.formats.marks import ENDS, Role
from engine.maze.library import shown_title
from engine.maze.model import MazeGame
from engine.maze.proposal import Proposal
from engine.messages import sentence
from engine.picture import Point, Scene, square_at
from web.maze import still
from web.maze.preview import words
from web.maze.screen import EDIT, ScreenWithMaze
from web.maze.words import COMMAND_EXAMPLE, size
from web.shell.actions import Action, Go
from web.shell.context import Context
from web.shell.games import words as playing
from web.shell.keys import STEERING, Keys, key_map
from web.shell.modes import MODES
from web.shell.screen import Display, Item, Squares, Status, options

PLAY = "maze"
UNANSWERED = "unanswered"  # This stands in the address in place of a maze.
KEYS = key_map({"enter": "accept_preview", "escape": "cancel_preview"})


class PreviewView(NamedTuple):
    has_maze: bool = False
    ends: Sequence[Item] = ()
    guesses: Sequence[Item] = ()
    grids: Sequence[Item] = ()
    floors: Sequence[Item] = ()
    can_place: bool = False
    can_accept: bool = False
    can_edit: bool = False
    accept: str = ""


class PreviewScreen(ScreenWithMaze):
    is_passing = True

    def __init__(self, context: Context, address: Address) -> None:
        super().__init__(context, address)
        code, _, onward = address.argument.partition("/")
        self._onward, self._role = onward or PLAY, Role.START
        self._has_file = False  # After a reload there is only the maze, or nothing.
        if not any(mode.route == self._onward and "maze" in mode.accepts for mode in MODES):
            raise no_such_page(str(address))
        self._kept = None if code == UNANSWERED else Proposal.without_a_file(link.read_code(code))

    @property
    def address(self) -> Address:
        code = link.write(self.game) if self.game else UNANSWERED
        return Address(self._address.route, f"{code}/{self._onward}")

    @property
    def keys(self) -> Keys:
        return key_map(KEYS, STEERING) if self._onward == PLAY else KEYS

    @property
    def game(self) -> MazeGame | None:
        return self._kept.game if self._kept else None

    @property
    def squares(self) -> Squares | None:
        if self._kept is None:
            return None
        maze = self._kept.maze
        return still.squares(maze) if self.game else Squares(maze.grid, 0, self._describe)

    def do_open_guessed_maze(self, content: str | bytes, reading: Reading[MazeGame]) -> None:
        self._has_file = True
        self._propose(Proposal(content, reading))

    def do_choose_grid(self, number: int | None) -> None:
        if number is not None:
            self._propose(self._proposal.with_grid(number))

    def do_choose_floor(self, index: int | None) -> None:
        if index is not None:
            self._propose(self._proposal.with_floor(self._proposal.reading.floors[index].open))

    def do_choose_end(self, role: Role) -> None:
        self._role = role

    def do_tap(self, point: Point) -> None:
        if (square := square_at(self._proposal.maze.grid, point)) is not None:
            self._propose(self._proposal.with_end(self._role, square))

    def do_accept_preview(self) -> Go:
        return Go(Address(self._onward, self._code))

    def do_cancel_preview(self) -> Action:
        return Action("go_beneath", self._onward)

    def do_edit_maze(self) -> Go:
        return Go(Address(EDIT, self._code))

    def do_steer(self, direction: Direction) -> Go:
        return self.do_accept_preview()._replace(then=Action("steer", direction))

    def do_command(self, line: str) -> Go:
        return self.do_accept_preview()._replace(then=Action("command", line))

    def show(self) -> Display:
        if self._kept is None:
            return Display(PreviewView(), Status(words.FILE_IS_GONE), words.ASKING)
        proposal, maze, is_settled = self._kept, self._kept.maze, self.game is not None
        guesses = [
            Item(why, detail=why, tone="red", icon="circle-question-mark")
            for why in map(sentence, proposal.reading.reasons)
        ]
        if is_settled and proposal.reading.guesses:
            made = proposal.reading.guesses
            seen = playing.assumed(words.as_drawn(made))
            guesses.append(Item(playing.assumed(made), detail=seen, icon="info"))
        ends = [words.end_tool(role, is_placed=proposal.has_end(role)) for role in ENDS]
        view = PreviewView(
            has_maze=True,
            ends=[end._replace(current=end.value is self._role) for end in ends],
            guesses=guesses,
            grids=self._grids(),
            floors=self._floors(),
            can_place=proposal.has_walls,
            can_accept=is_settled,
            can_edit=self._onward != EDIT,
            accept=words.PLAY if self._onward == PLAY else words.USE,
        )
        return Display(
            view,
            words.standing(proposal, self._role),
            words.HEADING if is_settled else words.ASKING,
            playing.subtitle(shown_title(maze.title), size(maze.grid.width, maze.grid.height)),
            self._scene()._replace(subject=strokes.SUBJECT),
            stats=[still.fewest_stat(maze)] if is_settled else [],
            keys=words.KEYS,
            command_example=COMMAND_EXAMPLE if self._onward == PLAY and is_settled else "",
        )

    @property
    def _proposal(self) -> Proposal:
        if self._kept is None:
            raise InputError(words.FILE_IS_GONE)
        return self._kept

    @property
    def _code(self) -> str:
        """The maze's share code. Every way onward needs it, so none skips a question."""
        if self._proposal.game is None:
            raise InputError(words.ANSWER_FIRST)
        return link.write(self._proposal.game)

    def _propose(self, proposal: Proposal) -> None:
        self._kept = proposal
        self._role = next((role for role in ENDS if not proposal.has_end(role)), self._role)

    def _scene(self) -> Scene:
        proposal = self._proposal
        if proposal.game:
            return still.scene(proposal.maze)
        has_start, has_goal = map(proposal.has_end, ENDS)
        return drawing.unfinished(proposal.maze, has_start=has_start, has_goal=has_goal)

    def _describe(self, square: Square) -> str:
        return words.square(self._proposal.maze, square)

    def _grids(self) -> list[Item]:
        proposal = self._proposal
        if not (proposal.asks(GRID_FLAG) or proposal.choices.grid):
            return []
        places = proposal.reading.grids
        names = {n: words.grid(n, place, len(places)) for n, place in enumerate(places, 1)}
        return _answers(words.WHICH_GRID, names, proposal.choices.grid)

    def _floors(self) -> list[Item]:
        proposal = self._proposal
        floors = proposal.reading.floors
        if proposal.asks(GRID_FLAG) or not floors:
            return []
        names = [floor.label for floor in floors]
        shown = next(index for index, floor in enumerate(floors) if floor.is_shown)
        chosen = None if proposal.asks(OPEN_FLAG) else shown
        return _answers(
            words.WHICH_FLOOR, dict(enumerate(names if self._has_file else words.SWAP)), chosen
        )


def _answers(question: str, names: dict[int, str], chosen: int | None) -> list[Item]:
    """The question is the first option until it is answered, so that no answer seems chosen."""
    asking = [Item(question, current=True)] if chosen is None else []
    return asking + options(names, chosen)


open_screen = PreviewScreen
