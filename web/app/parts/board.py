"""A Ricochet game on the screen, with the solver's help: a hint, or a route shown in its place."""

from collections.abc import Callable
from contextlib import nullcontext
from functools import partial
from types import MappingProxyType

from engine.errors import located
from engine.picture import Picture, Scene
from engine.ricochet import drawing, text_game
from engine.ricochet.board import Robot
from engine.ricochet.learning.hints import Hint
from engine.ricochet.rules import Move, Puzzle, RicochetGame
from web.app.core.actions import Action, FollowUp, Press, Say, offer
from web.app.core.context import Context
from web.app.core.controls import Keys
from web.app.core.settings import Switch
from web.app.core.view import Display, Item, Squares, Status, options
from web.app.parts import help_taken
from web.app.parts.dailies import Dailies
from web.app.parts.hints import Hints
from web.app.parts.robot_input import RobotInput, Select
from web.app.parts.route_player import RoutePlayer
from web.words import playing
from web.words import ricochet as words

ROBOT_KEYS: Keys = MappingProxyType(
    {"1": Select(0), "2": Select(1), "3": Select(2), "4": Select(3), "5": Select(4)}
)
ROUTE_KEYS: Keys = MappingProxyType(
    {
        ",": Press.STEP_BACK,
        ".": Press.STEP_ON,
        "p": Press.PLAY_OR_PAUSE,
        "escape": Press.LEAVE,
        "[": Press.PREVIOUS_ROUTE,
        "]": Press.NEXT_ROUTE,
    }
)


class BoardInPlay:
    def __init__(self, context: Context, game: Callable[[], RicochetGame]) -> None:
        self._context, self._current, self._game = context, game, game()
        self.hints, self.dailies = Hints(context.solver, self._game), Dailies(context)
        self._cue: tuple[RicochetGame, Move] | None = None
        self.route = RoutePlayer(
            context.host, context.solver, lambda robot: self.robots.act(Select(robot))
        )
        self.robots = RobotInput(lambda: self.route.game or self._game)

    def follow(self) -> RicochetGame:
        """The game as it is now. Help lapses when it changes, here or in another tab."""
        before, self._game = self._game, self._current()
        if self._game != before:
            self.clear()
        if self._game.puzzle != before.puzzle:
            self.robots.selected = self._game.puzzle.goal.robot or 0
        return self._game

    def clear(self) -> None:
        self.hints = Hints(self._context.solver, self._game)
        self.route.open(self._game, ())

    def watch(self, route: tuple[Move, ...], friend: str | None = None) -> None:
        """Play a whole route that is already known."""
        start = self.follow().restart()
        self.clear()
        self.route.open(start, route, plays=True, friend=friend)

    def move(self, move: Move, play: Callable[[Move], object]) -> FollowUp:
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
        return Say(words.left_preview(game)) if jumps_back and not game.solved else None

    def act(self, action: Action) -> FollowUp:
        game = self.follow()
        if action in (Press.HINT, Press.WATCH_BEST):
            self._context.solver.try_again()
        if action is Press.HINT:
            self.hints.ask()
        elif action is Press.WATCH_BEST:
            self.clear()
            self.hints = Hints(self._context.solver, game.restart(), is_to_watch=True)
        else:
            return offer(action, self.route.act, self.robots.act)
        return None

    def tick(self, now: float, cue: Move | None = None) -> float | None:
        """`cue` is a move to point out, as a hint would."""
        game, hints = self.follow(), self.hints
        if cue and (game, cue) != self._cue:
            self.robots.selected = cue.robot
        self._cue = (game, cue) if cue else None
        if (route := hints.newly_answered()) is not None:
            help_taken.note(self._context, hints.game, *hints.given)
            if hints.is_to_watch and route:
                self.clear()
            if hints.level is Hint.ROUTE:
                self.route.open(hints.game, route, plays=hints.is_to_watch)
            if move := hints.next_move():
                self.robots.selected = move.robot
        return self.route.tick(now)

    def display(self, view: object, status: Status, *, is_in_play: bool) -> Display:
        """`status` gives way to a hint or a route."""
        game, route, selected = self._game, self.route.game, self.robots.selected
        shown, all_letters = route or game, self._context.settings.is_on(Switch.ALL_LETTERS)
        of_route = self.route.status(is_in_play=is_in_play)
        colour = drawing.colour_of(game.puzzle.goal.robot)
        describe = partial(text_game.square_report, game.puzzle, shown.position)
        hint = self.hints.status(tells_length=not self.dailies.hides_fewest(game.puzzle))
        return Display(
            view,
            self._scene(selected if is_in_play else None),
            Status(of_route) if of_route else hint or status,
            game.puzzle.task,
            tokens=[Item(sign, tone=colour) for sign in words.task_signs(game.puzzle)],
            keys=words.keys(game.puzzle),
            command_example=words.COMMAND_EXAMPLE,
            text=partial(words.text_screen, shown, all_letters=all_letters),
            squares=Squares(game.puzzle.board.grid, shown.position.robots[selected], describe),
            shared=game,
        )

    def fewest_stat(self) -> Item:
        solver, puzzle = self._context.solver, self._game.puzzle
        if self.dailies.hides_fewest(puzzle):
            figure = words.HIDDEN
        elif (fewest := solver.fewest(puzzle)) is None:
            figure = words.unfinished(*solver.search(puzzle))
        else:
            figure = str(fewest)
        return Item(figure, detail=playing.FEWEST, cells=("", words.possible_under(puzzle)))

    def _scene(self, selected: Robot | None) -> Scene:
        game = self._game
        cues: Picture = ()
        if self.route.game:
            celebration = drawing.celebration(game)  # or the win's would begin again after it
            return drawing.route_scene(self.route.game, selected)._replace(celebration=celebration)
        if move := self.hints.next_move() or (self._cue[1] if self._cue else None):
            cues = drawing.arrow(game.puzzle, game.position, move)
        elif selected is not None and self._context.settings.is_on(Switch.SHOW_LANDINGS):
            cues = drawing.landings(game.puzzle, game.position, selected)
        if (square := self.hints.key_square()) is not None:
            cues += drawing.key_square(game.puzzle.board.grid, square)
        return drawing.scene(game, selected, cues)


def scorers(puzzle: Puzzle) -> list[Item]:
    robots = (*range(len(puzzle.robots)), None)
    return options({robot: words.scorer(robot) for robot in robots}, puzzle.goal.robot)
