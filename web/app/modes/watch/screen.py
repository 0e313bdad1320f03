"""Running a program on one maze, and watching the run."""

from functools import partial
from types import MappingProxyType
from typing import Self

from engine.addresses import Address, Mode
from engine.game import Game
from engine.maze.formats import link
from engine.maze.library import FIRST_CONTEST
from engine.maze.mouse.playback import Playback
from engine.maze.mouse.runs import Recording, Run
from engine.maze.styles import as_walls
from engine.picture import square_at
from web.app.core.actions import Action, DataAction, Drag, FollowUp, Press, Say, Seek, Tap, offer
from web.app.core.context import Context
from web.app.core.controls import Keys
from web.app.core.settings import Choice, Switch
from web.app.core.view import Display, Item, Squares, Status, options
from web.app.modes.watch.program_editor import ProgramEditor
from web.app.modes.watch.view import WatchView
from web.app.parts.run_options import SetRules, chosen_rules
from web.app.parts.run_queue import RunQueue, WatchRun
from web.words import lab as words

SPEEDS = (3, 10, 30, 100, 1000)  # steps a second
SHORTEST_TICK = 1 / 20


class ChooseSpeed(DataAction):
    index: int


class WatchScreen:
    keys: Keys = MappingProxyType(
        {
            "arrowright": Press.STEP_ON,
            "arrowleft": Press.STEP_BACK,
            "p": Press.PLAY_OR_PAUSE,
            "s": Seek(0),
            "arrowup": Press.STEP_ON,
            "arrowdown": Press.STEP_BACK,
        }
    )

    def __init__(self, context: Context) -> None:
        self._context, self._editor = context, ProgramEditor(context, self._clear)
        self.queue = RunQueue(context.host, self._editor.store.api, self._on_over)
        self.address = Address(Mode.LAB)
        self._maze = self._first_maze = FIRST_CONTEST.read(context.host.resource)
        self._recording: Recording | None = None
        self._playback = Playback(self._maze, [])

    def at(self, address: Address) -> Self:
        code = address.argument
        maze = as_walls(link.PUZZLE_CODEC.read(code)) if code else self._first_maze
        if (maze, maze.title) != (self._maze, self._maze.title):
            self._maze = maze
            self._clear()
        self.address = Address(Mode.LAB, code and link.PUZZLE_CODEC.write(maze))
        self.queue.warm_up()
        return self

    def act(self, action: Action) -> FollowUp:
        context, program = self._context, self._editor.program
        match action:
            case Press.RUN:
                seed = context.random.seed()
                code, rules = link.PUZZLE_CODEC.write(self._maze), chosen_rules(context.settings)
                self.queue.start([Run(program.bundle, code, rules, seed, keeps_frames=True)])
            case WatchRun(compared, run):
                self._editor.visit(compared)
                self.queue.start([run._replace(keeps_frames=True)])
            case Press.STOP:
                self.queue.stop()
                self._playback.seek(self._playback.step)
            case SetRules():
                action.apply(context.settings)
            case _:
                return offer(action, self._play, self._editor.act)
        return None

    def tick(self, now: float) -> float | None:
        self._recording, speed = self.queue.current or self._recording, SPEEDS[self._speed]
        if self._recording and not self._playback.shows(self._recording.frames):
            self._playback = Playback(self._maze, self._recording.frames, now)
        if self._playback.played_at is None:
            return None
        self._playback.advance(now, speed, is_growing=self.queue.is_busy)
        return now + max(1 / speed, SHORTEST_TICK)

    def show(self) -> Display:
        settings, recording, playback = self._context.settings, self._recording, self._playback
        ideal = recording.ideal if recording and settings.is_on(Switch.IDEAL_RUN) else None
        scene = playback.scene(heat_map=settings.is_on(Switch.HEAT_MAP), ideal=ideal)
        glides = playback.played_at is None or SPEEDS[self._speed] * SHORTEST_TICK <= 1
        view = WatchView(
            self._editor.view(),
            chosen_rules(settings),
            is_running=self.queue.is_busy,
            is_playing=playback.played_at is not None,
            step=playback.step,
            steps=playback.length,
            speeds=options(dict(enumerate(map(words.speed, SPEEDS))), self._speed),
            tallies=[Item(name, cells=cells) for name, cells in words.tallies(playback)],
            crashes=playback.frame.crashes,
            log="\n".join([*recording.problems, recording.log]).strip() if recording else "",
        )
        report = words.run_report(self._maze, recording, self._editor.program.name)
        has_failed = bool(recording and (recording.fault or recording.breakdown))
        describe = partial(words.cell, self._maze, playback)
        return Display(
            view,
            scene._replace(glides=glides),
            Status(report, is_complaint=has_failed),
            self._maze.title or words.YOUR_MAZE,
            stats=[Item(figure, detail=label) for figure, label in words.figures(recording)],
            keys=words.KEYS,
            squares=Squares(self._maze.grid, playback.square, describe),
            shared=Game.begin(self._maze),
            source=self._editor.source(),
        )

    @property
    def _speed(self) -> int:
        return self._context.settings.number(Choice.SPEED, range(len(SPEEDS)), 2)

    def _play(self, action: Action) -> FollowUp:
        playback = self._playback
        match action:
            case Seek(step):
                playback.seek(step)
                return Say(words.step(self._maze, playback))
            case Press.STEP_ON | Press.STEP_BACK:
                return Seek(playback.step + (1 if action is Press.STEP_ON else -1))
            case Drag(start, end):
                return Press.STEP_ON if end.x > start.x else Press.STEP_BACK
            case Tap(point):
                square = square_at(self._maze.grid, point)
                return None if square is None else Say(words.cell(self._maze, playback, square))
            case Press.PLAY_OR_PAUSE:
                playback.play_or_pause(self._context.host.now())
            case ChooseSpeed(index):
                self._context.settings.choose(Choice.SPEED, index)
            case _:
                return action
        return None

    def _clear(self) -> None:
        self.queue.stop()
        self._recording, self._playback = None, Playback(self._maze, [])

    def _on_over(self, recording: Recording) -> None:
        self._recording = recording
        self._editor.point_at(*recording.fault or ("", 0))
