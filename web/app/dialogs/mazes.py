"""The dialog for choosing a maze: the shipped ones, the player's own, or a new one from a seed."""

from dataclasses import dataclass

from engine.addresses import Mode
from engine.errors import located
from engine.files import sources
from engine.game import Game
from engine.maze import block_maze, contest_maze, read_maze
from engine.maze.library import GRADED, by_title, classic
from engine.saves.formats import Section
from web.app.core.actions import Action, DataAction, FollowUp, Go, Press
from web.app.core.context import Context
from web.app.core.view import Item
from web.words import maze as words

RANDOM_SEEDS = 100_000


class ChooseShippedMaze(DataAction):
    number: int | None  # in the graded set; None for the classic maze


class ChooseKeptMaze(DataAction):
    code: str


class GenerateMaze(DataAction):
    blocks: bool
    side: int
    seed: int | None


@dataclass(frozen=True)
class MazesView:
    shipped: list[Item]
    kept: list[Item]


class MazesDialog:
    def __init__(self, context: Context, in_view: Mode) -> None:
        self._context, self._in_view = context, in_view

    def act(self, action: Action) -> FollowUp:
        context, resource = self._context, self._context.host.resource
        match action:
            case ChooseShippedMaze(number):
                maze = classic(resource) if number is None else GRADED[number].read(resource)
            case ChooseKeptMaze(code):
                maze = read_maze(code)
            case GenerateMaze(blocks, side, seed):
                seed = context.random.below(RANDOM_SEEDS) if seed is None else seed
                with located(words.NOT_MADE):
                    maze = block_maze(side, side, seed) if blocks else contest_maze(side, seed)
            case Press.FORGET:
                kept = context.saves.entries(Section.MAZES)
                context.confirm(words.forget_mazes(len(kept)))
                context.saves.update(Section.MAZES, dict.fromkeys(kept))
                return None
            case _:
                return action
        address = sources.address_of(Game.begin(maze), self._in_view)
        return Go(address, Press.RESTART_IF_WON if address.mode is Mode.MAZE else None)

    def view(self) -> MazesView:
        kept = self._context.saves.entries(Section.MAZES)
        graded = [Item(g.title, n, words.size(g.side, g.side)) for n, g in enumerate(GRADED)]
        return MazesView(
            shipped=[Item(words.CLASSIC, None, words.CLASSIC_SIZE), *graded],
            kept=[Item(title, code) for title, code in by_title(kept)],
        )
