"""A Ricochet game on the screen, with the solver's help: a hint, or a route shown in its place."""

from collections.abc import Callable
from contextlib import nullcontext
from functools import partial

from engine.errors import located
from engine.picture import Picture, Scene
from engine.ricochet import drawing, text_game
from engine.ricochet.board import Robot
from engine.ricochet.learning.hints import Hint
from engine.ricochet.rules import Move, RicochetGame
from web.ricochet import words
from web.ricochet.board import portraits
from web.ricochet.board.hints import Hints
from web.ricochet.board.robot_input import ROBOT_KEYS, RobotInput
from web.ricochet.board.route_player import ROUTE_KEYS, RoutePlayer
from web.ricochet.wing import Ricochet
from web.shell.actions import Say
from web.shell.games.words import FEWEST
from web.shell.keys import key_map
from web.shell.screen import Display, Item, Pad, Squares, Status
from web.shell.settings import ALL_LETTERS, SHOW_LANDINGS

BOARD_KEYS = key_map(ROBOT_KEYS, ROUTE_KEYS)


class BoardInPlay:
    def __init__(self, wing: Ricochet, current: Callable[[], RicochetGame]) -> None:
        self._wing, self._solver, self._settings = wing, wing.solver, wing.context.settings
        self._current, self.game = current, current()
        self._cue: tuple[RicochetGame, Move] | None = None
        self.hints = Hints(wing.solver, self.game)
        self.robots = RobotInput(self._shown, self.game.puzzle.goal.robot or 0)
        self.route = RoutePlayer(wing.context.host, wing.solver, self.robots.do_select)
        self.parts = self, self.route, self.robots

    @property
    def squares(self) -> Squares:
        puzzle, position = self.game.puzzle, (self.route.game or self.game).position
        describe = partial(text_game.square_report, puzzle, position)
        return Squares(puzzle.board.grid, position.robots[self.robots.selected], describe)

    def follow(self) -> RicochetGame:
        """Returns the game as it is now. Help lapses when it changes, here or in another tab."""
        before, self.game = self.game, self._current()
        if self.game != before:
            self.clear()
        if self.game.puzzle != before.puzzle:
            self.robots.selected = self.game.puzzle.goal.robot or 0
        return self.game

    def clear(self) -> None:
        self.hints = Hints(self._solver, self.game)
        self.route.open(self.game, ())

    def watch(self, route: tuple[Move, ...], friend: str | None = None) -> None:
        """Play a whole route that is already known."""
        start = self.follow().restart()
        self.clear()
        self.route.open(start, route, plays=True, friend=friend)

    def move(self, move: Move, play: Callable[[Move], object]) -> Say | None:
        """It is always the game itself that moves. A route that is being followed stays in view."""
        shown, game = self.route.game, self.follow()
        stepped, to_come = (shown.moves, shown.undone) if shown else ((), ())
        is_from_here = shown and shown.restart().position == game.position
        follows = is_from_here and to_come[:1] == (move,)
        jumps_back = stepped and not follows and not game.solved
        self.route.open(game, ())
        with located(words.OWN_GAME) if jumps_back else nullcontext():
            for each in (*stepped, move) if follows else (move,):
                play(each)
        game, self.robots.selected = self.follow(), move.robot
        self.route.open(game, to_come[1:] if follows else ())
        if jumps_back and not game.solved:
            return Say(words.left_preview(game), seen=words.LEFT_PREVIEW)
        return None

    def do_hint(self) -> None:
        self.follow()
        self._solver.try_again()
        self.hints.ask()

    def do_watch_best(self) -> None:
        start = self.follow().restart()
        self._solver.try_again()
        self.clear()
        self.hints = Hints(self._solver, start, is_to_watch=True)

    def tick(self, now: float, cue: Move | None = None) -> float | None:
        """`cue` is a move to point out, as a hint would."""
        game, hints = self.follow(), self.hints
        if cue and (game, cue) != self._cue:
            self.robots.selected = cue.robot
        self._cue = (game, cue) if cue else None
        hints.want_answers()
        if (route := hints.newly_answered()) is not None:
            self._wing.help.note(hints.game, *hints.given)
            if hints.is_to_watch and route:
                self.clear()
            if hints.level is Hint.ROUTE:
                self.route.open(hints.game, route, plays=hints.is_to_watch)
            if move := hints.next_move():
                self.robots.selected = move.robot
        return self.route.tick(now)

    def display(self, view: object, status: Status, *, is_in_play: bool) -> Display:
        """`status` gives way to a hint or a route."""
        puzzle, shown = self.game.puzzle, self.route.game or self.game
        of_route = self.route.status(is_in_play=is_in_play)
        hint = None
        if self.hints.level:  # Looking among the dailies is slow for each new puzzle of Rush.
            hint = self.hints.status(tells_length=not self._wing.dailies.hides_fewest(puzzle))
        keys = [portraits.robot_key(n, self.robots.selected) for n in range(len(puzzle.robots))]
        return Display(
            view,
            of_route or hint or status,
            puzzle.task,
            scene=self.scene(self.robots.selected if is_in_play else None),
            tokens=portraits.tokens(puzzle),
            caption=words.caption(puzzle),
            pad=Pad(keys) if is_in_play and not self.route.game else None,
            keys=words.keys(puzzle),
            command_example=words.COMMAND_EXAMPLE,
            text=lambda: words.text_screen(shown, all_letters=self._settings[ALL_LETTERS]),
        )

    def fewest_stat(self) -> Item:
        solver, puzzle = self._solver, self.game.puzzle
        if self._wing.dailies.hides_fewest(puzzle):
            told = self._wing.dailies.range_told(puzzle)
            figure = words.span(told) if told else words.HIDDEN
        elif (fewest := solver.fewest(puzzle)) is None:
            figure = words.unfinished(*solver.search(puzzle))
        else:
            figure = str(fewest)
        return Item(figure, detail=FEWEST, cells=(words.possible_under(puzzle),))

    def scene(self, selected: Robot | None) -> Scene:
        game = self.game
        cues: Picture = ()
        if self.route.game:
            # If the win's confetti were dropped here, it would fall again after the route.
            celebration = drawing.celebration(game)
            return drawing.route_scene(self.route.game, selected)._replace(celebration=celebration)
        if move := self.hints.next_move() or (self._cue[1] if self._cue else None):
            cues = drawing.arrow(game.puzzle, game.position, move)
        elif selected is not None and self._settings[SHOW_LANDINGS]:
            cues = drawing.landings(game.puzzle, game.position, selected)
        if (square := self.hints.key_square()) is not None:
            cues += drawing.key_square(game.puzzle.board.grid, square)
        return drawing.scene(game, selected, cues)

    def _shown(self) -> RicochetGame:
        game = self.follow()
        return self.route.game or game
