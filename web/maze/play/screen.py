"""Walking a maze by hand, in daylight or in fog."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from engine.addresses import Address, Flag
from engine.commands import Request
from engine.errors import IllegalMoveError
from engine.formats.versions import Codec
from engine.game import Game
from engine.grid import Direction
from engine.maze import drawing, library, text_game
from engine.maze.fog import Fog
from engine.maze.formats import link
from engine.maze.model import MazeGame
from engine.picture import Bump, Point, heading, portrait, square_at
from engine.saves import games
from engine.saves.formats import Section
from web.maze.choosing import MazesDialog
from web.maze.play import words
from web.maze.play.hints_taken import HintsTaken
from web.maze.screen import ScreenWithMaze, ShareMaze
from web.maze.words import COMMAND_EXAMPLE, fewest
from web.shell.actions import Action, Dialog, FollowUp, Go, Say
from web.shell.context import Context
from web.shell.games import words as playing
from web.shell.games.saved_game import GAME_KEYS, NEXT_KEY, GameView, SavedGame
from web.shell.keys import REPEATING_WITH_STEPS, STEERING, Keys, key_map
from web.shell.saves import Entry
from web.shell.screen import Display, Item, Pad, Squares, Status
from web.shell.settings import SHOW_FEWEST, switch

FOG = switch("fog")
KEYS = key_map(STEERING, GAME_KEYS)
KEYS_ON_A_WIN = key_map(KEYS, NEXT_KEY)
TOKENS = Item("", picture=portrait(drawing.robot())), Item("", picture=drawing.goal_portrait())
STEPS_HINTED = 6  # The first hint shows this many, and the second shows the whole way.


class MazeView(NamedTuple):
    game: GameView
    in_fog: bool
    leads_on: bool  # The game is won, and Next opens a maze of the graded set.


class Latest(NamedTuple):
    """One state of the game, with the steps that led to it and the hints asked for since."""

    game: MazeGame
    steps: int = 0
    hints: int = 0


class MazeScreen(ScreenWithMaze):
    switches = (FOG,)
    repeating = REPEATING_WITH_STEPS

    def __init__(self, context: Context, address: Address) -> None:
        super().__init__(context, address)
        classic: MazeGame = Game.begin(library.classic(context.host.resource))
        given = link.read_code(address.argument) if address.argument else classic
        code = "" if given == classic and not given.puzzle.title else link.write(given)
        if address.flags & {Flag.FOG, Flag.CLEAR}:
            context.settings[FOG] = Flag.FOG in address.flags
        address = Address(address.route, code, address.flags & {Flag.MINE})
        self._latest = Latest(given)
        self._following = library.following(given.puzzle, context.host.resource)
        self._clear = SavedGame(context, address.flagged(Flag.CLEAR), given, link.NOTATION)
        self._foggy = SavedGame(context, address.flagged(Flag.FOG), given, link.NOTATION)
        seen = Codec(partial(Fog.read, given.puzzle), Fog.write)
        self._seen = Entry(context.saves, Section.GAMES, games.seen_key(self._foggy.key), seen)
        self._hints = HintsTaken(context, link.identity(given.puzzle).key)

    @property
    def address(self) -> Address:
        return self._saved.address

    @property
    def parts(self) -> Sequence[object]:
        return (self._saved,)

    @property
    def keys(self) -> Keys:
        return KEYS_ON_A_WIN if self.game.solved else KEYS

    @property
    def game(self) -> MazeGame:
        return self._saved.game

    @property
    def squares(self) -> Squares:
        game = self.game
        return Squares(game.puzzle.grid, game.position, partial(words.square, game, self._fog))

    def do_share(self) -> Dialog:
        return ShareMaze(self.context.host, self.game, in_fog=self.context.settings[FOG])

    def do_steer(self, direction: Direction) -> FollowUp:
        return self._walk([direction])

    def do_drag(self, start: Point, end: Point) -> FollowUp:
        return self._walk([heading(start, end)])

    def do_tap(self, point: Point) -> FollowUp:
        return self._walk(text_game.steps_to(self.game, square_at(self.game.puzzle.grid, point)))

    def do_command(self, line: str) -> FollowUp:
        steps, request = text_game.parse_line(line)
        remark = self._walk(steps) if steps else Say(playing.NOTHING_TO_QUIT)
        if isinstance(remark, Say) and remark.is_complaint:
            raise IllegalMoveError(remark.text)  # The line then stays in its box, to be mended.
        wants_hint = request is Request.HINT and not (steps and self.game.solved)
        return Action("hint") if wants_hint else remark

    def do_hint(self) -> None:
        self._latest = Latest(self._saved.unsolved(), hints=self._latest.hints + 1)
        self._hints.note_hint()

    def do_say_where(self) -> Say:
        return Say(words.where(self.game), seen="")

    def do_next(self) -> FollowUp:
        if self._fog:
            return Action("fast_run")
        if self._following is None:
            return Action("show_mazes")
        code = link.PUZZLE_CODEC.write(self._following.read(self.context.host.resource))
        return Go(Address(self.address.route, code), Action("restart_if_won"))

    def do_fast_run(self) -> FollowUp:
        fog = self._fog
        self._saved.change(self.game.restart())
        return Say(words.fast_run(fog)) if fog else None

    def do_forget_fog(self) -> Say:
        self.context.confirm(words.FORGET_FOG)
        self._foggy.delete()
        return Say(words.FOG_IS_BACK)

    def do_show_mazes(self) -> Dialog:
        return MazesDialog(self.context, self.address.route, Action("restart_if_won"))

    def tick(self, _now: float) -> None:
        if self._latest.game is not self.game:
            self._latest = Latest(self.game)
        if self.game.solved and self._saved.began_with_moves:
            self._hints.note_route()

    def show(self) -> Display:
        (game, steps, hints), fog = self._latest, self._fog
        known, most = fog.known if fog else game.puzzle, STEPS_HINTED if hints == 1 else None
        guide = drawing.guide(known, game.position, most) if hints else ()
        least = Item(fewest(game.puzzle), detail=playing.FEWEST, cells=(playing.FEWEST_POSSIBLE,))
        shows_fewest = game.solved or (self.context.settings[SHOW_FEWEST] and not fog)
        figures = self._saved.stats(least if shows_fewest else None)
        leads_on = game.solved and not fog and self._following is not None
        return Display(
            MazeView(self._saved.view(link.write), bool(fog), leads_on),
            self._status(),
            words.HEADING,
            words.subtitle(game, fog),
            drawing.scene(game, fog, steps, guide),
            tokens=TOKENS,
            caption=words.CAPTION,
            stats=figures,
            pad=None if game.solved else Pad(repeats=True),
            win=self._saved.card(None, figures[1:]) if game.solved else None,
            keys=playing.KEYS_ON_A_WIN if game.solved else words.KEYS,
            command_example=COMMAND_EXAMPLE,
            text=partial(words.text_screen, game, fog),
        )

    def _status(self) -> Status:
        (game, _, hints), fog = self._latest, self._fog
        if game.solved:
            return self._saved.win(self._verdict, None, self._verdict)
        if hints:
            hint = Status(words.hint(game, fog))
            return hint if self._hints.shows_route else hint.followed_by(words.PRICE_OF_A_HINT)
        return Status(words.standing(game), seen=words.advice(game, fog))

    @property
    def _saved(self) -> SavedGame[MazeGame]:
        return self._foggy if self.context.settings[FOG] else self._clear

    @property
    def _verdict(self) -> str:
        is_copied = self._hints.shows_route and self._saved.beats_best
        return playing.WAS_SHOWN if is_copied else text_game.verdict(self.game)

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
            said, bump = words.whereabouts(game, complaint), Bump(drawing.ROBOT_KEY, steps[-1])
            return Say(said, is_complaint=True, seen=complaint, bump=bump)
        self._saved.advance(game, was_shown=self._hints.shows_route)
        if fog:
            self._seen.put(fog.after(game))
        self._latest = Latest(game, taken)
        if complaint and not game.solved:
            return Say(words.whereabouts(game, complaint), seen=complaint)
        return None


open_screen = MazeScreen
