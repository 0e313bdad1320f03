"""A Ricochet game on the screen, with the solver's help: a hint, or a route shown in its place."""

from collections.abc import Callable
from contextlib import nullcontext
from functools import partial
from types import MappingProxyType

from engine.errors import located
from engine.picture import Picture, Scene
from engine.ricochet import drawing, text_game
from engine.ricochet.board import Robot
from engine.ricochet.hints import Hint
from engine.ricochet.rules import Move, Puzzle, RicochetGame
from web.app.core.actions import Action, FollowUp, Press, Say, offer
from web.app.core.context import Context
from web.app.core.controls import Keys
from web.app.core.settings import Switch
from web.app.core.view import Display, Item, Squares, Status, options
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


class Board:
    def __init__(self, context: Context, game: Callable[[], RicochetGame]) -> None:
        self._context, self._current, self._game = context, game, game()
        self.hints = Hints(context.solver, self._game)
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

    def tick(self, now: float, on_hint: Callable[[], object] | None = None) -> float | None:
        self.follow()
        hints = self.hints
        if (route := hints.newly_answered()) is not None:
            if on_hint and not hints.is_to_watch:
                on_hint()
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
        return Display(
            view,
            self._scene(selected if is_in_play else None),
            Status(of_route) if of_route else self.hints.status() or status,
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
        fewest = solver.fewest(puzzle)
        figure = words.unfinished(*solver.search(puzzle)) if fewest is None else str(fewest)
        return Item(figure, detail=playing.FEWEST, cells=("", words.possible_under(puzzle)))

    def _scene(self, selected: Robot | None) -> Scene:
        game = self._game
        cues: Picture = ()
        if self.route.game:
            celebration = drawing.celebration(game)  # or the win's would begin again after it
            return drawing.route_scene(self.route.game, selected)._replace(celebration=celebration)
        if move := self.hints.next_move():
            cues = drawing.arrow(game.puzzle, game.position, move)
        elif selected is not None and self._context.settings.is_on(Switch.SHOW_LANDINGS):
            cues = drawing.landings(game.puzzle, game.position, selected)
        return drawing.scene(game, selected, cues)


def scorers(puzzle: Puzzle) -> list[Item]:
    robots = (*range(len(puzzle.robots)), None)
    return options({robot: words.scorer(robot) for robot in robots}, puzzle.goal.robot)
