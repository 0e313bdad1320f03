"""Walking a maze by hand, in daylight or in fog."""

from collections.abc import Sequence
from functools import partial
from types import MappingProxyType
from typing import NamedTuple

from engine.addresses import Address, Flag, Mode
from engine.commands import Request
from engine.errors import IllegalMoveError, InputError
from engine.game import Game
from engine.grid import Direction
from engine.maze import drawing, library, text_game
from engine.maze.fog import Fog
from engine.maze.formats import link
from engine.maze.model import MazeGame
from engine.picture import Point, heading, square_at
from engine.saves import games
from engine.saves.formats import Section
from web.app.core.actions import Action, Command, Drag, FollowUp, Press, Say, Steer, Tap
from web.app.core.context import Context
from web.app.core.controls import STEERING, Keys
from web.app.core.saves import Entry
from web.app.core.settings import Switch
from web.app.core.view import Display, Item, Squares, Status, TextScreen
from web.app.modes.maze.view import MazeView
from web.app.parts.saved_game import GAME_KEYS, SavedGame
from web.words import maze as words
from web.words import playing

STEPS_HINTED = 6  # at the first hint; the second shows the whole way


class Latest(NamedTuple):
    """What led to one state of the game, and what has been asked since."""

    game: MazeGame
    steps: int = 0
    hints: int = 0


class MazeScreen:
    keys: Keys = MappingProxyType({**STEERING, **GAME_KEYS})

    def __init__(self, context: Context, address: Address) -> None:
        classic = library.classic(context.host.resource)
        given = link.read_code(address.argument) if address.argument else Game.begin(classic)
        is_classic = given.puzzle == classic and not (given.puzzle.title or given.moves)
        at = Address(
            Mode.MAZE, "" if is_classic else link.write(given), address.flags & {Flag.MINE}
        )
        if address.flags & {Flag.FOG, Flag.CLEAR}:
            context.settings.turn(Switch.FOG, on=Flag.FOG in address.flags)
        self._context, identity = context, link.identity(given.puzzle)
        self._clear = SavedGame(context, at.flagged(Flag.CLEAR), given, identity, link.NOTATION)
        self._foggy = SavedGame(
            context, at.flagged(Flag.FOG), given, identity.in_fog(), link.NOTATION
        )
        place = Section.GAMES, games.seen_key(self._foggy.key)
        self._seen = Entry(context.saves, place, partial(Fog.read, given.puzzle), Fog.write)
        self._latest = Latest(given)

    @property
    def address(self) -> Address:
        return self._saved.address

    def act(self, action: Action) -> FollowUp:
        self.tick(0)
        game, fog = self._saved.game, self._fog
        match action:
            case Steer(direction):
                return self._walk([direction])
            case Drag(start, end):
                return self._walk([heading(start, end)])
            case Tap(point):
                return self._walk(_steps_to(point, game))
            case Command(line):
                steps, request = text_game.parse_line(line)
                remark = (
                    Say(playing.NOTHING_TO_QUIT) if request is Request.QUIT else self._walk(steps)
                )
                return (
                    Press.HINT
                    if request is Request.HINT and not self._saved.game.solved
                    else remark
                )
            case Press.HINT:
                self._latest = Latest(self._saved.unsolved(), hints=self._latest.hints + 1)
                return None
            case Press.WHERE:
                return Say(words.where(game))
            case Press.FAST_RUN if fog:
                self._saved.change(game.restart())
                return Say(words.fast_run(fog))
            case Press.FORGET if fog:
                self._context.confirm(words.FORGET_FOG)
                self._context.saves.update(
                    Section.GAMES, dict.fromkeys(games.all_keys(self._foggy.key))
                )
                return Say(words.FOG_IS_BACK)
            case Press.FAST_RUN | Press.FORGET:  # another tab has lifted the fog
                return None
        return self._saved.act(action)

    def tick(self, _now: float) -> None:
        if self._latest.game is not self._saved.game:
            self._latest = Latest(self._saved.game)

    def show(self) -> Display:
        (game, steps, hints), fog = self._latest, self._fog
        maze, fewest = game.puzzle, game.puzzle.fewest_steps
        shows_fewest = game.solved or (self._context.settings.is_on(Switch.SHOW_FEWEST) and not fog)
        figure = Item(
            playing.NONE if fewest is None else str(fewest),
            detail=playing.FEWEST,
            cells=("", playing.POSSIBLE),
        )
        guide = (
            drawing.guide(
                fog.known if fog else maze, game.position, STEPS_HINTED if hints == 1 else None
            )
            if hints
            else ()
        )
        return Display(
            MazeView(self._saved.view(link.write), bool(fog)),
            drawing.scene(game, fog, steps, guide),
            self._status(),
            words.HEADING,
            playing.subtitle(
                maze.title, text_game.position_line(game), words.IN_FOG if fog else ""
            ),
            [Item(words.SIGNS[0], tone="blue"), Item(words.SIGNS[1], tone="green")],
            self._saved.stats(figure if shows_fewest else None),
            words.KEYS,
            words.COMMAND_EXAMPLE,
            text=lambda: TextScreen(
                text_game.screen(game, fog=fog), game.result if game.solved else text_game.PROMPT
            ),
            squares=Squares(maze.grid, game.position, partial(words.square, game, fog)),
            shared=game,
        )

    @property
    def _saved(self) -> SavedGame[MazeGame]:
        return self._foggy if self._context.settings.is_on(Switch.FOG) else self._clear

    @property
    def _fog(self) -> Fog | None:
        game = self._saved.game
        return (
            (self._seen.value or Fog(game.puzzle)).after(game)
            if self._saved is self._foggy
            else None
        )

    def _walk(self, steps: Sequence[Direction]) -> FollowUp:
        if not steps:
            return None
        before, fog = self._saved.unsolved(), self._fog
        game, complaint = text_game.walk(before, steps)
        if not (taken := len(game.moves) - len(before.moves)):
            raise IllegalMoveError(words.whereabouts(game, complaint))
        self._saved.advance(game)
        if fog:
            self._seen.put(fog.after(game))
        self._latest = Latest(game, taken)
        return Say(words.whereabouts(game, complaint)) if complaint and not game.solved else None

    def _status(self) -> Status:
        game, fewest = self._latest.game, self._latest.game.puzzle.fewest_steps
        if game.solved:
            return self._saved.win(text_game.verdict(game), None)
        if self._latest.hints:
            return Status(words.hint(game, self._fog))
        return Status(words.whereabouts(game, text_game.UNREACHABLE if fewest is None else ""))


def _steps_to(point: Point, game: MazeGame) -> list[Direction]:
    grid, here = game.puzzle.grid, game.position
    if (square := square_at(grid, point)) is None or square == here:
        return []
    if (direction := grid.heading(here, square)) is None:
        raise InputError(words.CHOOSE_IN_LINE)
    return [direction] * ((square - here) // grid.stride(direction))
