"""Showing how a file was read, so that the person can correct it before playing."""

from functools import partial
from types import MappingProxyType

from engine.addresses import Address, Mode
from engine.errors import located
from engine.files import sources
from engine.maze import drawing, text_game
from engine.maze.formats.marks import Role
from engine.maze.proposal import Proposal
from engine.picture import square_at
from web.app.core import actions
from web.app.core.actions import Action, DataAction, FollowUp, Go, Press
from web.app.core.controls import STEERING, Keys
from web.app.core.view import Display, Item, Squares, Status, options
from web.app.modes.preview.view import PreviewView
from web.words import editors, files, playing
from web.words import maze as maze_words
from web.words import preview as words
from web.words.page import sentence


class ChooseEnd(DataAction):
    role: Role


class PreviewScreen:
    def __init__(self, preview: actions.Preview) -> None:
        self._proposal = Proposal(preview.data, preview.reading)
        self._in_view, self._role = preview.in_view, Role.START

    @property
    def address(self) -> Address:
        """Where a reload leads. That must not add the maze to a comparison."""
        in_view = Mode.LAB if self._in_view is Mode.COMPARE else self._in_view
        return sources.address_of(self._proposal.reading.game, in_view)

    @property
    def keys(self) -> Keys:
        own: Keys = {"enter": Press.ACCEPT_PREVIEW, "escape": Press.CANCEL_PREVIEW}
        return MappingProxyType({**STEERING, **own} if self._is_to_play else own)

    def act(self, action: Action) -> FollowUp:
        proposal = self._proposal
        match action:
            case ChooseEnd(role):
                self._role = role
            case actions.Tap(point) if (square := square_at(proposal.maze.grid, point)) is not None:
                self._proposal = proposal.with_end(self._role, square)
            case actions.Tap() | actions.Drag():  # off the maze, or a slip of the finger
                pass
            case Press.SWAP_FLOOR:
                with located(words.NOT_SWAPPED):
                    self._proposal = proposal.swapped()
            case Press.ACCEPT_PREVIEW:
                return Go(sources.address_of(proposal.reading.game, self._in_view))
            case Press.EDIT_PREVIEW:
                return Go(self.address._replace(mode=Mode.MAZE_EDITOR))
            case actions.Steer() | actions.Command() if proposal.reading.doubts:
                return actions.Say(words.ACCEPT_FIRST)
            case actions.Steer() | actions.Command():  # to begin playing is to accept it
                return Go(self.address, action)
            case _:
                return action
        return None

    def tick(self, _now: float) -> None:
        return None

    def show(self) -> Display:
        reading, maze = self._proposal.reading, self._proposal.maze
        guesses = [Item(sentence(doubt), tone="red") for doubt in reading.doubts]
        guesses += [Item(files.assumed(reading.guesses))] if reading.guesses else []
        return Display(
            PreviewView(
                options(words.ENDS, self._role),
                guesses,
                is_blocks=maze.solid is not None,
                can_edit=self.address.mode is not Mode.MAZE_EDITOR,
                accept=words.PLAY if self._is_to_play else words.USE,
            ),
            drawing.scene(reading.game)._replace(celebration=None),
            Status(words.standing(maze, self._role, is_in_doubt=bool(reading.doubts))),
            words.HEADING,
            playing.subtitle(maze.title, maze_words.size(maze.grid.width, maze.grid.height)),
            stats=[Item(maze_words.fewest(maze), detail=playing.FEWEST, cells=("", editors.STEPS))],
            keys=words.KEYS,
            command_example=maze_words.COMMAND_EXAMPLE if self._is_to_play else "",
            squares=Squares(
                maze.grid, maze.start, partial(text_game.square_report, maze, robot=None)
            ),
            shared=reading.game,
        )

    @property
    def _is_to_play(self) -> bool:
        return self.address.mode is Mode.MAZE
