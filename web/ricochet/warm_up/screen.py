"""The warm-up once Python has started. It carries on from where web/loader/warm_up left off."""

from functools import partial
from typing import NamedTuple

from engine.addresses import Address
from engine.errors import InputError
from engine.messages import sentences
from engine.ricochet import drawing, text_game
from engine.ricochet.board import Robot
from engine.ricochet.rules import Move
from engine.ricochet.warm_up import progress, words
from engine.ricochet.warm_up.progress import Progress
from engine.ricochet.warm_up.stages import all_stages
from engine.saves.formats import Section
from web.ricochet.board.robot_input import ROBOT_KEYS, RobotInput
from web.shell import settings
from web.shell.actions import Go, Say
from web.shell.context import Context
from web.shell.games.saved_game import best_under
from web.shell.keys import STEERING, key_map
from web.shell.router import HOME
from web.shell.screen import Display, Screen, Squares, Status

PROGRESS = settings.text(progress.KEY)
TODAYS_MINI = Address("ricochet/daily", "mini")


class WarmUpView(NamedTuple):
    heading: str
    place: str
    has_won: dict[str, bool]  # by each puzzle's number
    is_won: bool
    is_last: bool
    can_undo: bool
    has_two_robots: bool


class WarmUpScreen(Screen):
    is_passing = True
    keys = key_map(
        STEERING, ROBOT_KEYS, {"z": "undo", "s": "restart", "w": "say_where", "enter": "next"}
    )

    def __init__(self, context: Context, address: Address) -> None:
        super().__init__(context, Address(address.route))
        self._stages = all_stages(context.host.resource)

    @property
    def progress(self) -> Progress:
        return Progress.read(self.context.settings[PROGRESS], self._stages)

    @property
    def parts(self) -> tuple[RobotInput]:
        _, selected, game = self.progress
        return (RobotInput(lambda: game, selected),)

    @property
    def squares(self) -> Squares:
        stage, selected, game = self.progress
        describe = partial(text_game.square_report, stage.puzzle, game.position)
        return Squares(stage.puzzle.board.grid, game.position.robots[selected], describe)

    def do_select(self, robot: Robot) -> Say | None:
        now = self.progress
        if now.game.solved:
            return None
        if robot not in range(len(now.stage.puzzle.robots)):
            raise InputError(words.no_such_robot(robot))
        self._save(now._replace(selected=robot))
        return self.do_say_where()

    def do_say_where(self) -> Say | None:
        stage, selected, game = self.progress
        if game.solved:
            return None
        where = words.where(selected, stage.puzzle.board.grid, game.position.robots[selected])
        return Say(where, seen=stage.coaching(game.position))

    def do_move_robot(self, move: Move) -> None:
        stage, _, game = self.progress
        if game.solved:
            return
        game = game.play(move)
        self._save(Progress(stage, move.robot, game))
        if game.solved:
            best = min(len(game.moves), best_under(self.context, stage.best_key) or len(game.moves))
            self.context.saves.put(Section.BESTS, stage.best_key, str(best))

    def do_undo(self) -> None:
        now = self.progress
        self._save(now._replace(game=now.game.undo()))

    def do_restart(self) -> None:
        self._save(Progress.begin(self.progress.stage))

    def do_next(self) -> Go | None:
        stage, _, game = self.progress
        if not game.solved:
            return None
        if stage is self._stages[-1]:
            self.context.settings[PROGRESS] = progress.OVER
            return Go(TODAYS_MINI)
        self._save(Progress.begin(self._stages[stage.number]))
        return None

    def do_skip(self) -> Go:
        self.context.settings[PROGRESS] = progress.OVER
        return Go(HOME)

    def show(self) -> Display:
        stage, selected, game = self.progress
        wins = stage.number if game.solved else stage.number - 1
        view = WarmUpView(
            heading=stage.heading,
            place=words.place(stage.number),
            has_won={str(each.number): each.number <= wins for each in self._stages},
            is_won=game.solved,
            is_last=stage is self._stages[-1],
            can_undo=bool(game.moves),
            has_two_robots=len(stage.puzzle.robots) > 1,
        )
        report = text_game.last_move_report(game) if game.moves else stage.introduction
        coaching = stage.coaching(game.position)
        status = Status(
            sentences(report, coaching), game.result if game.solved else "", seen=coaching
        )
        scene = drawing.scene(game, selected, stage.cues(game.position, selected))
        return Display(view, status, stage.heading, scene=scene, keys=words.KEYS)

    def _save(self, now: Progress) -> None:
        self.context.settings[PROGRESS] = now.written()


open_screen = WarmUpScreen
