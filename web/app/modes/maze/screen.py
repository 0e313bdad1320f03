"""Walking a maze by hand, in daylight or in fog."""

from collections.abc import Sequence
from functools import partial
from types import MappingProxyType
from typing import NamedTuple

from engine.addresses import Address, Flag, Mode
from engine.commands import Request
from engine.errors import IllegalMoveError
from engine.formats.versions import Codec
from engine.game import Game
from engine.grid import Direction
from engine.maze import drawing, library, text_game
from engine.maze.fog import Fog
from engine.maze.formats import link
from engine.maze.model import MazeGame
from engine.picture import heading, square_at
from engine.saves import games
from engine.saves.formats import Section
from web.app.core.actions import Action, Command, Drag, FollowUp, Press, Say, Steer, Tap
from web.app.core.context import Context
from web.app.core.controls import STEERING, Keys
from web.app.core.saves import Entry
from web.app.core.settings import Switch
from web.app.core.view import Display, Item, Squares, Status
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
        classic: MazeGame = Game.begin(library.classic(context.host.resource))
        given = link.read_code(address.argument) if address.argument else classic
        code = "" if given == classic and not given.puzzle.title else link.write(given)
        if address.flags & {Flag.FOG, Flag.CLEAR}:
            context.settings.turn(Switch.FOG, on=Flag.FOG in address.flags)
        address = Address(Mode.MAZE, code, address.flags & {Flag.MINE})
        self._context, self._latest = context, Latest(given)
        self._clear = SavedGame(context, address.flagged(Flag.CLEAR), given, link.NOTATION)
        self._foggy = SavedGame(context, address.flagged(Flag.FOG), given, link.NOTATION)
        seen = Codec(partial(Fog.read, given.puzzle), Fog.write)
        self._seen = Entry(context.saves, Section.GAMES, games.seen_key(self._foggy.key), seen)

    @property
    def address(self) -> Address:
        return self._saved.address

    def act(self, action: Action) -> FollowUp:
        game, fog = self._saved.game, self._fog
        match action:
            case Steer(direction):
                return self._walk([direction])
            case Drag(start, end):
                return self._walk([heading(start, end)])
            case Tap(point):
                return self._walk(text_game.steps_to(game, square_at(game.puzzle.grid, point)))
            case Command(line):
                steps, request = text_game.parse_line(line)
                remark = self._walk(steps) if steps else Say(playing.NOTHING_TO_QUIT)
                wants_hint = request is Request.HINT and not (steps and self._saved.game.solved)
                return Press.HINT if wants_hint else remark
            case Press.HINT:
                self._latest = Latest(self._saved.unsolved(), hints=self._latest.hints + 1)
                return None
            case Press.WHERE:
                return Say(words.where(game))
            case Press.FAST_RUN:
                self._saved.change(game.restart())
                return Say(words.fast_run(fog)) if fog else None
            case Press.FORGET:
                self._context.confirm(words.FORGET_FOG)
                self._foggy.delete()
                return Say(words.FOG_IS_BACK)
        return self._saved.act(action)

    def tick(self, _now: float) -> None:
        if self._latest.game is not self._saved.game:
            self._latest = Latest(self._saved.game)

    def show(self) -> Display:
        (game, steps, hints), fog = self._latest, self._fog
        maze, is_on = game.puzzle, self._context.settings.is_on
        fewest = Item(words.fewest(maze), detail=playing.FEWEST, cells=("", playing.POSSIBLE))
        known, most = fog.known if fog else maze, STEPS_HINTED if hints == 1 else None
        guide = drawing.guide(known, game.position, most) if hints else ()
        shows_fewest = game.solved or (is_on(Switch.SHOW_FEWEST) and not fog)
        status = Status(words.hint(game, fog) if hints else words.standing(game))
        return Display(
            MazeView(self._saved.view(link.write), bool(fog)),
            drawing.scene(game, fog, steps, guide),
            self._saved.win(text_game.verdict(game), None) if game.solved else status,
            words.HEADING,
            words.subtitle(game, fog),
            [Item(words.SIGNS[0], tone="blue"), Item(words.SIGNS[1], tone="green")],
            self._saved.stats(fewest if shows_fewest else None),
            words.KEYS,
            words.COMMAND_EXAMPLE,
            text=partial(words.text_screen, game, fog),
            squares=Squares(maze.grid, game.position, partial(words.square, game, fog)),
            shared=game,
        )

    @property
    def _saved(self) -> SavedGame[MazeGame]:
        return self._foggy if self._context.settings.is_on(Switch.FOG) else self._clear

    @property
    def _fog(self) -> Fog | None:
        saved, game = self._saved, self._saved.game
        return (self._seen.value or Fog(game.puzzle)).after(game) if saved is self._foggy else None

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
